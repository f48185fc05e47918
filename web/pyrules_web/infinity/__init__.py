"""The screens for Infinity."""
