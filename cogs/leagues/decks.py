"""Registering a deck for a season."""

from typing import Any

from club.leagues import signup
from club.leagues.league import League
from club.people import decks
from club.store.decks import key
from cogs.core.request import Handler, Request
from cogs.core.widgets import MENU_SIZE, Screen, menu, option
from cogs.games import DISCORD_GAMES
from cogs.leagues.controls import change, league_id, view_season
from cogs.leagues.wording import title
from engine.errors import Refusal, quoted
from engine.language import Language
from engine.messages import msg
from render.markdown import plain

_STARTER = "{} (starter)"  # its value in a menu, which tells it from a deck of one's own with that name


def _starter_label(name: str, lang: Language) -> str:
    # Translators: a ready-made deck.
    return lang.say("{deck} (starter)", deck=name)


async def deck_screen(request: Request, league: League, notice: str = "") -> Screen:
    season, lang = league.season, request.lang
    entrant = signup.require_entered(season, request.who.id, request.who)
    chosen_deck = entrant.chosen_deck
    name = (
        f"**{plain(chosen_deck if isinstance(chosen_deck, str) else chosen_deck['name'])}**"
        if chosen_deck
        else ""
    )
    if season.deck_locked(entrant):
        return Screen(
            lang.say(
                "Your deck for {season} is {deck}. It is locked until the season ends.",
                season=title(season),
                deck=name,
            )
        )
    text = (
        lang.say(
            "Your deck is {deck}, as it was when you registered it: after editing it, register it again.",
            deck=name,
        )
        if chosen_deck
        else lang.say("You have no deck registered, so you would be dealt a starter.")
    )
    own = {saved.name: saved.name for saved in await decks.decks_of(request.club, request.who.id)}
    starters = {_STARTER.format(name): _starter_label(name, lang) for name in season.terms.stock}
    offers = [option(label, value) for value, label in (own | starters).items()]
    rows = [
        menu(
            lang.say("Register a deck"),
            league_id("deck", season.id, start),
            offers[start : start + MENU_SIZE],
        )
        for start in range(0, min(len(offers), 5 * MENU_SIZE), MENU_SIZE)
    ]
    locks = lang.say("It locks when you are first seated.")
    return Screen(f"{notice}\n{text} {locks}".strip(), rows)


async def deck(request: Request) -> None:
    """Register the deck that is named in the request's values, or else show the choice."""
    league = await view_season(request)
    if not league.season.terms.stock:
        raise Refusal(msg("That season's game has no decks to register."))
    signup.require_entered(league.season, request.who.id, request.who)
    if request.values:
        chosen_deck = await _chosen_deck(request, league, request.values[0])
        async with change(request) as league:
            signup.register(league, request.who, chosen_deck)
    notice = request.lang.say("✅ Registered.") if request.values else ""
    await request.reply(await deck_screen(request, league, notice))


async def _chosen_deck(request: Request, league: League, name: str) -> Any:
    """One of the person's decks, or else a starter, as a seat would bring it."""
    saved = decks.named(await decks.decks_of(request.club, request.who.id), name)
    if saved is None:
        for starter in league.season.terms.stock:
            if key(name) in map(
                key, (starter, _STARTER.format(starter), _starter_label(starter, request.lang))
            ):
                return starter
        raise Refusal(
            msg("You have no deck called {name}. `/league deck` lists the choice.", name=quoted(name))
        )
    return await DISCORD_GAMES[league.season.terms.game].league.deck(saved, league.options)


HANDLERS: dict[str, Handler] = {"deck": deck}
