"""The answers of /rules."""

from collections.abc import Mapping

from cogs.core.request import Request
from cogs.core.widgets import MENU_SIZE, Row, Screen, button, control_id, rows_of
from engine.errors import quoted
from engine.games import GAMES
from engine.language import ENGLISH, Language
from render import table_topics
from render.games import PRESENTERS
from render.markdown import plain
from render.topics import Term, Topics, meant, nearest, terms_of, worded

_MOST_BUTTONS = 5


class _Rulebook:
    """The topics of one game, or of all, with those of any table."""

    def __init__(self, games: Mapping[str, Topics], lang: Language) -> None:
        self.games, self.lang = games, lang
        self.terms = [
            term
            for game, own in games.items()
            for term in terms_of(game, own, PRESENTERS[game](lang).glossary, lang)
        ]
        self.terms += terms_of("", table_topics.TOPICS, table_topics.GLOSSARY, lang)
        self._topics = {**games, "": table_topics.TOPICS}
        self.titles = {(game, str(title)): title for game, own in self._topics.items() for title in own}

    def label(self, term: Term, lang: Language) -> str:
        """Among several games, a topic says which it is of."""
        title = lang.show(self.titles[term.game, term.topic])
        return f"{title} ({GAMES[term.game].title})" if term.game and len(self.games) > 1 else title

    def meant(self, typed: str) -> list[Term]:
        """A value from autocomplete is that topic alone, or else comes first."""
        found = meant(typed, self.terms)
        if typed.endswith(")"):
            return [term for term in self.terms if self.label(term, ENGLISH) == typed][:1] or found
        return sorted(found, key=lambda term: term.topic != typed)

    def summaries(self) -> list[Term]:
        return [Term("", game, str(next(iter(own)))) for game, own in self.games.items()]

    def buttons(self, terms: list[Term]) -> list[Row]:
        return rows_of(
            button(self.label(term, self.lang), control_id("rule", 0, term.game, term.topic))
            for term in terms[:_MOST_BUTTONS]
        )

    def page(self, term: Term, others: list[Term]) -> Screen:
        text = worded(self._topics[term.game][self.titles[term.game, term.topic]], self.lang)
        heading = "" if text.startswith("#") else f"**{plain(self.label(term, self.lang))}**"
        return Screen(heading, self.buttons(others), details=text)


async def suggestions(request: Request, typed: str, game: str | None) -> list[tuple[str, str]]:
    """Autocomplete's labels and values. A label names the word that led to its topic."""
    book, offers = await _rulebook(request, game), []
    for term in nearest(typed, book.terms)[:MENU_SIZE]:
        label = book.label(term, book.lang)
        offers.append((label if term.word in label else f"{term.word} · {label}", book.label(term, ENGLISH)))
    return offers


async def _rulebook(request: Request, game: str | None, every_game: bool = False) -> _Rulebook:
    """This table's rules, where it has the game in question, or else the server's defaults."""
    seen, lang = await request.view_table_here(), request.lang
    if seen and not every_game and game in (None, seen.table.game):
        return _Rulebook({seen.table.game: seen.presenter.topics(seen.options, seen.view)}, lang)
    defaults = (await request.club.server(request.who.guild_id)).options
    names = [game] if game else GAMES
    return _Rulebook(
        {name: PRESENTERS[name](lang).topics(defaults.get(name, {}), None) for name in names}, lang
    )


async def look_up(request: Request, typed: str, game: str | None) -> None:
    request.defer_if_slow()
    book, lang = await _rulebook(request, game), request.lang
    found = book.meant(typed) if typed else book.summaries()
    if not found:
        await request.reply(await _not_found(request, typed, book))
    elif typed and len({term.game for term in found} - {""}) > 1:
        await request.reply(
            Screen(lang.say("More than one game has that word. Which do you mean?"), book.buttons(found))
        )
    else:
        await request.reply(book.page(found[0], found[1:]))


async def _not_found(request: Request, typed: str, book: _Rulebook) -> Screen:
    word, lang = plain(quoted(typed)), request.lang
    every = await _rulebook(request, None, every_game=True)
    elsewhere = [term for term in every.meant(typed) if term.game and term.game not in book.games]
    if rows := [*every.buttons(elsewhere), *book.buttons(nearest(typed, book.terms))]:
        return Screen(
            lang.say("I have no rule about {word} here. Did you mean one of these?", word=word), rows
        )
    return Screen(
        lang.say(
            "I have no rule about {word}. The `topic` option lists what there is, or you can start here.",
            word=word,
        ),
        book.buttons(book.summaries()),
    )


async def show_chosen(request: Request) -> None:
    request.defer_if_slow()
    game, title = request.args[0], "|".join(request.args[1:])
    book = await _rulebook(request, game or None)
    if (game, title) in book.titles:
        await request.reply(book.page(Term(title, game, title), []))
    else:  # a card of a table that has since closed
        await request.reply(await _not_found(request, title, book))
