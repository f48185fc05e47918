"""A Chromium profile with its CPU throttled fourfold."""

import time
from contextlib import contextmanager
from unittest.mock import patch

from playwright.sync_api import Locator

from e2e import chromium
from e2e.driving import PHONE

# Taps Roll as soon as it can be answered, and notes when the result, or a shared roll's claim, has been painted.
_STOPWATCH = """
window.painted = () => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done(performance.now());
  port2.postMessage(0);
}));
const once = (holds) => new Promise((done) => {
  const watch = new MutationObserver(() => holds() && done(watch.disconnect()));
  watch.observe(document, { subtree: true, childList: true, attributes: true });
});
window.legible = once(() => document.querySelector("#result .verdict")?.textContent).then(painted);
window.firstRoll = async () => {
  const isReady = () => document.documentElement?.dataset.engine === "ready";
  if (!isReady()) await once(isReady);
  [...document.querySelectorAll("button")].find((button) => button.textContent === "Roll").click();
  if (!location.hash.includes("dice=")) throw new Error("Roll did not roll");
  return painted();
};
window.taps = [];
for (const type of ["click", "input"]) {
  addEventListener(type, async (event) => {
    if (type === "click" && !event.target.closest("a, button")) return;
    const name = (event.target.value || event.target.ariaLabel || event.target.textContent).slice(0, 20);
    const began = event.timeStamp;
    // A link is answered when the address has changed, and a tap that waits for code or storage when it is done.
    if (event.target.closest("a:not([data-tap])")) await new Promise((done) => setTimeout(done));
    await null;
    let now = await painted();
    while (document.body.ariaBusy === "true") now = await painted();
    taps.push([now - began, name]);
  }, true);
}
"""


@contextmanager
def slow_phone(playwright, profile):
    context = playwright.chromium.launch_persistent_context(profile, executable_path=chromium.on_path(), **PHONE)
    context.set_default_timeout(180_000)
    context.add_init_script(_STOPWATCH)
    page = context.pages[0]
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    try:
        with _pausing_after(page, "click"), _pausing_after(page, "fill"):
            yield page
    finally:
        context.close()


def _pausing_after(page, action):
    """Playwright's search for the next button runs on the throttled thread, so it must wait for this paint."""
    act = getattr(Locator, action)

    def act_and_pause(*arguments, **options):
        act(*arguments, **options)
        time.sleep(0.05)
        page.evaluate("painted()")

    return patch.object(Locator, action, act_and_pause)


def seconds_to_first_roll(page, url):
    page.goto(url, wait_until="commit")
    return page.evaluate("firstRoll()") / 1000


def settled(page):
    """Waits for what the app does while idle after a first visit, as it would while the table gets ready."""
    page.get_by_text("Ready offline").wait_for(state="attached")
    page.wait_for_selector("html[data-snapshot]", state="attached")
