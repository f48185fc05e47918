"""A Narrator who plays a board to its end, by its main button."""

from tests.phone import Phone

MOST_TAPS = 3000


def main_button(phone: Phone):
    buttons = [each for each in phone.targets if "primary" in each.attributes.get("class", "")]
    return buttons[-1] if buttons else None


def played_out(phone: Phone, until="Back to El Dorado"):
    """Stops where the main button begins with `until`. Those with no weapon to use pass."""
    for _ in range(MOST_TAPS):
        main = main_button(phone)
        assert main, phone.text
        if main.name.startswith(until):
            return phone
        if main.name in ("Act…", "Use a power…"):
            phone.tap("Pass")
        else:
            phone.press(main)
        notice = phone.app.notice
        assert not (notice and notice.offer == "Do it anyway"), f"{main.name} is refused: {notice.text}"
    raise AssertionError(f"It never ends: {phone.text}")


def passing_to(phone: Phone, name):
    """Everyone else passes, until it is this combatant's turn."""
    while f"{name} acts now" not in phone.text:
        phone.tap("Pass")
    return phone
