from tests.phone import Phone


def logged(phone):
    return [each.name for each in phone.page.elements if each.tag == "li"]


def rolled(*faces):
    phone = Phone("#/dice?expr=1d100").faces(*faces)
    return phone.tap(*["Roll"] * len(faces))


def test_an_empty_log_offers_a_roll():
    assert "to pass" in Phone("#/log").tap("Make a roll").text


def test_rolls_are_listed_newest_first_and_survive_a_restart():
    phone = rolled(11, 22).open("#/revolution/skill?skill=50&label=Ann hides").faces(33).tap("Roll")
    newest, second, oldest = logged(phone.restarted("#/log"))
    assert newest.startswith("Success 33 Ann hides · Revolution skill")
    assert second.startswith("Total 22")
    assert oldest.startswith("Total 11")


def test_an_entry_reopens_its_roll_without_logging_it_again():
    phone = rolled(11, 22).tap("Log", "Total 11")
    assert "d100 showing 11" in " ".join(each.name for each in phone.targets)
    assert len(logged(phone.tap("Log"))) == 2


def test_a_reroll_is_logged_beside_the_roll_that_it_replaced():
    reroll, first = logged(rolled(11).faces(99).tap("d100 showing 11", "Log"))
    assert reroll.startswith("Total 99 (1 reroll)")
    assert first.startswith("Total 11")


def test_judging_again_is_noted_on_the_same_entry_until_it_is_taken_back():
    phone = Phone("#/infinity/test?tn=10").faces(11, 15).tap("Roll", "Target number: more")
    (entry,) = logged(phone.restarted("#/log"))
    assert entry.startswith("Failure 11 15")
    assert "Success 11 15 Judged again" in entry
    (entry,) = logged(phone.tap("Target number: less", "Log"))
    assert "Judged again" not in entry


def test_a_long_log_is_read_a_page_at_a_time_with_nothing_lost_or_repeated():
    phone = rolled(*range(1, 42)).tap("Log")
    assert len(logged(phone)) < 41
    while "Older rolls" in phone.text:
        phone.tap("Older rolls")
    assert [int(entry.split()[1]) for entry in logged(phone)] == list(range(41, 0, -1))


def test_a_damaged_entry_is_passed_over_and_kept():
    phone = rolled(11, 22)
    newest = min(phone.desk.log)
    phone.desk.log[newest] = phone.desk.log[newest]._replace(body="{")
    (entry,) = logged(phone.tap("Log"))
    assert entry.startswith("Total 11")
    assert len(phone.desk.log) == 2


def test_markup_in_a_label_stays_text():
    phone = Phone("#/dice?expr=d6&label=<img src=x> Ann").tap("Roll", "Log")
    assert "<img src=x> Ann" in phone.text
