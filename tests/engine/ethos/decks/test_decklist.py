"""Deck lists as people type and save them."""

import pytest
from hypothesis import given

from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import Card, CardSet, Deck
from engine.ethos.decks.decklist import (
    BadDeck,
    counts_of,
    file_labels,
    list_text,
    read_deck,
    write_deck,
    write_file,
)
from tests.fuzzing import examples, with_unknown_word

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
    return counts_of(read_deck(list_text(text.encode(encoding), CARDS), CARDS).deck)


def problems(text):
    with pytest.raises(BadDeck) as caught:
        read(text)
    return tuple(map(str, caught.value.problems))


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
        "Diver's Hut - 3 (pearls)",
        "Diver's Hut (x3, maybe 4)",
        "Diver's Hut - three",
        "Three Diver's Hut",
        "3 Diver's Hut\n0 Pearl Bed Warden",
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
        'sep=,\nCost,Name,Qty\n0,"Maël, Salt King",1\nchecked,,\n0,Pearl Bed,42\n'
        "2,Diver's Hut,3\n4,Reef Shrine,2\n,Total,48",
        "Anzahl;Karte\n1;Maël, Salt King\n42;Pearl Bed\n3;Diver's Hut\n2;Reef Shrine",
        "Card,Count\nMaël, Salt King,1\nPearl Bed,42\nDiver's Hut,3\nReef Shrine,2",
        CLEAN.replace("\n", ", "),
        f"Reserves\n{CLEAN}",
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
        ("7 Winds - one of the best", {"7 Winds": 1}),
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
        ("Diver's Hut - 2 or 3", "may hold a count"),
        ("Diver's Hut (try x3)", "may hold a count"),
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
    remarks = read_deck(f"Salt deck\n{CLEAN}", CARDS).remarks
    assert list(map(str, remarks)) == ["Line 1, “Salt deck”, is taken for a title."]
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
    deck, remarks = read_deck(write_deck(starter), built_in())
    assert deck == Deck("", starter.emperor, starter.index, starter.architecture) and not remarks


ROWS = "".join(f'{count},"{name}",main\n' for name, count in COUNTS.items())


@pytest.mark.parametrize(
    "text",
    [
        f"{CLEAN}\n# Sideboard\n2 7 Winds",
        f"{CLEAN}\n# maybeboard\n2 7 Winds",
        f"{CLEAN}\nSIDEBOARD (2):\nScrolls:\n2 7 Winds",
        f"// Maybe\n2 7 Winds\n// Main deck\n{CLEAN}",
        f"{CLEAN}# My sideboard\n2 7 Winds",
        f"{CLEAN}# Sideboard (vs aggro)\n2 7 Winds",
        f"SB: 2 7 Winds\n{CLEAN}",
        f"2 7 Winds (sideboard)\n{CLEAN}",
        f"Count,Name,Board\n2,7 Winds,maybeboard\n{ROWS}",
        f"2,7 Winds,side\n{ROWS}",
    ],
    ids=range(10),
)
def test_a_sideboard_is_left_out_and_the_reader_says_so(text):
    deck, (remark,) = read_deck(text, CARDS)
    assert counts_of(deck) == COUNTS
    assert "Left out" in str(remark) and "7 Winds" in str(remark)


@pytest.mark.parametrize(
    ("lines", "remark"),
    [
        ("Next time:\n1 7 Winds", "“Next time:”, is taken for a heading"),
        ("# Maybe later\n1 7 Winds", "“# Maybe later”, is taken for a heading"),
        ("7 Winds (2 pearl)", "one 7 Winds"),
        ("7 Winds (twice)", "“(twice)”"),
        ("1 7 Winds (x3)", "“(x3)”"),
        ("1 7 Winds - removed", "“- removed”"),
    ],
)
def test_what_might_have_meant_more_is_reported(lines, remark):
    deck, (found,) = read_deck(CLEAN + lines, CARDS)
    assert deck.index["7 Winds"] == 1 and remark in str(found)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Królowa Żywiołów, Żyzne pole, Świątynia słońca, Łucznik, Kopalnia złota", "cp1250"),
        ("Королева, Храм солнца, Золотая жила, Лучник, Шахта", "cp1251"),
        ("Reina del páramo, Montaña, Cañón, Dragón rojo, Mina de oro", "cp1252"),
        ("Reine, Épée, Château, Forêt, Mine d’or", "mac-roman"),
        ("女王, 太陽の神殿, 金の鉱山, 弓使い, ドラゴン", "cp932"),
    ],
)
def test_a_list_from_any_countrys_excel_is_read(names, encoding):
    text = "Count;Card\r\n" + "".join(f"3;{name}\r\n" for name in names.split(", "))
    assert list_text(text.encode(encoding), CARDS) == text


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Żyzne pole", "cp1250"), ("Храм", "cp1251"), ("Montaña", "cp1252"), ("Épée", "mac-roman")],
)
def test_a_list_with_one_accented_name_is_read_with_its_card_set(name, encoding):
    cardset = CardSet("Abroad", ("pearl",), cards={name: Card(name, "resource")})
    text = f"Count;Card\r\n1;Queen\r\n45;{name}\r\n"
    assert list_text(text.encode(encoding), cardset) == text


def test_garbled_accents_are_refused_with_their_cause():
    with pytest.raises(BadDeck, match="save the file as UTF-8"):
        read_deck(f"{CLEAN}3 Œwi¹tynia", CARDS)


@pytest.mark.parametrize("lines", ["2 ~~7 Winds~~", "~~2 7 Winds~~"])
def test_a_card_that_is_struck_out_is_not_in_the_deck(lines):
    assert read(CLEAN + lines) == COUNTS


def test_a_corrected_count_is_read():
    assert read(f"{CLEAN}~~3~~ 2 7 Winds")["7 Winds"] == 2


def test_a_draft_may_be_short_but_not_wrong():
    assert counts_of(read_deck("3 Pearl Bed", CARDS, draft=True).deck) == {"Pearl Bed": 3}
    for text in ("6 Diver's Hut", "301 Pearl Bed", "3 Pearl Bde"):
        with pytest.raises(BadDeck):
            read_deck(text, CARDS, draft=True)


def test_an_exported_file_gives_back_its_names():
    deck = read_deck(CLEAN, CARDS, "Sideboard: Æ & #1!").deck
    text = write_file(deck, "Lists")
    assert file_labels(text.replace("\n", "\r\n")) == (deck.name, "Lists")
    assert read_deck(text, CARDS, deck.name) == (deck, [])


@examples(60)
@given(with_unknown_word([CLEAN.replace("\n", " \n "), f"Count,Name,Board \n {ROWS}"]))
def test_an_unknown_word_is_refused_or_reported_or_changes_nothing(text):
    try:
        deck, remarks = read_deck(text, CARDS)
    except BadDeck:
        return
    assert counts_of(deck) == COUNTS or remarks
