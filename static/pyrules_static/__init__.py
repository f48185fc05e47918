"""The files that the site is built from, and the lock files of its runtime."""
