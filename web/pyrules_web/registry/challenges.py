"""Revolution D100: typical challenges and mass combat."""

from pyrules_web.registry.area import Area

AREA = Area()
