"""Runs inside Pyodide: the resolver's tests, against the same sources and the same pydantic as the page."""

import os
import sys

sys.path += ["/mnt/libraries", "/mnt/tools", "/mnt/project"]
os.chdir("/tmp")

import pytest  # noqa: E402

FOLDERS = ("campaign", "dice", "infinity", "links", "reference", "revolution")
options = ["-q", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler", "--assert=plain"]
status = pytest.main([*options, *(f"/mnt/project/tests/{folder}" for folder in FOLDERS)])
if status:
    raise RuntimeError("tests failed")
