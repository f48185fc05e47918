"""What the browser tests and the benchmark both do with a page."""

import json

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}

# Chromium hangs up on a message of over 100 MB.
_PARTS = 4
_SEED = """([name, store, rows, isFirst]) => new Promise((resolve, reject) => {
  localStorage.clear();
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => ["records", "log"].forEach((store) => opening.result.createObjectStore(store));
  opening.onsuccess = () => {
    const writing = opening.result.transaction(store, "readwrite");
    if (isFirst) writing.objectStore(store).clear();
    for (const [key, row] of JSON.parse(rows)) writing.objectStore(store).put(row, key);
    writing.oncomplete = () => resolve(opening.result.close());
    writing.onabort = reject;
  };
})"""


def ready(page):
    page.wait_for_selector("html:not([data-engine=loading])", timeout=120_000)
    assert page.get_attribute("html", "data-engine") == "ready", page.inner_text("main")
    return page


def tap(page, *names):
    """Taps the button or link with each name, in the sheet if one is open. A name may be a regular expression."""
    for name in names:
        view = page.locator("#sheet[open], body:not(:has(#sheet[open])) .app")
        target = view.get_by_role("button", name=name, exact=True)
        if name != "Roll":  # That is a tab too.
            target = target.or_(view.get_by_role("link", name=name, exact=True))
        target.first.click()


def seed(page, site, desk):
    """Stores what was played on a `Desk` in the browser, before the app starts."""
    page.goto(f"{site}about.html")
    name = f"pyrules /{site.split('/', 3)[3]}"
    for store, held in (("records", desk.records), ("log", desk.log)):
        rows = [[key, json.dumps([key, *saved])] for key, saved in held.items()]
        for part in range(_PARTS):
            page.evaluate(_SEED, [name, store, json.dumps(rows[part::_PARTS]), part == 0])
