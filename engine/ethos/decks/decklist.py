"""Reading and writing deck lists."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from rapidfuzz import fuzz, process

from engine.errors import quoted
from engine.ethos.cards.model import CardSet, Counts, Deck
from engine.ethos.decks.decklines import MAX_LINE, Entry, LineReader
from engine.ethos.decks.legality import MAX_INDEX, MAX_TEMPLES, deck_from
from engine.ethos.notation.words import abbreviates, fold
from engine.ethos.problems import BadFile, Remark, did_you_mean, found_at
from engine.messages import Joined, Message, Number, msg, msg_plural
from engine.text_files import as_text

MAX_BYTES = 256 * 1024
TOO_LARGE = msg("The file is over 256 KB, which is too large for a deck list.")
_MAX_ENTRIES = 2000  # far more than a deck written out copy by copy
_MAX_SUGGESTIONS = 200  # each searches the whole set


class BadDeck(BadFile):
    """A deck list that cannot be read, or is not legal."""


class Reading(NamedTuple):
    deck: Deck
    remarks: list[Remark]  # sentences on what was passed over or left out


def write_deck(deck: Deck) -> str:
    parts = {
        "Emperor": {deck.emperor: 1} if deck.emperor else {},
        f"Empire Index ({sum(deck.index.values())})": deck.index,
        f"Architecture Deck ({sum(deck.architecture.values())})": deck.architecture,
    }
    return "\n".join(
        "".join([f"# {heading}\n", *(f"{count} {name}\n" for name, count in counts.items())])
        for heading, counts in parts.items()
    )


def write_file(deck: Deck, set_name: str | None) -> str:
    """The list, headed by what `file_labels` reads back."""
    labels = [f"# Deck: {deck.name}\n", *([f"# Card set: {set_name}\n"] if set_name else [])]
    return f"{''.join(labels)}\n{write_deck(deck)}"


def file_labels(text: str) -> tuple[str | None, str | None]:
    """The deck's name and its card set's, where the file gives them."""
    labels = dict(re.findall(r"(?m)^# (Deck|Card set): ([^\r\n]*\S)", text[:500]))
    return labels.get("Deck"), labels.get("Card set")


def counts_of(deck: Deck) -> Counts:
    return ({deck.emperor: 1} if deck.emperor else {}) | deck.index | deck.architecture


def list_text(content: bytes, cardset: CardSet) -> str:
    """A file's text. Raises BadDeck."""
    if len(content) > MAX_BYTES:
        raise BadDeck([TOO_LARGE])
    return as_text(content, cardset.cards)


def read_deck(text: str, cardset: CardSet, name: str = "", *, draft: bool = False) -> Reading:
    """A legal deck; a `draft` may still be short of cards. Raises BadDeck, which is a Refusal."""
    if "\0" in text.rstrip("\0") or text.startswith(("PK\x03", "%PDF", "{\\rtf")):
        raise BadDeck([msg("The file is not plain text. Save the list as .txt or .csv.")])
    tally = _Tally(cardset)
    reader = LineReader(cardset)
    for number, line in enumerate(re.split(r"\r*\n|[\r\x0b\x85\u2028\u2029]", text), 1):
        if len(line.strip()) > MAX_LINE:
            tally.faults.append(([number], msg("The line is too long. Give each card a line of its own.")))
        else:
            for entry in reader.entries(line.strip(" ")[: 2 * MAX_LINE]):
                tally.add(number, entry)
            if reader.odd_heading:
                tally.remark(
                    msg(
                        "Line {number}, {typed}, is taken for a heading in the deck.",
                        number=number,
                        typed=quoted(reader.odd_heading),
                    )
                )
        if tally.entries > _MAX_ENTRIES:
            endless = msg(
                "The list goes on for over {most} entries, so it is no deck.", most=Number(_MAX_ENTRIES)
            )
            raise BadDeck([_on_lines([number], endless)])
    if not tally.counts and not tally.faults:
        raise BadDeck(
            [
                *tally.left_out(),
                msg("The list names no cards. Give one a line, after its count, as in: 3 Card Name."),
            ]
        )
    deck, problems = deck_from(name, tally.counts, cardset)
    faults = tally.faults + [(tally.lines[card], rule) for card, rule in problems if card]
    # Judged as it was meant, or a single typo would also leave the deck short of cards.
    _, as_meant = deck_from(name, tally.counts + tally.meant, cardset)
    found = [_on_lines(lines, rule) for lines, rule in sorted(faults, key=itemgetter(0))]
    fits = sum(deck.index.values()) <= MAX_INDEX and sum(deck.architecture.values()) <= MAX_TEMPLES
    if draft and fits and not found:
        return Reading(deck, tally.remarks())
    if overall := [found_at([msg("The whole list")], rule) for card, rule in as_meant if card is None]:
        # What was passed over may be the very card that is missing.
        found = [*tally.remarks(), *found, *overall]
    if found:
        raise BadDeck(found)
    return Reading(deck, tally.remarks())


