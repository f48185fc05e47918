"""Revolution D100: powers."""

from pyrules_web.registry.area import Area

AREA = Area()
