import doctest
import pkgutil
from importlib import import_module

import pyrules
import pyrules_web

MODULES = [
    module.name
    for package in (pyrules, pyrules_web)
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    if not module.name.startswith("pyrules_web.browser.")
]


def test_every_example_in_a_docstring_is_true():
    results = [doctest.testmod(import_module(name)) for name in ["pyrules", *MODULES]]
    assert sum(result.attempted for result in results) > 20
    assert sum(result.failed for result in results) == 0
