"""The Rules tab, and the rule that any game term opens."""
