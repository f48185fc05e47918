"""Characters: who they are, how they are made and grow, and the Fate that they spend."""
