"""Revolution D100: gear, creatures and workshop."""

from pyrules_web.registry.area import Area

AREA = Area()
