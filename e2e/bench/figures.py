"""What the benchmark reports."""

from typing import NamedTuple


class Figure(NamedTuple):
    """With a `baseline`, `limit` is the largest ratio allowed. Without one, it is the largest value."""

    name: str
    value: float
    unit: str
    limit: float | None = None
    baseline: float | None = None

    def __str__(self):
        judged = self.value / self.baseline if self.baseline else self.value
        baseline, ratio = (f"{self.baseline:.3g} {self.unit}", f"{judged:.2f}×") if self.baseline else ("", "")
        target = "" if self.limit is None else f"{self.limit:g}{'×' if self.baseline else ' ' + self.unit}"
        missed = " **missed**" if self.limit is not None and judged > self.limit else ""
        value = f"{self.value:.3g}" if self.value < 100 else f"{self.value:.0f}"
        return f"| {self.name} | {value} {self.unit} | {baseline} | {ratio} | {target}{missed} |"


HEADER = "| What | pyrules | Baseline | Ratio | Target |\n|---|---|---|---|---|"
