"""The Advanced Combat board."""
