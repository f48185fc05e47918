"""The Cast, the character sheet and the table settings of Revolution D100."""
