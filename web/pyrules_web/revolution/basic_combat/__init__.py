"""The Basic Combat board."""
