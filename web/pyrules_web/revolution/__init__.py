"""The screens for Revolution D100."""
