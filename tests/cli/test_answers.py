import io
import json

import pytest

from pyrules_cli.main import main

TEST = "#/infinity/test?tn=12&focus=2&difficulty=2&dice=2,12"


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*words, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return (main(list(words)), *capsys.readouterr())

    return run


@pytest.fixture
def answers(run):
    return lambda *words, **options: [json.loads(line) for line in run(*words, "--json", **options)[1].splitlines()]


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("#/dice?expr=2d6+3&dice=4,5", {"total": 12}),
        (TEST, {"successes": 3, "passed": True, "momentum": 1, "complications": 0}),
        ("#/infinity/face-to-face?a_tn=10&d_tn=10&dice=15,16,3,4", {"winner": "defender", "momentum": 2}),
        (
            "#/infinity/damage?base=5&cd=2&soak=1&dice=2,6",
            {"damage": 7, "effects": 1, "soak": 1, "stress_left": None, "harms": 1},
        ),
        ("#/revolution/skill?skill=50&traits=1&dice=70", {"score": 80, "level": "advantage"}),
        ("#/revolution/opposed?a_skill=50&d_skill=50&dice=21,100", {"winner": "attacker", "advantage": True}),
        ("#/revolution/wound?weapon=1d8&toughness=6&effect=slash&dice=6", {"damage": 12, "wound": "lethal"}),
    ],
)
def test_resolve_gives_each_paths_result_keys(answers, link, expected):
    (answer,) = answers("resolve", f"https://example.org/{link}")
    assert {key: answer[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("#/dice?expr=2d6+3", {"mean": 10}),
        ("#/infinity/test?tn=10", {"passed": 0.75, "complication": 39 / 400}),
        ("#/infinity/face-to-face?a_tn=10&d_tn=10", {"attacker": 5 / 16}),
        ("#/infinity/damage?base=4&cd=1", {"harm": 1 / 3}),
        ("#/revolution/skill?skill=20", {"success": 0.2, "advantage": 0.02}),
        ("#/revolution/opposed?a_skill=0&d_skill=0", {"attacker": 0.505}),
        ("#/revolution/wound?weapon=1d8&toughness=4&armour=0", {"none": 0, "minor": 3 / 8, "lethal": 1 / 8}),
    ],
)
def test_odds_gives_each_paths_odds_keys(answers, link, expected):
    (answer,) = answers("odds", link)
    assert {key: answer[key] for key in expected} == pytest.approx(expected)


def test_resolve_prints_the_verdict_the_dice_the_working_and_a_link(run):
    status, out, err = run("resolve", f"{TEST}&label=Ann")
    lines = out.splitlines()
    assert (status, err) == (0, "")
    assert lines[:2] == ["Ann · Success · 1 Momentum", "  Dice: 2 (2 successes), 12 (success)"]
    assert "3 successes, 2 needed" in out
    assert run("resolve", lines[-1]) == (0, out, "")


def test_odds_takes_a_path_and_fields_as_words(run):
    status, printed, _ = run("odds", "infinity/test", "tn=10")
    assert status == 0
    assert printed.startswith("75% to pass · 10% Complication\n  One more d20: 88% to pass\n")
    assert "Successes\n  0  25% " in printed


@pytest.mark.parametrize(
    "words",
    [("roll", "3d6+2"), ("roll", "3d6", "+", "2"), ("roll", "dice", "expr=3d6+2"), ("resolve", "dice?expr=3d6+2")],
)
def test_a_fresh_roll_adds_up_and_its_link_repeats_it(answers, words):
    (answer,) = answers(*words)
    assert (len(answer["dice"]), answer["total"]) == (3, sum(answer["dice"]) + 2)
    assert answers("resolve", answer["link"]) == [answer]


def test_a_false_claim_gets_a_notice(run):
    assert "The link says “Failure”" in run("resolve", f"{TEST}&says=Failure")[1]


@pytest.mark.parametrize(
    ("words", "field"),
    [
        (("resolve", "#/infinity/test?tn=x"), "tn"),
        (("resolve", "#/rules?q=soak"), "path"),
        (("resolve", "#/revolution/conflict?a_skill=50&d_skill=50&a_pool=9&d_pool=9"), "path"),
        (("resolve", ""), "path"),
        (("odds", "infinity/test", "tn"), "tn"),
        (("roll", "2d"), "expr"),
        (("roll", "2d6\udcff"), "expr"),
    ],
    ids=ascii,
)
def test_bad_input_is_one_line_that_names_the_field(run, words, field):
    status, out, err = run(*words)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.startswith(f"pyrules: {field}: ")
    status, out, err = run(*words, "--json")
    assert (status, err) == (1, "")
    assert json.loads(out)["error"].startswith(f"{field}: ")


def test_standard_input_gets_an_answer_a_link_and_goes_on_past_a_bad_one(run):
    lines = b"\xef\xbb\xbf#/dice?expr=1\r\n\n\xff\n#/dice?expr=3"
    status, out, _ = run("resolve", "-", "--json", stdin=lines)
    assert (status, [json.loads(line).get("total") for line in out.splitlines()]) == (1, [1, None, 3])


def test_a_label_cannot_send_the_terminal_a_control_sequence(run):
    assert "\x1b" not in run("resolve", f"{TEST}&label=%1B[2JAnn")[1]


def test_search_gives_an_object_a_hit_best_first(answers):
    first, _ = answers("search", "hit", "location", "--game", "infinity", "--most", "2")
    assert (first["title"], first["game"]) == ("Hit location", "infinity")
    assert "d20: 9-14, Location: Torso" in first["text"]


def test_search_prints_the_row_that_answers(run):
    assert run("search", "daunting")[1].startswith(
        "Test difficulty (Infinity, GM screen)\n  Name: Daunting, Successes: 3"
    )


def test_a_search_without_hits_offers_the_nearest_terms_apart_from_its_output(run):
    _, out, err = run("search", "mmntum", "--json")
    assert out == ""
    assert "momentum" in err


@pytest.mark.parametrize(
    ("command", "mentions"),
    [
        ("", "pyrules roll 3d6+2"),
        ("serve", "--port"),
        ("build", "DIR"),
        ("roll", "4d6dl1"),
        ("resolve", "standard"),
        ("odds", "revolution/wound"),
        ("search", "--json"),
    ],
)
def test_every_command_has_help(capsys, command, mentions):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert mentions in capsys.readouterr().out


def test_the_examples_in_the_help_work(capsys, run):
    with pytest.raises(SystemExit):
        main(["--help"])
    examples = [
        line.replace("'", "").split()[1:] for line in capsys.readouterr().out.split("examples:\n")[1].splitlines()
    ]
    assert {run(*words)[0] for words in examples if words[0] not in ("serve", "build")} == {0}


@pytest.mark.parametrize("words", [[], ["juggle"], ["resolve"], ["serve", "--port", "x"]])
def test_a_wrong_command_line_shows_the_usage(capsys, words):
    with pytest.raises(SystemExit, match="2"):
        main(words)
    assert capsys.readouterr().err.startswith("usage: pyrules")


def test_a_field_given_as_a_word_is_taken_whole(run):
    assert run("resolve", "dice", "expr=d%", "label=Tom & Jerry #1", "dice=7")[1].startswith("Tom & Jerry #1 · Total 7")
