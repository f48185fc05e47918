"""Finds a Chromium for the browser tests. Run as a script, it installs one if it has to."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright


def on_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def _from_playwright():
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return True
    return subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False).returncode == 0


def _from_debian():
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    commands = (["apt-get", "update"], ["apt-get", "install", "--yes", "--no-install-recommends", "chromium"])
    return all(subprocess.run(command, check=False).returncode == 0 for command in commands)


if __name__ == "__main__" and not (on_path() or _from_playwright() or _from_debian()):
    sys.exit("The browser tests need Chromium: install it so that `chromium` is on PATH, and run this again.")
