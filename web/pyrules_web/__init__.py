"""The page, in Python. Only `browser` touches the DOM: the rest runs, and is tested, on CPython too."""
