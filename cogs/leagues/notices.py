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
from club.leagues.season import Fixture, Occasion
from club.leagues.standings import Standing
from cogs.core.phrases import mentions, moment
from cogs.core.widgets import PRIMARY, Row, Screen
from cogs.leagues.bracket import bracket_screen
from cogs.leagues.controls import league_button
from cogs.leagues.reports import game_screen
from cogs.leagues.signup import card
from cogs.leagues.standings import standings_screen, table_lines
from cogs.leagues.terms_text import date_lines
from cogs.leagues.wording import act_text, named, next_step, result_lines, title
from render.leagues.standings import figure
from render.markdown import duration, pages

_A_TABLE = 6  # players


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
            return SeasonMessage(
                Screen(f"You flagged a game in {title(league.season)}.\n{act_text(league, act, public=True)}")
            )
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
    season, stage = league.season, _stage_of(league, first)
    begins = {1: "The final begins", 2: "The semi-finals begin", 3: "The quarter-finals begin"}.get(
        stage, f"Round {first} begins" if first == last else f"Rounds {first} to {last} begin"
    )
    if season.terms.in_person:
        lines = table_lines(
            league, [fixture for fixture in season.fixtures if first <= fixture.round <= last]
        )
        text = f"🎲 {title(season)} · {begins}. The first player listed for a table starts its game."
        row: Row = [
            league_button("Report a result", "games", season.id, style=PRIMARY),
            league_button("My tables", "tables", season.id),
        ]
        return Screen(text, [row], details=next(iter(pages(lines, 3000)), ""))
    text = f"🎲 {title(season)} · {begins}. Each game has a thread, to which I add its players."
    tables = league_button("My tables", "tables", season.id, style=PRIMARY)
    return Screen(text, [[tables]], bracket_screen(league).picture if stage and season.seeds else None)


def _date(league: League, occasion: Occasion) -> str:
    at = league.date(occasion)
    return moment(at) if at else "soon"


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


def _ping(league: League, reason: PingReason, users: Sequence[int]) -> Screen:
    season = league.season
    text, label = {
        "check-in": ("✋ Check-in is open. Only those who press **Check in** will be seated.", "Check in"),
        "unchecked": (
            (
                "You missed check-in. Press **I'm here** to play from the next round.",
                "I'm here",
            )
            if season.takes_latecomers
            else ("You did not check in, so the season has started without you.", None)
        ),
        "absent": (
            "You did not finish your game, so you sit out until you press **I'm here**.",
            "I'm here",
        ),
        "invited": ("You were in the last season. Sign-up for this one is open.", "Join"),
        "closes": (f"📅 Sign-up closes {_date(league, 'closes')}.", "Join"),
        "starts": (
            f"📅 The season starts {_date(league, 'starts')}. If you cannot play, `/league leave` now.",
            None,
        ),
        "ends": (
            f"📅 The season ends {_date(league, 'ends')}. "
            "`/league dates` says what happens to games that are not over.",
            None,
        ),
        "bye": ("You have a bye, so there is no game for you in this round.", None),
    }[reason]
    row: Row = [league_button(label, "join", season.id, style=PRIMARY)] if label else []
    return Screen(_addressed(users, f"{title(season)} · {text}"), [row])


def _result(league: League, number: int) -> Screen:
    season, fixture = league.season, league.season.fixture(number)
    outcome = league.outcome(fixture) if fixture else None
    assert fixture is not None and outcome is not None
    lines = [f"🏁 {title(season)} · {season.label(fixture)}", *result_lines(league, fixture, outcome)]
    return Screen("\n".join(lines), [_game_row(league, fixture)])


def _game_row(league: League, fixture: Fixture) -> Row:
    return [
        league_button("Standings", "standings", league.season.id),
        league_button("Flag this game", "ask-flag", league.season.id, fixture.id),
    ]


def _for_organisers(league: League, screen: Screen) -> SeasonMessage:
    role, organiser = league.organiser_role, league.season.organiser
    screen.text = _addressed([organiser], screen.text, role)
    return SeasonMessage(screen, (organiser,), role)


