"""The lines of a deck list as people type, paste and save them: each a count and a name, or nothing."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.ethos.cards.model import CARD_TYPES, CardSet
from engine.ethos.decks import sections
from engine.ethos.notation.words import fold
from engine.messages import Message, msg
from engine.number_words import in_figures

MAX_LINE = 2000

_NUMBER = r"[-−]?\d+(?:[.,/⁄]\d+)?"  # noqa: RUF001
_TIMES = r"(?:[x×✕✖*]|copy of|copies of|copies|copy)"
_COUNT_FIRST = re.compile(
    rf"[(\[]?(?:[x×] ?)?(?P<count>{_NUMBER})(?: ?{_TIMES})?(?:[\])]|[ ,;:|–—-])+(?P<name>.+)", re.IGNORECASE
)
_COUNT_JOINED = re.compile(rf"(?P<count>{_NUMBER}) ?[x×]?(?P<name>[^\W\d].*)")
_COUNT_LAST = re.compile(
    rf"(?P<name>.+?)(?:[ ,;:=|(\[]+(?:[x×*] ?)?|[x×])(?P<count>{_NUMBER})(?: ?{_TIMES})?[)\]]?", re.IGNORECASE
)
_BULLET = re.compile(r"^(?:>+ ?|[-–—+*] |[•◦▪‣·●○■→] ?|[-+*](?=[^\W\d])|\[[ xX]?\] )+")
# A spreadsheet's error, such as #REF!, is not one: its card would be dropped without a word.
_COMMENT = re.compile(r"//|~~|#(?!N/A|[A-Z/0]+[!?])")
_STRUCK_OUT = re.compile(r"~~.+?~~")
_NUMBERING = re.compile(r"(\d{1,3})[.)] (.+)")
_NOTE = re.compile(r" ?(?://|#|<-+|←| [-–—]+ ).*| ?[(\[{][^()\[\]{}]*[)\]}]$")
_DELIMITERS = "\t;|,"
_NAME_COLUMNS = ("card name", "cardname", "card", "cards", "name", "title")
_COUNT_COLUMNS = ("count", "qty", "quantity", "copies", "amount", "number", "num", "no", "n", "x", "#")
_HEADING_WORDS = {
    *(f"{kind}{plural}" for kind in CARD_TYPES for plural in ("", "s")),
    *("heroes", "armour", "equipment", "empire", "index", "architecture", "deck", "list", "decklist", "main"),
    *("card", "cards", "total", "subtotal", "grand", "sum", "tier", "other", "and", "in", "x"),
}


class Entry(NamedTuple):
    card: str | None  # None if the set has no such card
    name: str  # as typed
    count_text: str | None = None  # None if the line gives none
    doubt: Message | None = None  # why it cannot be read either way
    count_first: bool = True  # False if a title could end so, as in "Ash deck 2"
    aside: bool = False  # in a sideboard or the like, so not in the deck
    note: str = ""  # what followed the name and count


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text.replace("´", "'"))  # noqa: RUF001
    return " ".join(re.sub("[\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]", "", text).split())


def _cells(line: str, delimiter: str) -> list[str]:
    row = next(csv.reader([line.replace("\0", " ")], delimiter=delimiter, skipinitialspace=True), [])
    return [_tidy(cell) for cell in row]


def _is_number(cell: str) -> bool:
    return re.fullmatch(rf"'?[x×]? ?\+?{_NUMBER} ?[x×]?", cell) is not None


def _bare(cell: str) -> str:
    return cell.strip("'x×+ ")


class LineReader:
    """Reads one list's lines in order, since a spreadsheet's header says what the rows under it hold."""

    def __init__(self, cardset: CardSet) -> None:
        self._cards = {fold(name): name for name in cardset.cards}
        cultures = {card.culture for card in cardset.cards.values()}
        self._heading_words = _HEADING_WORDS | {word for name in cultures for word in fold(name).split()}
        self._columns: tuple[str, int, int] | None = None  # the delimiter, the name's and the count's
        self._resources = cardset.resources
        self._aside = self._begun = False
        self.odd_heading: str | None = None  # the last line, if it was a heading in words of its own

    def entries(self, line: str) -> list[Entry]:
        """No entry for a blank line, comment or heading."""
        self.odd_heading = None
        text = _tidy(line)
        is_title, self._begun = not self._begun and text.isalpha(), self._begun or bool(text)
        if is_title and not sections.is_side_note(text):
            return self._entries(line)  # a deck may be called "Reserves"
        if (sections.opens_side(text) or sections.opens_main(text)) and not self._typed(text).card:
            self._aside = sections.opens_side(text)
            return []
        label, colon, rest = text.partition(":")
        if colon and sections.opens_side(label) and not _COMMENT.match(text) and not self._typed(text).card:
            return [entry._replace(aside=True) for entry in self._entries(rest)]
        entries = self._entries(line)
        return [entry._replace(aside=True) for entry in entries] if self._aside else entries

    def _entries(self, line: str) -> list[Entry]:
        line = re.sub(r"^\s*```[a-z]*\s*$|`", "", line)
        text = _BULLET.sub("", re.sub(r"\*\*|__|\|\|", "", _tidy(line))).strip('" ')
        if "~~" in text and _is_number(text := _STRUCK_OUT.sub("", text).strip()):
            return []
        if self._is_header(line) or not fold(text) or self._is_blank_row(line):
            return []
        if _COMMENT.match(text):
            self.odd_heading = text if sections.may_open_side(text) else None
            return []
        if entry := self._row(line):
            return [entry]
        entry = self._typed(text)
        if entry.card is None:
            if self._is_heading(text):
                self.odd_heading = None if self._only_heading_words(text) else text
                return []
            # "Emperor: Ysolde", or a whole list on one line.
            label, colon, rest = text.partition(":")
            rest = rest.strip() if colon and self._only_heading_words(label) else text
            parts = [self._typed(part) for part in re.split(r" ?[,;] ?(?=\d+ ?x? ?[^\W\d])", rest)]
            if any(part.card for part in parts) or rest != text:
                return parts
            return [self._loose_row(line) or entry]
        return [entry]

    def _card(self, name: str) -> str | None:
        card = self._cards.get(fold(name))
        # Folding drops punctuation, and "Quarry (golem food)" is a note, not a longer name.
        return card if card and all(mark in card or mark not in name for mark in ("(", "[", "//")) else None

    def _typed(self, text: str) -> Entry:
        if (numbered := _NUMBERING.fullmatch(text)) and not self._card(text):
            entry = self._typed_plainly(numbered[2])
            if entry.card and entry.count_text is None and numbered[1] != "1":
                doubt = msg(
                    "{number} could be a count or mere numbering. Write a count as {number}x.",
                    number=numbered[1],
                )
                return entry._replace(doubt=doubt)
            return entry
        return self._typed_plainly(text)

    def _typed_plainly(self, text: str) -> Entry:
        """The first reading that names a card, with as little as possible taken for a note."""
        versions = [text]
        while len(versions) < 4 and (shorter := _without_note(versions[-1])):
            versions.append(shorter)
        for version in versions:
            for name, count in _readings(version):
                if card := self._card(name):
                    return self._with_note(Entry(card, name, count, note=text[len(version) :].strip()))
        counted = (found for version in reversed(versions) if (found := _counted(version)))
        return next(counted, Entry(None, versions[-1]))

    def _with_note(self, entry: Entry) -> Entry:
        entry = entry._replace(aside=sections.is_side_note(entry.note))
        if entry.count_text is not None or not entry.note:
            return entry
        count, unclear = sections.count_in_note(entry.note, self._resources)
        doubt = msg("The note may hold a count. Put the count first, as in: 2 {card}.", card=entry.card or "")
        if count:
            return entry._replace(count_text=count, note="")
        return entry._replace(doubt=doubt if unclear else None)

    def _only_heading_words(self, text: str) -> bool:
        words = [word for word in fold(text).split() if not word.isdecimal()]
        return bool(words) and set(words) <= self._heading_words

    def _is_heading(self, text: str) -> bool:
        decorated = text.endswith(":") or re.fullmatch(r"(==|--|\[).*(==|--|\])", text)
        return self._only_heading_words(text) or bool(decorated and not text[0].isdecimal())

    def _is_header(self, line: str) -> bool:
        for delimiter in (each for each in _DELIMITERS if each in line):
            cells = [fold(cell) for cell in _cells(line, delimiter)]
            name, count = _column(cells, _NAME_COLUMNS), _column(cells, _COUNT_COLUMNS)
            if name is not None and count is not None:
                self._columns = delimiter, name, count
                return True
        return False

    def _is_blank_row(self, line: str) -> bool:
        """A spreadsheet's row with neither a name nor a count, and no card in its other columns."""
        if self._columns is None:
            return False
        delimiter, *wanted = self._columns
        cells = _cells(line, delimiter)
        empty = len(cells) > max(wanted) and not any(cells[at] for at in wanted)
        return empty and not any(self._typed(cell).card for cell in cells if cell)

    def _row(self, line: str) -> Entry | None:
        if self._columns is None:
            return None
        delimiter, name_at, count_at = self._columns
        cells = _cells(line, delimiter)
        if len(cells) <= max(name_at, count_at):
            return None
        name, count = cells[name_at], cells[count_at]
        card = self._card(name)
        if card is None and (self._only_heading_words(name) or self._typed(_tidy(line)).card):
            return None  # a total, or a name with an unquoted comma
        if card is None and not (name and _is_number(count)):
            return None
        return Entry(card, name, _bare(count) if _is_number(count) else count, aside=self._is_aside(cells))

    def _is_aside(self, cells: Iterable[str]) -> bool:
        return any(sections.is_side_label(cell) and not self._card(cell) for cell in cells)

    def _loose_row(self, line: str) -> Entry | None:
        """A row with more columns than two, and no header to say which is which."""
        for delimiter in (each for each in _DELIMITERS if each in line):
            cells = _cells(line, delimiter)
            cards = [card for cell in cells if (card := self._card(cell))]
            numbers = [_bare(cell) for cell in cells if _is_number(cell)]
            if len(cards) > 1:
                return Entry(
                    cards[0], cards[0], None, msg("This names several cards. Give each a line of its own.")
                )
            if cards and numbers:
                # Translators: the headings Count and Card stay in English.
                doubt = msg("Several numbers could be the count. Head the columns Count and Card.")
                entry = Entry(cards[0], cards[0], numbers[0], doubt if len(numbers) > 1 else None)
                return entry._replace(aside=self._is_aside(cells))
        return None


def _column(cells: list[str], headings: Iterable[str]) -> int | None:
    return next((cells.index(heading) for heading in headings if heading in cells), None)


def _without_note(text: str) -> str | None:
    shorter = _NOTE.sub("", text, count=1).strip()
    return shorter if shorter != text else None


def _readings(text: str) -> Iterator[tuple[str, str | None]]:
    """Each way to see a name and a count in it. A name may have a number of its own."""
    text = text.strip('|,;" ')
    if not re.match(r"[-−]\d", text):
        yield text, None
    for pattern in (_COUNT_FIRST, _COUNT_JOINED, _COUNT_LAST):
        if found := pattern.fullmatch(text):
            yield found["name"], found["count"]
    word, _, name = text.partition(" ")
    if name and (count := in_figures(word.lower())) != word.lower():
        yield name, count


def _counted(text: str) -> Entry | None:
    """The likeliest reading of a line that names no card."""
    # "Two Towers" may well be a title.
    found = next(((name, count) for name, count in _readings(text) if count and count in text), None)
    if found is None:
        return None
    name, count = found
    return Entry(None, name.strip('" '), count, count_first=re.search(r"[^\W\d]\w* v?\d+$", text) is None)
