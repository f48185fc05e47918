"""What another part of the app adds to a board's screen, whichever screen the board opens with."""

from htpy import Node


class Addition:
    """A tap on one of its buttons is `("added", its name in the registry, a method, arguments…)`."""

    def card(self) -> Node:
        return None

    def rare_actions(self) -> Node:
        return None

    def dock(self) -> Node:
        """Buttons that take the place of the board's own."""
        return None
