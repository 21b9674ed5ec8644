"""The messages that a season posts by itself."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from club.leagues.disputes import Ruling
from club.leagues.honours import champion as champion_of
from club.leagues.league import League
from club.leagues.notices import (
    Act,
    Acted,
    Card,
    Crowned,
    GameOver,
    Notice,
    Ping,
    PingReason,
    Reported,
    RoundOver,
    Ruled,
    Started,
)
from club.leagues.season import Fixture
from club.leagues.standings import Standing
from cogs.core.phrases import mentions
from cogs.core.widgets import PRIMARY, Row, Screen
from cogs.leagues.acts import act_text
from cogs.leagues.bracket import bracket_screen
from cogs.leagues.controls import league_button
from cogs.leagues.reports import game_screen
from cogs.leagues.signup import card
from cogs.leagues.standings import standings_screen, table_lines
from cogs.leagues.terms_text import date_lines
from cogs.leagues.wording import named, next_step, result_lines, title
from engine.language import Language
from engine.messages import Mention, Message, Moment, msg
from render.leagues.standings import figure
from render.markdown import pages

_A_TABLE = 6  # players
# By how far the round is from the end.
_BEGINS = {1: msg("The final begins."), 2: msg("The semi-finals begin."), 3: msg("The quarter-finals begin.")}
_OVER = {
    1: msg("The final is over."),
    2: msg("The semi-finals are over."),
    3: msg("The quarter-finals are over."),
}


class SeasonMessage(NamedTuple):
    screen: Screen
    users: tuple[int, ...] = ()  # to ping
    role: int | None = None


def season_message(league: League, notice: Notice) -> SeasonMessage | None:
    """None if there is no longer anything to say. Call it from a thread."""
    match notice:
        case Card():
            return SeasonMessage(card(league))
        case Started(first, last):
            return SeasonMessage(_started(league, first, last))
        case Ping(reason, users):
            return SeasonMessage(_ping(league, reason, users), users)
        case GameOver(number):
            return SeasonMessage(_result(league, number))
        case RoundOver(number):
            return _round_over(league, number)
        case Acted(act):
            return _acted(league, act)
        case Reported(number, report_number):
            return _reported(league, number, report_number)
        case Ruled(act):
            flagged = league.lang.say("You flagged a game in {season}.", season=title(league.season))
            return SeasonMessage(Screen(f"{flagged}\n{act_text(league, act, public=True)}"))
        case Crowned():
            return _crowned(league)


def _addressed(users: Sequence[int], text: str, role: int | None = None) -> str:
    """A push notification shows only the start of a message, which a crowd's names would fill."""
    called = f"{mentions(users)} <@&{role}>" if role else mentions(users)
    return (f"{text}\n{called}" if len(users) > _A_TABLE else f"{called}\n{text}").strip()


def _stage_of(league: League, number: int) -> int:
    """How far that round is from the end of the final or knockout, or 0."""
    return max((f.stage or f.final for f in league.season.fixtures if f.round == number), default=0)


def _started(league: League, first: int, last: int) -> Screen:
    season, stage, lang = league.season, _stage_of(league, first), league.lang
    if stage in _BEGINS:
        begins = lang.show(_BEGINS[stage])
    elif first == last:
        begins = lang.say("Round {number} begins.", number=first)
    else:
        begins = lang.say("Rounds {first} to {last} begin.", first=first, last=last)
    heading = f"🎲 {title(season)} · {begins} "
    if season.terms.in_person:
        lines = table_lines(
            league, [fixture for fixture in season.fixtures if first <= fixture.round <= last]
        )
        text = heading + lang.say("The first player listed for a table starts its game.")
        row: Row = [
            league_button(lang.say("Report a result"), "games", season.id, style=PRIMARY),
            league_button(lang.say("My tables"), "tables", season.id),
        ]
        return Screen(text, [row], details=next(iter(pages(lines, 3000)), ""))
    text = heading + lang.say("Each game has a thread, to which I add its players.")
    tables = league_button(lang.say("My tables"), "tables", season.id, style=PRIMARY)
    return Screen(text, [[tables]], bracket_screen(league).picture if stage and season.seeds else None)


def _reported(league: League, number: int, report_number: int) -> SeasonMessage | None:
    fixture = league.season.fixture(number)
    if fixture is None or fixture.report is None or fixture.report.number != report_number:
        return None
    screen, others = (
        game_screen(league, fixture),
        [user for user in fixture.players if user != fixture.report.by],
    )
    screen.text = _addressed(others, screen.text)
    return SeasonMessage(screen, tuple(others))


def _call(league: League, reason: PingReason) -> tuple[Message, Message | None]:
    """What a ping says, and the label of its button to join."""
    here = msg("I'm here")
    match reason:
        case "check-in":
            return msg("✋ Check-in is open. Only those who press **Check in** will be seated."), msg(
                "Check in"
            )
        case "unchecked" if league.season.takes_latecomers:
            return msg("You missed check-in. Press **I'm here** to play from the next round."), here
        case "unchecked":
            return msg("You did not check in, so the season has started without you."), None
        case "absent":
            return msg("You did not finish your game, so you sit out until you press **I'm here**."), here
        case "invited":
            return msg("You were in the last season. Sign-up for this one is open."), msg("Join")
        case "bye":
            return msg("You have a bye, so there is no game for you in this round."), None
    at = league.date(reason)
    # Translators: in place of a time such as "in 2 days".
    time = Moment(at) if at else msg("soon")
    match reason:
        case "closes":
            return msg("📅 Sign-up closes {time}.", time=time), msg("Join")
        case "starts":
            return msg(
                "📅 The season starts {time}. If you cannot play, `/league leave` now.", time=time
            ), None
    return msg(
        "📅 The season ends {time}. `/league dates` says what happens to games that are not over.", time=time
    ), None


