"""Revolution D100: vehicles."""

from pyrules_web.registry.area import Area, Offer

AREA = Area(
    screens={
        "revolution/vehicles": "pyrules_web.revolution.vehicles.garage:Garage",
        "revolution/vehicle": "pyrules_web.revolution.vehicles.sheet:VehicleSheet",
        "revolution/vehicle-fight": "pyrules_web.revolution.vehicles.setup:FightSetup",
    },
    records={
        "revolution-vehicle": "pyrules.revolution.vehicles.vehicle:Vehicle",
        "vehicle-battle": "pyrules.revolution.vehicles.battle:Battle",
        "vehicle-options": "pyrules.revolution.vehicles.options:VehicleOptions",
    },
    boards={"vehicle-battle": "pyrules_web.revolution.vehicles.board:BattleScreen"},
    sheets={"revolution-vehicle": "revolution/vehicle"},
    offers=(
        Offer("Cast", "revolution", "Vehicles", "#/revolution/vehicles"),
        Offer(
            "Board",
            "revolution",
            "Vehicle fight",
            "#/revolution/vehicle-fight",
            "#/revolution/vehicle-fight?example=land",
            rare=True,
        ),
    ),
)
