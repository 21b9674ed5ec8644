"""The answers of /rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cogs.core.request import Request
from cogs.core.widgets import MENU_SIZE, Row, Screen, button, control_id, rows_of
from engine.errors import quoted
from engine.games import GAMES
from engine.language import ENGLISH
from render import table_topics
from render.games import PRESENTERS
from render.markdown import plain
from render.topics import Term, meant, nearest, terms_of

_MOST_BUTTONS = 5


@dataclass
class _Rulebook:
    """The topics of one game, or of all, with those of any table."""

    topics: dict[str, Mapping[str, str]]  # by game

    def __post_init__(self) -> None:
        self.terms = [
            term
            for game, own in self.topics.items()
            for term in terms_of(game, own, PRESENTERS[game](ENGLISH).glossary)
        ]
        self.terms += terms_of("", table_topics.TOPICS, table_topics.GLOSSARY)

    def label(self, term: Term) -> str:
        """Among several games, a topic says which it is of."""
        several = len(self.topics) > 1
        return f"{term.title} ({GAMES[term.game].title})" if term.game and several else term.title

    def meant(self, typed: str) -> list[Term]:
        """A label from autocomplete is that topic alone."""
        labelled = (term for term in self.terms if self.label(term) == typed)
        chosen = next(labelled, None) if typed.endswith(")") else None
        return [chosen] if chosen else meant(typed, self.terms)

    def summaries(self) -> list[Term]:
        return [Term("", game, next(iter(own))) for game, own in self.topics.items()]

    def buttons(self, terms: list[Term]) -> list[Row]:
        return rows_of(
            button(self.label(term), control_id("rule", 0, term.game, term.title))
            for term in terms[:_MOST_BUTTONS]
        )

    def page(self, term: Term, others: list[Term]) -> Screen:
        text = self.topics.get(term.game, table_topics.TOPICS)[term.title]
        heading = "" if text.startswith("#") else f"**{plain(self.label(term))}**"
        return Screen(heading, self.buttons(others), details=text)


async def suggestions(request: Request, typed: str, game: str | None) -> Iterator[tuple[str, str]]:
    """Autocomplete's labels and values. A label names the word that led to its topic."""
    book = await _rulebook(request, game)
    found = ((term.word, book.label(term)) for term in nearest(typed, book.terms)[:MENU_SIZE])
    return ((label if word in label else f"{word} · {label}", label) for word, label in found)


async def _rulebook(request: Request, game: str | None, every_game: bool = False) -> _Rulebook:
    """This table's rules, where it has the game in question, or else the server's defaults."""
    seen = await request.view_table_here()
    if seen and not every_game and game in (None, seen.table.game):
        return _Rulebook({seen.table.game: seen.presenter.topics(seen.options, seen.view)})
    defaults = (await request.club.server(request.who.guild_id)).options
    names = [game] if game else GAMES
    return _Rulebook({name: PRESENTERS[name](ENGLISH).topics(defaults.get(name, {}), None) for name in names})


async def look_up(request: Request, typed: str, game: str | None) -> None:
    await request.defer()
    book = await _rulebook(request, game)
    found = book.meant(typed) if typed else book.summaries()
    if not found:
        await request.reply(await _not_found(request, typed, book))
    elif typed and len({term.game for term in found} - {""}) > 1:
        await request.reply(
            Screen("More than one game has that word. Which do you mean?", book.buttons(found))
        )
    else:
        await request.reply(book.page(found[0], found[1:]))


async def _not_found(request: Request, typed: str, book: _Rulebook) -> Screen:
    word = plain(quoted(typed))
    every = await _rulebook(request, None, every_game=True)
    elsewhere = [term for term in every.meant(typed) if term.game not in book.topics]
    if rows := [*every.buttons(elsewhere), *book.buttons(nearest(typed, book.terms))]:
        return Screen(f"I have no rule about {word} here. Did you mean one of these?", rows)
    return Screen(
        f"I have no rule about {word}. The `topic` option lists what there is, or you can start here.",
        book.buttons(book.summaries()),
    )


async def show_chosen(request: Request) -> None:
    await request.defer()
    game, title = request.args[0], "|".join(request.args[1:])
    book = await _rulebook(request, game or None)
    if title in book.topics.get(game, table_topics.TOPICS):
        await request.reply(book.page(Term(title, game, title), []))
    else:  # a card of a table that has since closed
        await request.reply(await _not_found(request, title, book))
