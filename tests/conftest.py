from hypothesis import settings

# Seeded and quick: the same examples on every run, and no clock in any test.
settings.register_profile("pyrules", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("pyrules")
