"""What every board shares: moves in progress, Undo, the journal, and the list of boards."""
