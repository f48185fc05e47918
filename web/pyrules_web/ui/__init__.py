"""The parts that every screen is made of. Each view is a pure function from values to HTML."""
