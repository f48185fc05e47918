"""Everything that the resolver refuses, in words fit to show a player."""


class Refused(Exception):
    """The base of every error that is about the input, and not a fault in the program."""


class BadInput(Refused):
    """A field of a link or a form holds something that cannot be used."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"{field}: {problem}")
        self.field = field
        self.problem = problem


class IllegalMove(Refused):
    """A rule forbids the move. `rule` is the id of its entry."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(reason)
        self.rule = rule


class NoExactOdds(Refused):
    """The roll is fine, but its odds cannot be worked out exactly at the table's pace."""


class NotAtAGlance(NoExactOdds):
    """Working the odds out unasked would hold up the next tap."""
