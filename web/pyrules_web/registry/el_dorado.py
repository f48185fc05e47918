"""Revolution D100: El Dorado."""

from pyrules_web.registry.area import Area

AREA = Area()
