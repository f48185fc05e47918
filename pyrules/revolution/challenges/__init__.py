"""Typical challenges and mass combat.

A `Challenge` gives an answer from a few inputs, and a `Contest` is one that also starts a Conflict. Its `Stakes`
are saved beside that Conflict, follow it as it goes, and land on the characters when it is over.
"""
