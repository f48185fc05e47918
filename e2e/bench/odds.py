"""Exact odds with cold caches, beside icepool. The two must agree, or the figure is not given."""

import gc
import math
import sys
import time
from statistics import median

import icepool
from icepool import d

from e2e.bench.figures import Figure
from e2e.bench.odds_cases import CASES
from pyrules import links


def measure(playwright, runs):
    for name, cases in CASES.items():
        for size, (link, ours, theirs) in zip(("small", "large"), cases, strict=False):
            question = links.call_of(link).question
            assert math.isclose(ours(question), theirs(), rel_tol=1e-9), link
            times = [(_milliseconds(ours, question), _milliseconds(theirs)) for _ in range(runs)]
            mine, baseline = map(median, zip(*times, strict=True))
            yield Figure(f"Odds: {name}{f', {size}' * (len(cases) > 1)}", mine, "ms", 0.5, baseline)


def _caches():
    """Every one in the resolver, except those that hold the rule tables as they were read."""
    names = [name for name in sys.modules if name.startswith("pyrules.") and not name.startswith("pyrules.reference")]
    held = (each for name in names for each in vars(sys.modules[name]).values() if hasattr(each, "cache_clear"))
    return [each for each in held if each.__module__ in names]


def _milliseconds(work, *arguments):
    for each in (*_caches(), d):
        each.cache_clear()
    icepool.evaluator.sum_evaluator.__dict__.get("_cache", {}).clear()
    gc.collect()
    began = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - began) * 1000
