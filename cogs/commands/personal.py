"""A person's own commands: /games, /settings and /away."""

import asyncio
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice

from club.people import settings
from club.people.inbox import inbox
from club.people.person import BoardShape, DirectMessages, Person, PingStyle
from club.timing.reading import dates
from club.timing.reading.quiet_hours import quiet_label, read_quiet
from club.timing.reading.zones import read_zone, suggest_zones
from club.timing.schedule import away_until
from cogs.commands import hours
from cogs.commands.inbox import inbox_screen
from cogs.core.cog import BaseCog, choices
from cogs.core.languages import answer_in
from cogs.core.localising import choices_of, slash
from cogs.core.phrases import moment
from cogs.core.request import Handler, Request
from cogs.core.widgets import control_id
from engine.errors import Question
from engine.language import LANGUAGES, Language
from engine.messages import Message, msg

PINGS: dict[PingStyle, Message] = {
    "mention": msg("Mention me"),
    "silent": msg("Mention me silently, with no push notification"),
    "none": msg("No turn pings, only deadline reminders"),
}
DMS: dict[DirectMessages, Message] = {
    "off": msg("No DMs"),
    "turn": msg("A DM for each turn, in place of the ping"),
    "digest": msg("One DM a day, in place of turn pings"),
}
SHAPES: dict[BoardShape, Message] = {"tall": msg("Tall, for phones"), "wide": msg("Wide, for computers")}
OWN_SHAPES = {**{str(key): label for key, label in SHAPES.items()}, "server": msg("As the server has them")}
LANGUAGE_NAMES = {code: each.name for code, each in LANGUAGES.items()}
_OWN_LANGUAGES: dict[str, Message | str] = {"discord": msg("As Discord"), **LANGUAGE_NAMES}
_ALSO_IN_DMS = app_commands.allowed_contexts(guilds=True, dms=True)


