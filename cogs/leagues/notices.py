"""The messages that a season posts by itself."""

from typing import NamedTuple

from club.leagues.league import League
from club.leagues.notices import Act, Acted, Card, Crowned, GameOver, Notice, RoundOver, Started
from club.leagues.season import Fixture
from cogs.core.phrases import mentions
from cogs.core.widgets import PRIMARY, Row, Screen
from cogs.leagues.controls import league_button
from cogs.leagues.signup import card
from cogs.leagues.standings import standings_screen
from cogs.leagues.wording import act_text, named, next_step, result_lines, title
from render.leagues.standings import figure


class SeasonMessage(NamedTuple):
    screen: Screen
    users: tuple[int, ...] = ()  # to ping
    role: int | None = None


def season_message(league: League, notice: Notice) -> SeasonMessage:
    """Call it from a thread."""
    season = league.season
    match notice:
        case Card():
            return SeasonMessage(card(league))
        case Started(first, last):
            rounds = f"Round {first} begins" if first == last else f"Rounds {first} to {last} begin"
            begins = "The final begins" if season.final and season.final.round == first else rounds
            text = f"🎲 {title(season)} · {begins}. Each game has a thread, to which I add its players."
            return SeasonMessage(
                Screen(text, [[league_button("My tables", "tables", season.id, style=PRIMARY)]])
            )
        case GameOver(number):
            return SeasonMessage(_result(league, number))
        case RoundOver(number):
            return _round_over(league, number)
        case Acted(act):
            return _acted(league, act)
        case Crowned():
            return _crowned(league)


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
    screen.text += f" <@{organiser}>" + f" <@&{role}>" * bool(role)
    return SeasonMessage(screen, (organiser,), role)


def _round_over(league: League, number: int) -> SeasonMessage:
    season, screen = league.season, standings_screen(league)
    over = (
        "The final is over." if season.final and season.final.round == number else f"Round {number} is over."
    )
    screen.text += f"\n{over}" + f" {next_step(league)}" * (league.stage != "playing")
    live = season.terms.pace.kind == "live"
    if league.stage in ("swiss", "final", "finish") or (league.stage == "start" and live):
        return _for_organisers(league, screen)
    return SeasonMessage(screen)


def _acted(league: League, act: Act) -> SeasonMessage:
    season = league.season
    screen = Screen(f"{title(season)} · {act_text(league, act, public=True)}")
    if act.deed == "flagged":
        screen.rows = [[league_button("Review", "review", season.id, act.fixture)]]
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
    return SeasonMessage(screen, (act.user,) if act.deed == "called" and act.user else ())


def _crowned(league: League) -> SeasonMessage:
    season, screen = league.season, standings_screen(league)
    champion = next((row for row in league.standings() if not row.left), None)
    if champion is None:
        return SeasonMessage(screen)
    how = "by winning the final" if champion.final else f"with {figure(float(champion.points))} points"
    lines = [f"## 🏆 <@{champion.user}> is champion, {how}", screen.text]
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
    return Screen(text, [_game_row(league, fixture)])
