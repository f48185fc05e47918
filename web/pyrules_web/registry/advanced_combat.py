"""Revolution D100: Advanced Combat."""

from pyrules_web.registry.area import Area

AREA = Area()
