"""The bestiary: stat blocks, their rolled and resized forms, and the rules of bodies that are not human."""
