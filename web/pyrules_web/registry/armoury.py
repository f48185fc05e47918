"""Revolution D100: gear, creatures and workshop."""

from pyrules_web.registry.area import Area, Offer

AREA = Area(
    screens={
        "revolution/armoury": "pyrules_web.revolution.armoury.armoury:Armoury",
        "revolution/gear": "pyrules_web.revolution.armoury.gear:GearScreen",
        "revolution/undertaking": "pyrules_web.revolution.armoury.dealing:UndertakingScreen",
        "revolution/workshop": "pyrules_web.revolution.armoury.workshop:Workshop",
        "revolution/harm": "pyrules_web.revolution.armoury.calculators:Calculators",
        "revolution/bestiary": "pyrules_web.revolution.armoury.bestiary:Bestiary",
        "revolution/creature": "pyrules_web.revolution.armoury.creature:CreatureScreen",
    },
    records={
        "revolution-kit": "pyrules.revolution.gear.kit:Kit",
        "revolution-gear": "pyrules.revolution.gear.own:OwnGear",
        "revolution-undertaking": "pyrules.revolution.gear.undertakings:Undertaking",
        "revolution-creature": "pyrules.revolution.creatures.own:OwnCreature",
    },
    owned_boards={"revolution-undertaking": "pyrules_web.revolution.armoury.dealing:UndertakingScreen"},
    sheets={"revolution-gear": "revolution/gear", "revolution-creature": "revolution/creature"},
    offers=(
        Offer("Cast", "revolution", "Armoury", "#/revolution/armoury"),
        Offer("Cast", "revolution", "Bestiary", "#/revolution/bestiary"),
        Offer(
            "Cast",
            "revolution",
            "Workshop",
            "#/revolution/workshop",
            "#/revolution/workshop?design=variant&weapon=battleaxe&impale=2&name=Beaked%20axe",
            rare=True,
        ),
        Offer("Cast", "revolution", "Energy, explosions and item damage", "#/revolution/harm"),
    ),
)
