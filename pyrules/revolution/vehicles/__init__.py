"""Vehicles: how one is put together, and how they fight."""