def _round_over(league: League, number: int) -> SeasonMessage:
    season, stage = league.season, _stage_of(league, number)
    screen = bracket_screen(league) if stage and season.seeds else standings_screen(league)
    over = {1: "The final is over.", 2: "The semi-finals are over.", 3: "The quarter-finals are over."}.get(
        stage, f"Round {number} is over."
    )
    screen.text += f"\n{over}" if league.stage == "playing" else f"\n{over} {next_step(league)}"
    live = season.terms.pace.kind == "live"
    waits = league.stage in ("swiss", "final", "knockout", "finish") or (league.stage == "start" and live)
    by_itself = season.terms.rest is not None and not season.held_up_by
    return _for_organisers(league, screen) if waits and not by_itself else SeasonMessage(screen)


def _acted(league: League, act: Act) -> SeasonMessage:
    season = league.season
    screen = Screen(f"{title(season)} · {act_text(league, act, public=True)}")
    if act.deed == "flagged":
        screen.rows = [[league_button("Review", "review", season.id, act.fixture)]]
        return _for_organisers(league, screen)
    if act.deed == "dated":
        screen.text = "\n".join([screen.text, *date_lines(league)])
    if act.deed in ("stalled", "unconfirmed"):
        screen.rows = [[league_button("See which", "status", season.id)]]
    if act.deed in ("unstartable", "unseatable", "stalled", "unconfirmed"):
        return _for_organisers(league, screen)
    if act.deed == "absent":
        screen.rows = [[league_button("Drop the player", "leave", season.id, act.user)]]
        return _for_organisers(league, screen)
    if act.deed == "called" and season.status == "running":
        screen.text += " `/games` lists any games that you have taken over."
    if act.deed == "reseated":
        screen.rows = [[league_button("My tables", "tables", season.id)]]
    if act.deed in ("amended", "voided", "replayed"):
        screen.rows = [[league_button("Standings", "standings", season.id)]]
    if act.deed in (*get_args(Ruling), "deferred") and (fixture := season.fixture(act.fixture or 0)):
        screen.text = _addressed(fixture.players, screen.text)
        return SeasonMessage(screen, tuple(fixture.players))
    return SeasonMessage(screen, (act.user,) if act.deed in ("called", "added") and act.user else ())


def _champion_line(champion: Standing) -> str:
    if champion.final == 1:
        return f"## 🏆 <@{champion.user}> is champion, by winning the final"
    if champion.reached or champion.final:  # the final was never played, or its winner has left
        return f"## 🏆 <@{champion.user}> is champion, as the best placed of those still in"
    return f"## 🏆 <@{champion.user}> is champion, with {figure(float(champion.points))} points"


def _crowned(league: League) -> SeasonMessage:
    season = league.season
    screen = bracket_screen(league) if season.seeds else standings_screen(league)
    champion = champion_of(season, league.outcomes)
    if champion is None:
        return SeasonMessage(screen)
    lines = [_champion_line(champion), screen.text]
    for division in range(2, season.terms.divisions + 1):
        winner = named(league, [row.user for row in league.standings(division)[:1]])
        lines.append(f"Division {division} is won by {winner}.")
    lines += ["Game records are no longer withheld."] * bool(season.terms.stock)
    screen.text = "\n".join(lines)
    return SeasonMessage(screen, (champion.user,))


def greeting(league: League, fixture: Fixture) -> Screen:
    """The first message of a table's thread."""
    season = league.season
    text = (
        f"{title(season)} · {season.label(fixture)}\n{mentions(fixture.players)}, in seat order.\n"
        "-# I record the result. A flag calls an organiser to this game."
    )
    if fixture.stage and season.terms.best_of > 1:
        text += "\n-# It is the best of three. Any next game starts here, a minute after this one ends."
    if season.terms.time_limit:
        text += f"\n-# You have {duration(season.terms.time_limit)}. The computer then finishes the game."
    if len(fixture.players) == 2 and not season.terms.first_edition:
        text += "\n-# If your opponent goes missing, `/game claim` takes the win."
    return Screen(text, [_game_row(league, fixture)])
