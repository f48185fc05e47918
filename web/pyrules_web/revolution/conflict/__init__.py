"""The Conflict board, and the ways into it. Other screens start a prepared one with `starting.start_conflict`."""
