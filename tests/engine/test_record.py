import json
from pathlib import Path

import pytest

from engine.errors import BadRecord
from engine.record import MAX_BYTES, read_record, write_record

RECORDS = sorted((Path(__file__).parents[1] / "records").glob("[pr]*-[2-6][ab].json"))


def record(moves=None):
    """A finished two-player game, or its first moves."""
    loaded = json.loads(next(path for path in RECORDS if path.stem == "reference-2a").read_bytes())
    if moves is not None:
        loaded["moves"] = loaded["moves"][:moves]
        del loaded["result"]
    return loaded


def replayed(content):
    replay = read_record(content if isinstance(content, bytes) else json.dumps(content).encode())
    list(replay.play())
    return replay


def refusal(content):
    with pytest.raises(BadRecord) as caught:
        replayed(content)
    assert len(str(caught.value)) < 400
    return caught.value


def changed(path, value, moves=5):
    """The record with the value at a path such as "setup.first" replaced."""
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    target = loaded = record(moves)
    for key in parents:
        target = target[key]
    target[last] = value
    return loaded


def test_all_twenty_records_are_here():
    assert len(RECORDS) == 20


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_record_replays_to_its_result(path):
    stated, replay = json.loads(path.read_bytes())["result"], replayed(path.read_bytes())
    result = replay.game.result(replay.state)
    assert (list(result.scores), list(result.places)) == (stated["glory"], stated["places"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_by_windows_programs_are_read(encoding):
    text = json.dumps(changed("players.0", "Zoë"), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert replayed(text.encode(encoding)).players[0] == "Zoë"


def test_a_record_typed_by_hand_is_read_generously():
    typed, plain = record(), replayed(record())
    setup = typed["setup"]
    typed |= {"format": "1", "game": "Ethnos", "rules": "Reference ", "venue": "the kitchen"}
    typed["moves"] = [move.upper() for move in typed["moves"]]
    typed["result"]["glory"] = [str(glory) for glory in typed["result"]["glory"]]
    setup["first"] = float(setup["first"])
    setup["tribes"][0] = "Elves"
    setup["glory"]["Gray"] = setup["glory"].pop("grey")
    setup["deals"][0] = [f" {card.replace('grey', 'gray').title()}" for card in setup["deals"][0]]
    assert replayed(typed).state.hands == plain.state.hands
    assert plain.game.summary(replayed(typed).state) == plain.game.summary(plain.state)


def test_a_written_record_keeps_its_rule_numbers():
    replay = replayed(record())
    written = json.loads(write_record(replay.game, replay.state, replay.players, replay.moves))
    assert {key: written[key] for key in record()} == record()
    written["numbers"]["hand_limit"] = 1
    assert "Your hand is full" in str(refusal(written))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"[]", "one JSON object"),
        (b"{}", "format is missing"),
        (b'{"format": 1}', "missing required field `game`"),
        (b'{"format": 1,\n"game": "ethnos",\n}', "trailing comma in object on line 3"),
        ('{"players": ["Zoë"],\n“game”: 1}'.encode(), "on line 2, at ““game"),
        (b'{"format": 1, "game": "eth', "truncated"),
        (b"\x89PNG\r\n\x1a\n", "not a record"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"format": ' + b"9" * 9000 + b"}", "not a record"),
        (b" " * MAX_BYTES + b"{}", "over 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_the_cause(content, cause):
    assert cause in str(refusal(content))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("format", 2, "format is “2”"),
        ("format", True, "format is “True”"),
        ("game", "chess", "“chess”"),
        ("rules", "house" * 9000, "not reference or published"),
        ("players", ["Ada"], "2-6 players, not 1"),
        ("players", ["Ada"] * 4, "4 players use 6 different tribes"),
        ("moves", "draw", "at `moves`"),
        ("moves.1", 7, "at `moves[1]`"),
        ("resigned", [2], "`resigned`"),
        ("resigned", [0, 0], "`resigned`"),
        ("resigned", [0, 1], "leave one in"),
        ("result", {"glory": [1, 2]}, "stop before the game ends"),
        ("setup", None, "at `setup`"),
        ("setup.first", 2, "`first` must be a seat from 0 to 1"),
        ("setup.first", 0.5, "at `setup.first`"),
        ("setup.tribes.0", "goblin", "“goblin”"),
        ("setup.tribes.0", "halfling", "5 different tribes"),
        ("setup.glory.red", [8, 4], "lowest first"),
        ("setup.glory.red", [4, 9], "Glory tokens for 2 players"),
        ("setup.glory.rhea", [4, 8], "each kingdom once"),
        ("setup.deals", [], "0 deals"),
        ("setup.deals.1", ["red elf"] * 999, "Age 2 has 999 cards"),
        ("setup.deals.0.0", "red elf", "Age 1 has 3 of red elf, not 2"),
        ("setup.deals.0.0", "pink elf", "“pink elf”, which is not a card"),
        ("numbers", {"hand_limit": 10**9}, "at `numbers.hand_limit`"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_impossible_record_is_refused_with_the_cause(path, value, cause):
    error = refusal(changed(path, value))
    assert cause in str(error)
    assert error.move is None


def test_a_dragon_cannot_be_dealt_into_the_top_half():
    early = record(0)
    deal = early["setup"]["deals"][0]
    # 72 allies, less 6 dealt, leave a top half of 33.
    deal.insert(6 + 33, deal.pop(deal.index("dragon")))
    replayed(early)
    deal.insert(6 + 32, deal.pop(deal.index("dragon")))
    assert "Dragon above the bottom half" in str(refusal(early))


@pytest.mark.parametrize("move", ["take red orc", "pillage", "dance", ""])
def test_the_move_at_fault_is_counted_from_one(move):
    assert refusal(changed("moves.2", move)).move == 3


def test_no_move_may_follow_the_end():
    longer = record()
    longer["moves"].append("draw")
    assert refusal(longer).move == len(longer["moves"])


@pytest.mark.parametrize("key", ["glory", "places"])
@pytest.mark.parametrize("wrong", [[1, 1], [1], "won", None])
def test_a_wrong_result_is_refused(key, wrong):
    assert f"The result's {key}" in str(refusal(changed(f"result.{key}", wrong, moves=None)))


def test_a_record_needs_a_deal_for_each_age_that_it_plays():
    short = record(5)
    del short["setup"]["deals"][1]
    replayed(short)
    assert "no deal for Age 2" in str(refusal(short | {"moves": record()["moves"]}))


def test_a_resignation_ends_a_two_player_record():
    replay = replayed(record(5) | {"resigned": [0], "result": {"glory": [0, 0], "places": [2, 1]}})
    assert replay.game.result(replay.state).decided_by == ("resigned", None)
