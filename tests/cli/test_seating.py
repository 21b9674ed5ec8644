import json

import pytest

from bot import main


def seating(capsys, arguments):
    code = main(["seating", *arguments.split()])
    return code, *capsys.readouterr()


def test_json_is_one_line_of_rounds_of_tables_of_players_from_zero(capsys):
    code, out, _ = seating(capsys, "--players 33 --rounds 5 --json")
    plan = json.loads(out)
    assert (code, out.count("\n"), len(plan["rounds"]), plan["repeats"]) == (0, 1, 5, 0)
    for tables in plan["rounds"]:
        assert sorted(player for table in tables for player in table) == list(range(33))
    assert seating(capsys, "--players 33 --rounds 5 --json")[1] == out


def test_a_bye_is_listed_apart_from_the_tables(capsys):
    plan = json.loads(seating(capsys, "--players 3 --rounds 3 --table 2 --json")[1])
    assert [list(map(len, tables)) for tables in plan["rounds"]] == [[2]] * 3
    assert sorted(plan["byes"]) == [[0], [1], [2]]


def test_the_text_owns_up_to_repeats(capsys):
    out = seating(capsys, "--players 4 --rounds 2")[1]
    assert "Round 2\n  Table 1: " in out and "Repeat meetings: 6, the fewest possible" in out


def test_spreading_takes_more_repeats_and_says_so(capsys):
    out = seating(capsys, "--players 12 --rounds 5 --spread")[1]
    assert "30, spread over more pairs" in out and "No pair meets more than twice" in out


@pytest.mark.parametrize("wrong", ["--players 1", "--players 9999", "--rounds 0", "--table 1", "--table 7"])
def test_an_impossible_plan_is_wrong_usage(capsys, wrong):
    code, out, err = seating(capsys, f"--players 8 --rounds 2 {wrong}")
    assert (code, out) == (2, "") and err.startswith(f"{wrong.split()[0]} must be from")
