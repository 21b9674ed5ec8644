"""`cardset`: checking an Ethos card set, and printing ours to start from."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from cli.output import complain, printable, say
from cli.usage import DONE, REFUSED, Commands
from engine.errors import Refusal
from engine.ethos.cards.cardset import (
    MAX_BYTES,
    BadCardSet,
    built_in_text,
    cardset_text,
    encoding_warning,
    read_cardset,
)
from engine.ethos.cards.model import CARD_TYPES, CardSet
from engine.ethos.problems import Remark


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("cardset", help="check an Ethos card set")
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    checked = actions.add_parser("check", help="print a set's cards, or every problem with it")
    checked.add_argument("file", type=Path, metavar="FILE", help="TOML")
    checked.set_defaults(run=check)
    actions.add_parser("export", help="print the built-in set, to edit").set_defaults(run=export)


def check(arguments: argparse.Namespace) -> int:
    try:
        cardset = cardset_in(arguments.file)
    except BadCardSet as bad:
        return refuse(bad.problems)
    say(f"# {cardset.name}: {len(cardset.cards)} cards")
    groups = {
        kind.title(): sorted(name for name, card in cardset.cards.items() if card.type == kind)
        for kind in CARD_TYPES
    }
    for heading, names in (groups | {"Location": [*cardset.sites], "Starter": [*cardset.starters]}).items():
        for line in ["", f"# {heading} ({len(names)})", *names] if names else []:
            say(line)
    return DONE


def export(arguments: argparse.Namespace) -> int:
    for line in built_in_text().splitlines():
        say(line)
    return DONE


def cardset_in(path: Path) -> CardSet:
    content = read_file(path, MAX_BYTES)
    cardset = read_cardset(cardset_text(content))
    if warning := encoding_warning(content, cardset):
        complain(str(warning))
    return cardset


def read_file(path: Path, limit: int) -> bytes:
    """The file, or just enough of it to show that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Refusal(printable(f"Cannot read {path}: {error.strerror}.")) from None


def refuse(problems: Iterable[Remark]) -> int:
    for problem in problems:
        complain(str(problem))
    return REFUSED
