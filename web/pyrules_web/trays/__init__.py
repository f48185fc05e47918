"""A tray: the numbers for one kind of roll, and its dice."""
