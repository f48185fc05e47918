"""Powers on a sheet and on the boards."""