class Personal(BaseCog):
    @app_commands.command(description=slash("Your games, the most urgent first"))
    @_ALSO_IN_DMS
    async def games(self, interaction: discord.Interaction) -> None:
        await _show_games(self.request(interaction))

    @app_commands.command(
        description=slash("Your language, time zone, quiet hours, pings, text mode and board shape")
    )
    @app_commands.describe(
        timezone=slash("A city, such as Berlin or Portland, Oregon; a zone; or an offset, such as UTC+2"),
        # Translators: `off` is typed as it is.
        quiet_hours=slash("No pings, and your clocks stop: 22-7, 10pm-6:30am, or off"),
        ping=slash("How to tell you that it is your turn"),
        dm=slash("For games that are not live. If your DMs are closed, you are pinged in the channel"),
        text_mode=slash("Show the table as text instead of pictures in your private replies"),
        board=slash("The shape of the boards that only you see, such as /board's"),
        language=slash("The language of your private replies and DMs"),
    )
    @app_commands.choices(
        ping=choices_of(PINGS),
        dm=choices_of(DMS),
        board=choices_of(OWN_SHAPES),
        language=choices_of(_OWN_LANGUAGES),
    )
    @_ALSO_IN_DMS
    async def settings(
        self,
        interaction: discord.Interaction,
        timezone: str | None = None,
        quiet_hours: str | None = None,
        ping: str | None = None,
        dm: str | None = None,
        text_mode: bool | None = None,
        board: str | None = None,
        language: str | None = None,
    ) -> None:
        await _change_settings(
            self.request(interaction), timezone, quiet_hours, ping, dm, text_mode, board, language
        )

    @settings.autocomplete("timezone")
    async def _zones(self, interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        return choices(await asyncio.to_thread(suggest_zones, text))

    @app_commands.command(description=slash("Stop your clocks for a while, in all your games"))
    # Translators: the examples must be read (see "typed date"), and `off` is typed as it is.
    @app_commands.describe(
        length=slash("Such as 5 days, 2 weeks, until Monday or until Jan 5; off if you are back")
    )
    @_ALSO_IN_DMS
    async def away(self, interaction: discord.Interaction, length: str | None = None) -> None:
        await _change_away(self.request(interaction), length)


async def _change_settings(
    request: Request,
    zone: str | None,
    quiet: str | None,
    ping: str | None,
    dm: str | None,
    text_mode: bool | None,
    board: str | None,
    language: str | None,
) -> None:
    """A question changes nothing yet: each of its buttons carries all that was given."""
    request.defer_if_slow()

    def control(zone: str | None, quiet: str | None) -> str:
        given = zone, quiet, ping, dm, None if text_mode is None else int(text_mode), board, language
        return control_id("settings", 0, *("" if value is None else value for value in given))

    unclear = None
    try:
        if quiet is not None:
            span = read_quiet(quiet)
            quiet = quiet_label(span) if span else "off"
    except Question as question:
        unclear = question
    try:
        if zone is not None:
            zone = await asyncio.to_thread(read_zone, zone) or "off"
    except Question as question:
        ask = hours.zone_question(
            zone or "", question, lambda one: control(one, quiet), request.club.now(), request.lang
        )
        await request.reply(ask)
        return
    if unclear:
        await request.reply(hours.quiet_question(quiet or "", unclear, partial(control, zone), request.lang))
        return
    async with settings.changing_person(request.club, request.who.id) as person:
        person.locale = request.who.locale  # an invitation may reach them before they have played
        settings.set_hours(person, zone, quiet)
        person.ping = next((key for key in PINGS if key == ping), person.ping)
        person.dm = next((key for key in DMS if key == dm), person.dm)
        person.text_mode = person.text_mode if text_mode is None else text_mode
        if board is not None:
            person.board_shape = next((key for key in SHAPES if key == board), None)
        if language is not None:
            person.language = language if language in LANGUAGES else None
    request.services.digests.wake()
    answer_in(request.interaction, person.language)
    await request.tell(_settings_text(person, request.club.now(), request.lang))


async def _settings_answered(request: Request) -> None:
    # A button of an earlier release has no language.
    zone, quiet, ping, dm, text_mode, board, language = [*(each or None for each in request.args), None][:7]
    await _change_settings(
        request, zone, quiet, ping, dm, None if text_mode is None else text_mode == "1", board, language
    )


async def _change_away(request: Request, typed: str | None) -> None:
    request.defer_if_slow()
    if typed is not None:
        await dates.load()
    now, lang = request.club.now(), request.lang
    try:
        async with settings.changing_person(request.club, request.who.id) as person:
            if typed is not None:
                settings.set_away(person, typed, now, lang)
    except Question as question:
        await request.reply(hours.away_question(typed or "", question, partial(control_id, "away", 0), lang))
        return
    lines = [hours.away_text(person, now, lang)]
    if typed is not None and person.zone is None and away_until(person, now):
        lines.append(lang.say("-# Dates are read in UTC until you give `/settings` your time zone."))
    await request.tell("\n".join(lines))


async def _away_answered(request: Request) -> None:
    await _change_away(request, request.args[0])


def _settings_text(person: Person, now: float, lang: Language) -> str:
    dms = DMS[person.dm]
    lines = [
        lang.say(
            "**Language:** {choice}", choice=_OWN_LANGUAGES.get(person.language or "discord", lang.name)
        ),
        *hours.zone_lines(person, now, lang),
        hours.quiet_line(person, lang),
        lang.say("**Pings:** {choice}", choice=PINGS[person.ping]),
        lang.say("**DMs:** {choice} (next {time})", choice=dms, time=moment(person.digest_at, "f"))
        if person.digest_at
        else lang.say("**DMs:** {choice}", choice=dms),
        lang.say("**Text mode:** on") if person.text_mode else lang.say("**Text mode:** off"),
        lang.say("**Your boards:** {choice}", choice=OWN_SHAPES[person.board_shape or "server"]),
        hours.away_text(person, now, lang),
    ]
    return "\n".join(lines)


async def _show_games(request: Request) -> None:
    request.defer_if_slow()
    items = await inbox(request.club, request.who.id, lang=request.lang)
    page = request.number(0) if request.args else 0
    await request.reply(inbox_screen(items, request.lang.say("Your games"), page, request.lang))


HANDLERS: dict[str, Handler] = {"games": _show_games, "settings": _settings_answered, "away": _away_answered}
