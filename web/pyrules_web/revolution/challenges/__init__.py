"""Typical challenges and mass combat: one screen, a layout for each, and their card on the Conflict board."""
