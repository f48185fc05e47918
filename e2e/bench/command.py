"""`pyrules resolve` as a whole process, beside a Python that imports pydantic and defines one model."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from e2e.bench.figures import Figure

BASELINE = [sys.executable, "-c", "from pydantic import BaseModel\nclass M(BaseModel):\n  x: int"]
LINKS = ("#/infinity/test?tn=12&focus=2&dice=2,12", "#/revolution/wound?weapon=1d8&might=2&toughness=6&armour=2/1+")


def measure(playwright, runs):
    for link in LINKS:
        ours = [Path(sys.executable).with_name("pyrules"), "resolve", link]
        mine, baseline = map(median, zip(*((_ms(ours), _ms(BASELINE)) for _ in range(3 * runs)), strict=True))
        yield Figure(f"`pyrules resolve`, {link[2:].partition('?')[0]}", mine, "ms", 1.5, baseline)


def _ms(command):
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return (time.perf_counter() - began) * 1000
