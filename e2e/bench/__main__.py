"""`make bench`: each figure beside its baseline, from one run."""

from argparse import ArgumentParser
from importlib import import_module

from playwright.sync_api import sync_playwright

from e2e.bench.figures import HEADER

PARTS = ("start_up", "taps", "first_use", "large_campaign", "memory", "odds", "command")

parser = ArgumentParser(description="SCENE=pattern in the environment times only those scenes, and lists every tap.")
parser.add_argument("parts", nargs="*", default=PARTS, metavar="PART", help=f"any of {', '.join(PARTS)}")
parser.add_argument("--runs", type=int, default=5, help="each figure is the median of this many")
options = parser.parse_args()

print(HEADER)
with sync_playwright() as playwright:
    for part in options.parts:
        for figure in import_module(f"e2e.bench.{part}").measure(playwright, options.runs):
            print(figure, flush=True)