def _on_lines(lines: Iterable[int], remark: Remark) -> Remark:
    numbers = list(dict.fromkeys(lines))
    shown = Joined(tuple(numbers[:10]))
    if len(numbers) > 10:
        return found_at([msg("Lines {numbers} and more", numbers=shown)], remark)
    return found_at([msg_plural("Line {numbers}", "Lines {numbers}", len(numbers), numbers=shown)], remark)


def _some(texts: Iterable[str]) -> str:
    return ", ".join(map(quoted, list(dict.fromkeys(texts))[:10]))


class _Tally:
    def __init__(self, cardset: CardSet) -> None:
        self._names = list(cardset.cards)
        self._searches = self.entries = 0
        self.counts: Counter[str] = Counter()
        self.meant: Counter[str] = Counter()  # by the lines at fault
        self.lines: dict[str, list[int]] = defaultdict(list)
        self.faults: list[tuple[list[int], Remark]] = []
        self._remarks: list[Remark] = []
        self._aside: dict[int, str] = {}  # the first name on each line that is left out
        self._notes: dict[int, str] = {}  # by line, and without comments

    def remark(self, sentence: Message) -> None:
        self._remarks.append(sentence)

    def remarks(self) -> list[Remark]:
        notes = msg("Passed over, as notes: {typed}.", typed=_some(self._notes.values()))
        return [*self.left_out(), *self._remarks, *([_on_lines(self._notes, notes)] if self._notes else [])]

    def left_out(self) -> list[Remark]:
        aside = msg("Left out, as a sideboard or maybeboard: {typed}.", typed=_some(self._aside.values()))
        return [_on_lines(self._aside, aside)] if self._aside else []

    def add(self, number: int, entry: Entry) -> None:
        self.entries += 1
        if entry.aside:
            self._aside.setdefault(number, entry.card or entry.name)
            return
        if entry.card and not entry.doubt and re.fullmatch(r"0+(?:[.,]00?)?", entry.count_text or ""):
            return
        count = 1 if entry.count_text is None else _count(entry.count_text)
        card = entry.card
        fault: Remark | None = entry.doubt
        if card is None:
            card, likeness = self._nearest(entry.name)
            # A count that no deck could hold is part of a title, such as its year.
            uncounted = entry.count_text is None or (count or 0) > MAX_INDEX or not entry.count_first
            if uncounted and likeness < 80 and not self.counts and not self.faults:
                self.remark(
                    msg(
                        "Line {number}, {typed}, is taken for a title.",
                        number=number,
                        typed=quoted(entry.name),
                    )
                )
                return
            hints = [did_you_mean(card) if card else msg("If this is a note, begin it with #.")]
            if likeness < 80 and not entry.name.isascii():
                hints.append(msg("If its letters look garbled, save the file as UTF-8."))
            fault = Joined((msg("No card is called {typed}.", typed=quoted(entry.name)), *hints), " ")
        elif count is None and entry.count_text:
            fault = msg(
                "The count of {card} must be a positive whole number, not {typed}.",
                card=card,
                typed=quoted(entry.count_text),
            )
        elif count is None:
            fault = msg("The count of {card} must be a positive whole number, and is missing.", card=card)
        if fault:
            self.faults.append(([number], fault))
            if card:
                self.meant[card] += count or 1
        elif card and count:
            self.counts[card] += count
            self.lines[card].append(number)
            if entry.count_text is None and re.search(r"\d", entry.note):
                self.remark(
                    msg(
                        "Line {number} is read as one {card}, with the note {typed}.",
                        number=number,
                        card=card,
                        typed=quoted(entry.note),
                    )
                )
            elif entry.note and not entry.note.startswith(("#", "//")):
                self._notes[number] = entry.note

    def _nearest(self, typed: str) -> tuple[str | None, float]:
        self._searches += 1
        if self._searches > _MAX_SUGGESTIONS:
            return None, 0
        near = process.extractOne(typed[:60], self._names, scorer=fuzz.ratio, processor=fold, score_cutoff=65)
        if near and near[1] >= 80:
            return near[0], near[1]
        # A name cut short, or with words after it.
        folded = fold(typed[:100])
        related = [name for name in self._names if f" {fold(name)} " in f" {folded} "]
        related = sorted(related, key=len, reverse=True) or [n for n in self._names if abbreviates(folded, n)]
        return (related[0] if related else near[0] if near else None), 0


def _count(text: str) -> int | None:
    """Spreadsheets may write 3 as 3.0."""
    whole = re.fullmatch(r"(\d{1,9})(?:[.,]00?)?", text)
    return int(whole[1]) or None if whole else None
