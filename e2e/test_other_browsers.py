"""The core journey in WebKit, which iPhones run, and in Firefox. Playwright cannot drive Debian's builds of them.

They run when PYRULES_BROWSERS names them, as it does in CI. `.ci/install-browsers` installs what they need.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from pyrules import links
from tests.tables import CONFLICT


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            display = {"DISPLAY": f":{int(screen.stdout.readline())}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | display)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Page:
    def __init__(self, driver):
        self.driver = driver

    def wait_for(self, selector):
        return WebDriverWait(self.driver, 90).until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def load(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        assert self.wait_for("html:not([data-engine=loading])").get_attribute("data-engine") == "ready"

    def snapshot(self):
        return self.wait_for("html[data-snapshot]").get_attribute("data-snapshot")

    def tap(self, name):
        path = f"(//button[normalize-space()='{name}'])[last()]"
        WebDriverWait(self.driver, 30).until(lambda driver: driver.find_element(By.XPATH, path)).click()

    def texts(self, selector):
        self.wait_for(selector)
        return [each.get_attribute("textContent") for each in self.driver.find_elements(By.CSS_SELECTOR, selector)]


@pytest.mark.parametrize("browser_of", [firefox, webkit])
def test_load_roll_share_play_a_board_and_return_offline(browser_of, host):
    if browser_of.__name__ not in os.environ.get("PYRULES_BROWSERS", ""):
        pytest.skip(f"set PYRULES_BROWSERS={browser_of.__name__} to run this")
    with browser_of() as driver:
        page = Page(driver)
        page.load(host.url() + "#/dice?expr=8d1000")
        page.tap("Roll")
        page.tap("Share")
        link = page.wait_for("#shared-link").get_attribute("value")
        assert page.texts("#result .verdict") == [links.resolve(link).verdict]

        driver.execute_script("location.hash = arguments[0]", CONFLICT)
        page.tap("Start")
        page.tap("Roll for Effect")
        points = page.texts(".points b")
        assert page.snapshot() == "made"
        assert page.texts("#offline") == ["Ready offline"]

        host.stop()
        page.load(host.url() + "#/board")
        assert (page.snapshot(), page.texts(".points b")) == ("restored", points)
        rolls = set()
        for _ in range(2):
            page.load(link)
            page.tap("Roll")
            rolls.add(links.resolve(driver.current_url).outcome.faces)
        assert len(rolls) == 2
