"""Player characters, NPCs and objects."""
