"""Revolution D100: vehicles."""

from pyrules_web.registry.area import Area

AREA = Area()
