"""Deck lists as people type and save them."""

import pytest

from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import Card, CardSet, Deck
from engine.ethos.decks.decklist import BadDeck, counts_of, read_deck, write_deck

TYPES = {
    "Maël, Salt King": "emperor",
    "Reef Shrine": "temple",
    "Pearl Bed": "resource",
    "Pearl Bed Warden": "hero",
    "Diver's Hut": "structure",
    "7 Winds": "scroll",
    "Eel": "unit",
}
CARDS = CardSet(
    "Lists",
    ("pearl",),
    cards={
        name: Card(name, kind, "expendable" if kind == "unit" else "common", tier=int(kind == "temple"))
        for name, kind in TYPES.items()
    },
)
COUNTS = {"Maël, Salt King": 1, "Pearl Bed": 42, "Diver's Hut": 3, "Reef Shrine": 2}
CLEAN = "".join(f"{count} {name}\n" for name, count in COUNTS.items())


def read(text, encoding="utf-8"):
    return counts_of(read_deck(text.encode(encoding), CARDS).deck)


def problems(text):
    with pytest.raises(BadDeck) as caught:
        read(text)
    return caught.value.problems


@pytest.mark.parametrize(
    "line",
    [
        "3x Diver's Hut",
        "3 X diver’s hut",
        "3xDivers Hut",
        "x3 Diver´s Hut",  # noqa: RUF001
        "Diver's Hut x3",
        "DIVER'S HUT ×3",
        "Diver's Hut 3",
        "Diver's Hut (3)",
        "Diver's Hut: 3",
        "Diver's Hut - 3",
        "3 - Diver's Hut",
        "- 3\u00a0Diver's  Hut  // or 4",
        "• 3 Diver's Hut (cut 1?) [new]",
        "* **3** Diver's Hut # 2 is enough",
        "> 3 Diver's Hut - for the pearls",
        "2. 3 Diver's Hut",
        "```3 Diver's Hut```",
        "| 3 | Diver's Hut |",
        "3\tDiver's Hut\tstructure",
        '"3","Diver\'s Hut"',
        "3.0;Diver's Hut;;",
        "Structures: 3 Diver's Hut",
        "1 Diver's Hut, 2 Diver's Hut",
        "Diver's Hut\n2 Diver's Hut",
        "3 Diver's Hut\n~~1 Diver's Hut~~\n# 1 Diver's Hut\nTotal: 48 cards",
    ],
)
def test_a_line_reads_the_same_however_it_is_written(line):
    assert read(CLEAN.replace("3 Diver's Hut", line)) == COUNTS


@pytest.mark.parametrize(
    "text",
    [
        "Salt deck v2\n\nEmperor: Mael, Salt King\n== Mine ==\n42 Pearl Bed\nOdds and ends:\n3 Diver's Hut\n"
        "Temples (2)\n2 Reef Shrine",
        f"Salt deck 2\n```text\n{CLEAN}```",
        'sep=,\nCost,Name,Qty\n0,"Maël, Salt King",1\n,,\n0,Pearl Bed,42\n'
        "2,Diver's Hut,3\n4,Reef Shrine,2\n,Total,48",
        "Anzahl;Karte\n1;Maël, Salt King\n42;Pearl Bed\n3;Diver's Hut\n2;Reef Shrine",
        "Card,Count\nMaël, Salt King,1\nPearl Bed,42\nDiver's Hut,3\nReef Shrine,2",
        CLEAN.replace("\n", ", "),
    ],
)
def test_titles_headings_and_columns_make_no_difference(text):
    assert read(text) == COUNTS


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\n"), ("cp1252", "\r\n"), ("mac-roman", "\r")],
)
def test_encodings_and_line_ends_make_no_difference(encoding, newline):
    assert read(CLEAN.replace("\n", newline), encoding) == COUNTS


@pytest.mark.parametrize(
    ("line", "added"),
    [
        ("2 Pearl Bed Warden", {"Pearl Bed Warden": 2}),
        ("1 Pearl Bed (Warden)", {"Pearl Bed": 43}),
        ("1 Pearl Bed // Warden", {"Pearl Bed": 43}),
        ("7 Winds", {"7 Winds": 1}),
        ("2 7 Winds", {"7 Winds": 2}),
    ],
)
def test_a_name_is_read_exactly(line, added):
    assert read(CLEAN + line) == COUNTS | added


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("3 Divers Htu", "Did you mean Diver's Hut?"),
        ("3 Diver", "Did you mean Diver's Hut?"),
        ("-3 Diver's Hut", "positive whole number"),
        ("Diver's Hut x-3", "positive whole number"),
        ("Diver's Hut -3", "positive whole number"),
        ("0 Diver's Hut", "positive whole number"),
        ("2.5 Diver's Hut", "positive whole number"),
        ("1,000 Diver's Hut", "positive whole number"),
        ("9" * 50 + " Diver's Hut", "positive whole number"),
        ("#REF!,Diver's Hut", "Did you mean Diver's Hut?"),
        ("3. Diver's Hut", "numbering"),
        ("3\tDiver's Hut\t2", "Several numbers"),
        ("6 Diver's Hut", "may hold 5"),
        ("1 Eel", "Expendable"),
        ("what about eels", "begin it with #"),
        ("x" * 3000, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_doubtful_line_is_refused_by_its_number_and_never_guessed(line, cause):
    (problem,) = problems(CLEAN.replace("42", "45").replace("3 Diver's Hut", line))
    assert problem.startswith("Line 3: ") and cause in problem


def test_every_problem_comes_at_once_and_a_typo_makes_only_one():
    found = problems("Mael Salt Kign\n39 Pearl Bd\n3 Diver's Hut\n3 Diver's Hut")
    assert [problem.split(":")[0] for problem in found] == [
        "Line 1",
        "Line 2",
        "Lines 3, 4",
        "The whole list",
    ]
    assert "Tier 1" in found[-1]


def test_a_title_is_reported_and_a_counted_line_is_never_one():
    assert read_deck(f"Salt deck\n{CLEAN}".encode(), CARDS).titles == [
        "Line 1, “Salt deck”, is taken for a title."
    ]
    assert "title" in problems(CLEAN.replace("1 Maël, Salt King", "Mael"))[0]
    for first in ("2 Zzz", "Zzz x2", "Zzz,2"):
        assert problems(f"{first}\n{CLEAN}")[0].startswith("Line 1: No card")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no cards"),
        ("a\n" * 3000, "no deck"),
        ("PK\x03\x04", "not plain text"),
        (CLEAN + " " * 270_000, "256 KB"),
    ],
    ids=len,
)
def test_a_file_that_is_no_list_says_why(text, cause):
    assert cause in problems(text)[0]


@pytest.mark.parametrize("starter", built_in().starters.values(), ids=lambda deck: deck.name)
def test_a_written_list_reads_back(starter):
    deck, titles = read_deck(write_deck(starter).encode(), built_in())
    assert deck == Deck("", starter.emperor, starter.index, starter.architecture) and not titles
