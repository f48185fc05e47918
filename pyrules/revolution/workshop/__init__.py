"""Designing equipment. A design is a flat model, and its `gear()` is the same type as stock gear."""
