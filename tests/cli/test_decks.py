"""`deck`, `cardset` and `simulate ethos`."""

import json

import pytest

import bot
from engine.ethos.cards.cardset import built_in

FIRST, SECOND, *_ = built_in().starters


@pytest.fixture
def run(capsys):
    def run(*arguments):
        return bot.main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


@pytest.fixture
def listed(run, tmp_path):
    """The first starter's list, in a file."""
    path = tmp_path / "mine.txt"
    path.write_text(run("deck", "show", FIRST.lower())[1], "utf-8")
    return path


def test_each_starter_checks_as_it_shows_whatever_the_order(run, tmp_path):
    for name in run("deck", "starters")[1].splitlines():
        shown = run("deck", "show", name)[1]
        (tmp_path / "deck.txt").write_text("\n".join(reversed(shown.splitlines())), "utf-8")
        assert run("deck", "check", tmp_path / "deck.txt") == (0, shown, "")


def test_problems_go_to_stderr_one_a_line(run, listed):
    listed.write_text("\n2 Zzz\x1b[2J\n", "utf-8")
    code, out, err = run("deck", "check", listed)
    assert (
        (code, out) == (1, "") and err.startswith("Line 2: ") and err.count("\n") == 4 and "\x1b" not in err
    )


@pytest.mark.parametrize("command", ["deck check", "cardset check", "deck show"])
def test_what_is_not_there_is_refused_in_a_line(run, tmp_path, command):
    for path in (tmp_path / "missing", tmp_path):
        code, out, err = run(*command.split(), path)
        assert (code, out, err.count("\n")) == (1, "", 1)


def test_our_set_is_exported_edited_and_checked(run, tmp_path):
    path, text = tmp_path / "set.toml", run("cardset", "export")[1]
    path.write_text(text.replace(FIRST, "Renamed"), "utf-8")
    code, out, _ = run("cardset", "check", path)
    assert code == 0 and set(out.splitlines()) > set(built_in().sites)
    assert "Renamed" in run("deck", "starters", "--cardset", path)[1].splitlines()
    path.write_text(text.replace("\nvigor =", "\nvigour =", 2), "utf-8")
    code, out, err = run("cardset", "check", path)
    assert (code, out, err.count("Did you mean vigor?")) == (1, "", 2)


def test_simulate_plays_starters_and_files_and_repeats_itself(run, listed):
    arguments = "simulate", "ethos", "--decks", f"{SECOND.upper()},{listed}", "--mode", "points", "--json"
    code, out, err = run(*arguments)
    game = json.loads(out)
    assert (code, err, game["decks"], game["ai"]) == (0, "", [SECOND, "mine"], ["normal", "normal"])
    assert max(game["points"]) >= 30 or game["ending"] == "conquest"
    assert run(*arguments)[1] == out


def test_simulate_deals_two_random_starters_unless_told(run):
    decks = json.loads(run("simulate", "ethos", "--json")[1])["decks"]
    assert len(set(decks)) == 2 and set(decks) < set(built_in().starters)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (f"ethos --decks {FIRST},{SECOND} --players 3", "one a seat"),
        ("ethos --decks Nobody", FIRST),
        ("ethnos --mode points", "does not apply"),
        ("ethos --rules published", "does not apply"),
    ],
)
def test_simulate_says_what_is_wrong_with_its_flags(run, arguments, cause):
    code, _, err = run("simulate", *arguments.split())
    assert code == 2 and cause in err


def test_simulate_refuses_an_illegal_deck(run, listed):
    listed.write_text("3 Zzz", "utf-8")
    code, _, err = run("simulate", "ethos", "--decks", listed)
    assert code == 1 and "Line 1" in err
