"""`deck`: Ethos's starter decks, and checking a list."""

import argparse
import os
import sys
from pathlib import Path

from cli.ethos.cardsets import cardset_in, read_file, refuse
from cli.output import complain, say
from cli.usage import DONE, Commands, UsageError
from engine.errors import Refusal
from engine.ethos.cards.cardset import BadCardSet, built_in
from engine.ethos.cards.model import CardSet, Deck
from engine.ethos.decks.decklist import MAX_BYTES, BadDeck, counts_of, list_text, read_deck, write_deck
from engine.ethos.decks.legality import deck_from
from engine.ethos.rules.options import starter_named


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("deck", help="list Ethos's starter decks, or check a deck list")
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    starters = actions.add_parser("starters", help="print the starter decks' names")
    starters.set_defaults(run=list_starters)
    shown = actions.add_parser("show", help="print a starter deck's list")
    shown.add_argument("name", nargs="+", metavar="NAME")
    shown.set_defaults(run=show)
    checked = actions.add_parser("check", help="print a list in order, or every problem with it")
    checked.add_argument("file", type=Path, metavar="FILE", help="text or CSV; - reads standard input")
    checked.set_defaults(run=check)
    for action in (starters, shown, checked):
        action.add_argument(
            "--cardset", type=Path, metavar="FILE", help="use this card set, not the built-in"
        )


def list_starters(arguments: argparse.Namespace) -> int:
    for name in _cardset(arguments).starters:
        say(name)
    return DONE


def show(arguments: argparse.Namespace) -> int:
    cardset = _cardset(arguments)
    starter = starter_named(" ".join(arguments.name), cardset)
    return _print(deck_from(starter.name, counts_of(starter), cardset)[0])


def check(arguments: argparse.Namespace) -> int:
    cardset, path = _cardset(arguments), arguments.file
    content = sys.stdin.buffer.read(MAX_BYTES + 1) if str(path) == "-" else read_file(path, MAX_BYTES)
    try:
        deck, remarks = read_deck(list_text(content, cardset), cardset)
    except BadDeck as bad:
        return refuse(bad.problems)
    for remark in remarks:
        complain(str(remark))
    return _print(deck)


def deck_named(name: str) -> Deck:
    """A starter, or else the deck in the file of that name."""
    try:
        return starter_named(name, built_in())
    except Refusal as unknown:
        if not name or not os.path.exists(name):  # noqa: PTH110 - Path raises on an overlong name
            raise UsageError(f"{unknown} Nor is there such a file.") from None
    try:
        text = list_text(read_file(Path(name), MAX_BYTES), built_in())
        deck, remarks = read_deck(text, built_in(), Path(name).stem)
    except BadDeck as bad:
        raise Refusal(f"{name} is not a legal deck.\n{bad}") from None
    for remark in remarks:
        complain(f"{name}: {remark}")
    return deck


def _cardset(arguments: argparse.Namespace) -> CardSet:
    try:
        return cardset_in(arguments.cardset) if arguments.cardset else built_in()
    except BadCardSet as bad:
        raise Refusal(
            f"The card set is refused, and `cardset check` says why. First: {bad.problems[0]}"
        ) from None


def _print(deck: Deck) -> int:
    for line in write_deck(deck).splitlines():
        say(line)
    return DONE
