"""The action scene: rounds, zones, and attacks on all three damage tracks."""
