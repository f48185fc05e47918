"""Revolution D100: Basic Combat."""

from pyrules_web.registry.area import Area

AREA = Area()
