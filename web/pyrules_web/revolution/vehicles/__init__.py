"""The screens for Revolution's vehicles."""
