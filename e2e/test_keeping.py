"""Each test causes its fault for real, in the browser."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from e2e.driving import ready, tap
from tests.tables import CONFLICT, with_conflict, with_party

POINTS = ".points b"
IN_STORAGE = """([store, method, ...values]) => new Promise((done) => {
  indexedDB.open("pyrules /games/pyrules/").onsuccess = ({ target: { result } }) => {
    const transaction = result.transaction(store, "readwrite");
    const request = transaction.objectStore(store)[method](...values);
    transaction.oncomplete = () => done(request.result, result.close());
  };
})"""
FILL_STORAGE = """async () => {
  const opening = indexedDB.open("another site's hoard");
  opening.onupgradeneeded = () => opening.result.createObjectStore("junk", { autoIncrement: true });
  await new Promise((done) => (opening.onsuccess = done));
  for (let size = 65536, tries = 0; size >= 64 && tries < 2000; tries++) {
    const transaction = opening.result.transaction("junk", "readwrite");
    transaction.objectStore("junk").add(crypto.getRandomValues(new Uint8Array(size)));
    const { type } = await new Promise((done) => (transaction.oncomplete = transaction.onabort = done));
    if (type === "abort") size /= 2;
  }
}"""


def points(page):
    return page.locator(POINTS).all_inner_texts()


def until_stored(page):
    page.evaluate("""async () => {
        const isWaiting = () => Object.keys(localStorage).some((key) => key.includes("unsaved"));
        for (let tries = 0; isWaiting() && tries < 500; tries++) await new Promise((done) => setTimeout(done, 20));
    }""")


def downloaded(page, button):
    with page.expect_download() as download:
        tap(page, button)
    return Path(download.value.path())


def test_an_evening_is_all_there_after_a_restart_with_the_server_stopped(phones, host, tmp_path):
    page = phones.open("#/revolution/skill", profile=phones.profile(tmp_path))
    page.get_by_label("Skill", exact=True).fill("73")
    tap(page, "Roll")
    verdict = page.inner_text("#result .verdict")
    page.goto(host.url() + CONFLICT)
    tap(page, "Start")
    while "0" not in (before_the_end := points(page)) and not page.locator("#outcome").count():
        last_running = before_the_end
        tap(page, "Roll for Effect")
    tap(page, "Undo")
    expect(page.locator("#offline")).to_have_text("Ready offline")
    page.context.close()
    host.stop()

    page = phones.open("#/board", profile=phones.profile(tmp_path))
    assert points(page) == last_running
    tap(page, "Redo")
    expect(page.locator("#outcome")).to_be_visible()
    tap(page, "Log")
    page.locator("#log a").last.click()
    expect(page.locator("#result .verdict")).to_have_text(verdict)
    page.goto(host.url() + "#/revolution/skill")
    expect(page.get_by_label("Skill", exact=True)).to_have_value("73")
    tap(page, "Roll", "Share")
    expect(page.get_by_label("QR code of the link")).to_be_visible()
    page.goto(host.url() + "#/rules?q=soak")
    expect(page.locator("#hits h2").first).to_have_text("Soak")
    tap(page, "About")
    expect(page.locator("main")).to_contain_text("unofficial")


def test_a_move_is_there_with_its_undo_when_the_tab_dies_before_its_transaction_ends(phones):
    profile = phones.profile()
    page = phones.open("#/board", profile=profile, desk=with_conflict().desk)
    after = page.evaluate(f"""() => {{
        document.querySelector("#dock .primary").click();
        setTimeout(() => {{ for (;;); }});  // Nothing else ever runs in this tab.
        return [...document.querySelectorAll("{POINTS}")].map((each) => each.textContent);
    }}""")
    page.close()
    page = phones.open("#/board", profile=profile)
    assert points(page) == after != ["13", "7"]
    tap(page, "Undo")
    assert points(page) == ["13", "7"]


def test_two_tabs_catch_up_and_a_stale_one_overwrites_nothing(phones):
    profile = phones.profile()
    one = phones.open("#/board", profile=profile, desk=with_conflict().desk)
    two = phones.open("#/board", profile=profile)
    tap(one, "Undo")
    expect(two.locator(POINTS)).to_have_text(["13", "10"])

    # As a frozen tab would, the second now misses what the first does.
    one.evaluate("BroadcastChannel.prototype.postMessage = () => {}; 0")
    tap(one, "Redo")
    until_stored(one)
    tap(two, "Roll for Effect")
    expect(two.locator("#notice")).to_contain_text("Another tab had moved on")
    expect(two.locator(POINTS)).to_have_text(["13", "7"])
    one.reload()
    assert points(ready(one)) == ["13", "7"]


def test_when_storage_is_full_the_last_good_save_stays_and_the_rest_can_be_downloaded(phones, host):
    profile = phones.profile(service_workers="block")
    quota = {"origin": host.url("/").rstrip("/"), "quotaSize": 400_000}
    profile.new_cdp_session(profile.new_page()).send("Storage.overrideQuotaForOrigin", quota)
    page = phones.open(CONFLICT, profile=profile, desk=with_party().desk)
    page.evaluate(FILL_STORAGE)
    tap(page, "Start")
    expect(page.locator("#notice")).to_contain_text("storage is full")
    kinds = {item["kind"] for item in json.loads(downloaded(page, "Download a backup").read_text())["records"]}
    assert {"conflict", "revolution-character"} <= kinds
    stored = "".join(page.evaluate(IN_STORAGE, ["records", "getAll"]))
    assert "Mother Oda" in stored
    assert "flooded ford" not in stored

    profile.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota | {"quotaSize": 10**8})
    tap(page, "Roll for Effect")
    after = points(page)
    until_stored(page)
    page.reload()
    assert points(ready(page)) == after


def test_when_storage_is_blocked_the_app_says_so_and_plays_on(phones, tmp_path):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text('{"profile": {"default_content_setting_values": {"cookies": 2}}}')
    page = phones.open(profile=phones.profile(tmp_path))
    expect(page.locator("#notice")).to_contain_text("storage is blocked")
    tap(page, "Roll")
    expect(page.locator("#result .verdict")).to_be_visible()
    assert len(json.loads(downloaded(page, "Download a backup").read_text())["log"]) == 1


def test_a_damaged_row_and_a_newer_record_are_kept_while_the_rest_opens(phones):
    page = phones.open("#/board", desk=with_conflict().desk)
    newer = json.dumps(["9", "conflict", 99, '{"from": "the future"}', 1])
    for row, key in (('["cut sho', "broken"), (newer, "9")):
        page.evaluate(IN_STORAGE, ["records", "put", row, key])
    page.reload()
    assert points(ready(page)) == ["13", "7"]
    backup = downloaded(page, "Download").read_text()
    assert "cut sho" in backup
    assert "the future" in backup
    tap(page, "Roll for Effect", "All boards")
    expect(page.locator("main")).to_contain_text("saved by a newer pyrules")
    assert {'["cut sho', newer} <= set(page.evaluate(IN_STORAGE, ["records", "getAll"]))


def test_a_backup_moves_a_campaign_to_another_phone(phones):
    backup = downloaded(phones.open(desk=with_conflict().desk), "Back up")
    page = phones.open("#/campaigns")
    with page.expect_file_chooser() as chooser:
        tap(page, "Import")
    chooser.value.set_files(backup)
    with page.expect_navigation(wait_until="load"):
        tap(page, "Add it, and open it")
    expect(page.locator("main")).to_contain_text(re.compile(r"\(imported\)\s*Open now"))
    tap(page, "Board")
    expect(page.locator(POINTS)).to_have_text(["13", "7"])


def test_the_screen_is_kept_awake_only_while_a_board_is_open(phones):
    profile = phones.profile()
    profile.add_init_script("""window.locks = 0;
        if (navigator.wakeLock) navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });""")
    page = phones.open("#/board", profile=profile, desk=with_conflict().desk)
    tap(page, "Share…", re.compile("^Keep the screen awake"))
    assert page.evaluate("locks") == 1
    tap(page, "Log")
    expect(page.locator("#log")).to_be_visible()
    assert page.evaluate("locks") == 0


def test_a_roll_is_asked_for_on_one_phone_made_on_another_and_applied_in_a_new_tab(phones):
    profile = phones.profile()
    gm = phones.open("#/board", profile=profile, desk=with_conflict().desk)
    tap(gm, "My dice", "Roll for Effect", "Ask a player, by link")
    player = phones.open(gm.input_value("#shared-link"))
    tap(player, "My dice", "3", "3", "8", "0", "2", "Send it to the GM")
    answer = phones.open(player.input_value("#shared-link"), profile=profile)
    tap(answer, "Apply to the board")
    expect(gm.locator(POINTS)).to_have_text(["13", "5"])


def test_a_character_travels_by_link_and_is_kept(phones):
    ours = phones.open("#/revolution/cast", desk=with_party().desk)
    tap(ours, re.compile("^Mother Oda"), "More…", re.compile("^Share"))
    theirs = phones.open()
    tap(theirs, "Paste a link")
    theirs.get_by_label("Link", exact=True).fill(ours.input_value("#shared-link"))
    tap(theirs, "Open", "Keep")
    theirs.reload()
    expect(ready(theirs).locator("h1")).to_have_text("Mother Oda")
