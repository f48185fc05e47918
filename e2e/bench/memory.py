"""The size of the wasm heap over 5,000 taps, on a tray and on a board."""

import tempfile

from e2e import chromium
from e2e.bench.figures import Figure
from e2e.bench.large_campaign import small
from e2e.driving import ready, seed
from e2e.hosting import Host
from pyrules_cli.site.build import built

# A thousand taps: rolls and new numbers in a tray, then moves and Undo on a board.
PLAY = """async () => {
  const pause = () => new Promise((done) => setTimeout(done));
  const stretches = {
    "#/infinity/test": ["#dock .primary", ".stepper > button"],
    "#/board": ["#dock .primary", ".tools .chip"],
  };
  for (const [address, buttons] of Object.entries(stretches)) {
    location.hash = address;
    await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    for (let tap = 0; tap < 500; tap++) {
      const found = document.querySelectorAll(buttons[tap % 2]);
      found[address === "#/board" ? 0 : Math.floor(Math.random() * found.length)].click();
      await pause();
    }
  }
  return pyrules.heapBytes() / 1e6;
}"""


def measure(playwright, runs):
    host = Host({"/pyrules/": built()})
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(profile, executable_path=chromium.on_path())
        page = context.pages[0]
        seed(page, host.url(), small())
        page.goto(host.url())
        page.wait_for_selector("html[data-snapshot]", timeout=120_000)
        page.reload()
        heaps = [ready(page).evaluate(PLAY) for _ in range(5)]
        context.close()
    host.stop()
    yield Figure("Wasm heap after 5,000 taps", heaps[-1], "MB", 128)
    yield Figure("The same, beside the heap after 2,000", heaps[-1], "MB", 1, heaps[1])
