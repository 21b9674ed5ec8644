"""Reading and writing deck lists."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz, process

from engine.errors import Refusal, quoted
from engine.ethos.cards.model import CardSet, Counts, Deck
from engine.ethos.decks.decklines import MAX_LINE, Entry, LineReader
from engine.ethos.decks.legality import MAX_INDEX, MAX_TEMPLES, deck_from
from engine.ethos.notation.words import abbreviates, fold
from engine.text_files import as_text

MAX_BYTES = 256 * 1024
TOO_LARGE = "The file is over 256 KB, which is too large for a deck list."
_MAX_ENTRIES = 2000  # far more than a deck written out copy by copy
_MAX_SUGGESTIONS = 200  # each searches the whole set


class BadDeck(Refusal):
    """The message has every problem, one a line."""

    def __init__(self, problems: Sequence[str]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(problems))


class Reading(NamedTuple):
    deck: Deck
    remarks: list[str]  # sentences on what was passed over or left out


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
        raise BadDeck(["The file is not plain text. Save the list as .txt or .csv."])
    tally = _Tally(cardset)
    reader = LineReader(cardset)
    for number, line in enumerate(re.split(r"\r*\n|[\r\x0b\x85\u2028\u2029]", text), 1):
        if len(line.strip()) > MAX_LINE:
            tally.faults.append(([number], "The line is too long. Give each card a line of its own."))
        else:
            for entry in reader.entries(line.strip(" ")[: 2 * MAX_LINE]):
                tally.add(number, entry)
            if reader.odd_heading:
                tally.remark(
                    f"Line {number}, {quoted(reader.odd_heading)}, is taken for a heading in the deck."
                )
        if tally.entries > _MAX_ENTRIES:
            raise BadDeck(
                [f"Line {number}: The list goes on for over {_MAX_ENTRIES:,} entries, so it is no deck."]
            )
    if not tally.counts and not tally.faults:
        raise BadDeck(
            [
                *tally.left_out(),
                "The list names no cards. Give one a line, after its count, as in: 3 Card Name.",
            ]
        )
    deck, problems = deck_from(name, tally.counts, cardset)
    faults = tally.faults + [(tally.lines[card], rule) for card, rule in problems if card]
    # Judged as it was meant, or a single typo would also leave the deck short of cards.
    _, as_meant = deck_from(name, tally.counts + tally.meant, cardset)
    found = [f"{_lines_text(lines)}: {rule}" for lines, rule in sorted(faults)]
    fits = sum(deck.index.values()) <= MAX_INDEX and sum(deck.architecture.values()) <= MAX_TEMPLES
    if draft and fits and not found:
        return Reading(deck, tally.remarks())
    if overall := [f"The whole list: {rule}" for card, rule in as_meant if card is None]:
        # What was passed over may be the very card that is missing.
        found = [*tally.remarks(), *found, *overall]
    if found:
        raise BadDeck(found)
    return Reading(deck, tally.remarks())


def _lines_text(lines: list[int]) -> str:
    numbers = [str(number) for number in dict.fromkeys(lines)]
    shown = ", ".join(numbers[:10]) + (" and more" if len(numbers) > 10 else "")
    return f"Line{'s' if len(numbers) > 1 else ''} {shown}"


def _some(texts: Iterable[str]) -> str:
    return ", ".join(map(quoted, list(dict.fromkeys(texts))[:10]))


class _Tally:
    def __init__(self, cardset: CardSet) -> None:
        self._names = list(cardset.cards)
        self._searches = self.entries = 0
        self.counts: Counter[str] = Counter()
        self.meant: Counter[str] = Counter()  # by the lines at fault
        self.lines: dict[str, list[int]] = defaultdict(list)
        self.faults: list[tuple[list[int], str]] = []
        self._remarks: list[str] = []
        self._aside: dict[int, str] = {}  # the first name on each line that is left out
        self._notes: dict[int, str] = {}  # by line, and without comments

    def remark(self, sentence: str) -> None:
        self._remarks.append(sentence)

    def remarks(self) -> list[str]:
        notes = f"{_lines_text(list(self._notes))}: Passed over, as notes: {_some(self._notes.values())}."
        return [*self.left_out(), *self._remarks, *([notes] if self._notes else [])]

    def left_out(self) -> list[str]:
        if not self._aside:
            return []
        lines = _lines_text(list(self._aside))
        return [f"{lines}: Left out, as a sideboard or maybeboard: {_some(self._aside.values())}."]

    def add(self, number: int, entry: Entry) -> None:
        self.entries += 1
        if entry.aside:
            self._aside.setdefault(number, entry.card or entry.name)
            return
        if entry.card and not entry.doubt and re.fullmatch(r"0+(?:[.,]00?)?", entry.count_text or ""):
            return
        count = 1 if entry.count_text is None else _count(entry.count_text)
        card, fault = entry.card, entry.doubt
        if card is None:
            card, likeness = self._nearest(entry.name)
            # A count that no deck could hold is part of a title, such as its year.
            uncounted = entry.count_text is None or (count or 0) > MAX_INDEX or not entry.count_first
            if uncounted and likeness < 80 and not self.counts and not self.faults:
                self.remark(f"Line {number}, {quoted(entry.name)}, is taken for a title.")
                return
            hint = f" Did you mean {card}?" if card else " If this is a note, begin it with #."
            if likeness < 80 and not entry.name.isascii():
                hint += " If its letters look garbled, save the file as UTF-8."
            fault = f"No card is called {quoted(entry.name)}.{hint}"
        elif count is None:
            given = f"not {quoted(entry.count_text)}" if entry.count_text else "and is missing"
            fault = f"The count of {card} must be a positive whole number, {given}."
        if fault:
            self.faults.append(([number], fault))
            if card:
                self.meant[card] += count or 1
        elif card and count:
            self.counts[card] += count
            self.lines[card].append(number)
            if entry.count_text is None and re.search(r"\d", entry.note):
                self.remark(f"Line {number} is read as one {card}, with the note {quoted(entry.note)}.")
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