def _ping(league: League, reason: PingReason, users: Sequence[int]) -> Screen:
    season, lang, (text, label) = league.season, league.lang, _call(league, reason)
    row: Row = [league_button(lang.show(label), "join", season.id, style=PRIMARY)] if label else []
    return Screen(_addressed(users, f"{title(season)} · {lang.show(text)}"), [row])


def _result(league: League, number: int) -> Screen:
    season, fixture = league.season, league.season.fixture(number)
    outcome = league.outcome(fixture) if fixture else None
    assert fixture is not None and outcome is not None
    lines = [f"🏁 {title(season)} · {league.label(fixture)}", *result_lines(league, fixture, outcome)]
    return Screen("\n".join(lines), [_game_row(league, fixture)])


def _game_row(league: League, fixture: Fixture) -> Row:
    lang = league.lang
    return [
        league_button(lang.say("Standings"), "standings", league.season.id),
        league_button(lang.say("Flag this game"), "ask-flag", league.season.id, fixture.id),
    ]


def _for_organisers(league: League, screen: Screen) -> SeasonMessage:
    role, organiser = league.organiser_role, league.season.organiser
    screen.text = _addressed([organiser], screen.text, role)
    return SeasonMessage(screen, (organiser,), role)


def _round_over(league: League, number: int) -> SeasonMessage:
    season, stage = league.season, _stage_of(league, number)
    screen = bracket_screen(league) if stage and season.seeds else standings_screen(league)
    over = league.lang.show(_OVER.get(stage) or msg("Round {number} is over.", number=number))
    screen.text += f"\n{over}" if league.stage == "playing" else f"\n{over} {next_step(league)}"
    live = season.terms.pace.kind == "live"
    waits = league.stage in ("swiss", "final", "knockout", "finish") or (league.stage == "start" and live)
    by_itself = season.terms.rest is not None and not season.held_up_by
    return _for_organisers(league, screen) if waits and not by_itself else SeasonMessage(screen)


def _acted(league: League, act: Act) -> SeasonMessage:
    season, lang = league.season, league.lang
    screen = Screen(f"{title(season)} · {act_text(league, act, public=True)}")
    if act.deed == "flagged":
        screen.rows = [[league_button(lang.say_as("a dispute", "Review"), "review", season.id, act.fixture)]]
        return _for_organisers(league, screen)
    if act.deed == "dated":
        screen.text = "\n".join([screen.text, *date_lines(league)])
    if act.deed in ("stalled", "unconfirmed"):
        screen.rows = [[league_button(lang.say("See which"), "status", season.id)]]
    if act.deed in ("unstartable", "unseatable", "stalled", "unconfirmed"):
        return _for_organisers(league, screen)
    if act.deed == "absent":
        screen.rows = [[league_button(lang.say("Drop the player"), "leave", season.id, act.user)]]
        return _for_organisers(league, screen)
    if act.deed == "called" and season.status == "running":
        screen.text += " " + lang.say("`/games` lists any games that you have taken over.")
    if act.deed == "reseated":
        screen.rows = [[league_button(lang.say("My tables"), "tables", season.id)]]
    if act.deed in ("amended", "voided", "replayed"):
        screen.rows = [[league_button(lang.say("Standings"), "standings", season.id)]]
    if act.deed in (*get_args(Ruling), "deferred") and (fixture := season.fixture(act.fixture or 0)):
        screen.text = _addressed(fixture.players, screen.text)
        return SeasonMessage(screen, tuple(fixture.players))
    return SeasonMessage(screen, (act.user,) if act.deed in ("called", "added") and act.user else ())


def _champion_line(champion: Standing, lang: Language) -> str:
    player = Mention(champion.user)
    if champion.final == 1:
        return lang.say("## 🏆 {player} is champion, by winning the final", player=player)
    if champion.reached or champion.final:  # the final was never played, or its winner has left
        return lang.say("## 🏆 {player} is champion, as the best placed of those still in", player=player)
    points = figure(float(champion.points), lang)
    return lang.say("## 🏆 {player} is champion, with {points} points", player=player, points=points)


def _crowned(league: League) -> SeasonMessage:
    season, lang = league.season, league.lang
    screen = bracket_screen(league) if season.seeds else standings_screen(league)
    champion = champion_of(season, league.outcomes)
    if champion is None:
        return SeasonMessage(screen)
    lines = [_champion_line(champion, lang), screen.text]
    for division in range(2, season.terms.divisions + 1):
        winner = named(league, [row.user for row in league.standings(division)[:1]])
        lines.append(lang.say("Division {number} is won by {player}.", number=division, player=winner))
    if season.terms.stock:
        lines.append(lang.say("Game records are no longer withheld."))
    screen.text = "\n".join(lines)
    return SeasonMessage(screen, (champion.user,))


def greeting(league: League, fixture: Fixture) -> Screen:
    """The first message of a table's thread."""
    terms, lang = league.season.terms, league.lang
    lines = [
        f"{title(league.season)} · {league.label(fixture)}",
        lang.say("{players}, in seat order.", players=mentions(fixture.players)),
        lang.say("-# I record the result. A flag calls an organiser to this game."),
    ]
    if fixture.stage and terms.best_of > 1:
        lines.append(
            lang.say("-# It is the best of three. Any next game starts here, a minute after this one ends.")
        )
    if terms.time_limit:
        limit = lang.duration(terms.time_limit)
        lines.append(lang.say("-# You have {duration}. The computer then finishes the game.", duration=limit))
    if len(fixture.players) == 2 and not terms.first_edition:
        lines.append(lang.say("-# If your opponent goes missing, `/game claim` takes the win."))
    return Screen("\n".join(lines), [_game_row(league, fixture)])
