import re

from playwright.sync_api import expect

from e2e.bench.scenes.advanced_combat import fight_of, usual_tap
from e2e.driving import ready, tap

# Taps the main button until the dock offers the goal, or gives the rule that is in the way.
PLAY_UNTIL = """async (goal) => {
  for (let taps = 0; taps < 600; taps++) {
    const button = document.querySelector("#sheet[open] .primary") ?? document.querySelector(".dock .primary");
    if (button.textContent.startsWith(goal)) return "reached";
    if (document.querySelector(".notice .term")) return document.querySelector(".notice").textContent;
    // A fight that is won early still plays out its round.
    (button.textContent === "End the fight" ? button.previousElementSibling : button).click();
    await new Promise((resolve) => setTimeout(resolve));
    if (document.querySelector(".dock").textContent.includes(goal)) return "reached";
  }
}"""


def test_five_characters_fight_ten_clones_for_two_rounds(phones):
    table = fight_of(10)
    page = phones.open(table.address, desk=table.desk, viewport={"width": 320, "height": 640})
    main = page.locator("main")
    expect(main).to_contain_text("Band 1 ×10")

    tap(page, "Begin round 1", "My dice", "Attack…", "Modifiers and more…")
    for box in ("#scroller", "#sheet .panel"):
        assert page.locator(box).evaluate("(box) => box.scrollWidth <= box.clientWidth")

    # With the table's own dice: a 15 hits, the arrow impales for 2 + 1 + 7 on 5 AP, and Endurance fails.
    tap(page, "No defence", "Roll", "1", "5", "Impale", "2", "1", "7", "9", "9")
    expect(page.locator("#sheet")).to_contain_text("Major Wound")
    tap(page, "Apply", re.compile("Tobren Vash"), "Poison…", re.compile("^Curare"), "1", "5", "9", "9", "1", "Apply")
    tap(page, "Close", "My dice")
    expect(main).to_contain_text("Curare 20 against 14")
    expect(main).to_contain_text("1 down")

    usual_tap(page)
    assert page.evaluate(PLAY_UNTIL, "Begin round 2") == "reached"
    standing = main.inner_text()
    page.reload()
    expect(ready(page).locator("main")).to_have_text(standing, use_inner_text=True)

    tap(page, "Begin round 2")
    expect(page.locator("h1")).to_contain_text("Round 2")
    assert page.evaluate(PLAY_UNTIL, "Begin round 3") == "reached"
