import json

from pyrules_cli.main import main


def test_check_lists_each_npc_and_each_bad_row(tmp_path, capsys):
    file = tmp_path / "npcs.csv"
    file.write_text("Name,Classification,BRW\nGuard,Trooper,9\nBoss,Elite,huge\n")
    assert main(["check", str(file), "--json"]) == 1
    guard, bad = map(json.loads, capsys.readouterr().out.splitlines())
    assert (guard["name"], guard["brawn"], guard["vigour"]) == ("Guard", 9, 5)
    assert bad["error"].startswith("Row 3 (Boss), BRW")


def test_check_names_a_missing_file(tmp_path, capsys):
    assert main(["check", str(tmp_path / "none.csv")]) == 1
    assert "none.csv" in capsys.readouterr().err
