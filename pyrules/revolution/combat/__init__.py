"""Advanced Combat: the board, its exchanges, and the wounds that outlive it."""
