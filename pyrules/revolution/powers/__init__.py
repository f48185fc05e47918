"""Powers: the catalogue, and the rules of each Power System."""
