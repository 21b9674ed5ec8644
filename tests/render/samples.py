"""Pictures of leagues and reviews, for the tests of legibility and for the contact sheet."""

from itertools import count, islice

from club.leagues.seating.brackets import shape
from engine.language import ENGLISH
from engine.review.review import Reading, Review
from render.leagues.bracket import Column, Slot, bracket_picture
from render.leagues.pictures import rating_chart, standings_picture
from render.leagues.profile import Profile, Rated
from render.leagues.standings import Line, Sheet
from render.review.history import GameHistory
from render.review.picture import review_picture
from tests.engine.review.games import chronicled, costly
from tests.render.ethnos.samples import NAMES


def harsh_review(history):
    """Three mistakes for every seat, as close together and as late as can be."""
    timeline, seats = history.timeline, range(len(history.names))
    kind = {"ethnos": "bands", "ethos": "damage dealt"}[timeline.game.name]
    found = [
        costly(timeline, at, timeline.game.legal(timeline.view(at, seat))[-1], kind)
        for seat in seats
        for at in [at for at, move in enumerate(timeline.moves) if move.seat == seat][-3:]
    ]
    even = tuple(Reading(at, (1 / len(seats),) * len(seats)) for at in timeline.stops)
    return Review(even, (9,) * len(seats), (9,) * len(seats), tuple(found))


def _line(rank):
    ahead_on = (None, "wins", "opponents", "share", "lot")[rank % 5]
    move = "promoted" if rank <= 4 else "relegated" if rank > 22 else None
    figures = (160.25 - 5 * rank, 12, 10, 0, 131.25 - 5 * rank, 1 / rank)
    return Line(rank, NAMES[rank % 6], *figures, rank if rank <= 4 else None, ahead_on, rank == 24, move)


def leagues(lang):
    for players in (6, 25):
        lines = [_line(rank) for rank in range(1, players + 1)]
        sheet = Sheet("The Winter League of the Northern Isles", "Division 1 · Final standings", lines, True)
        yield f"league of {players}", standings_picture(sheet, lang).png
    for name, sizes in (
        ("16 duellists", shape(16, 2)),
        ("4 duellists", shape(4, 2)),
        ("20 at tables", shape(20, 4)),
    ):
        bye, title = lang.say("bye"), lang.say("Quarter-finals")
        slots = (Slot(NAMES[at % 6], "2" if at % 2 else bye, (True, False, None)[at % 3]) for at in count())
        columns = [Column(title, [list(islice(slots, size)) for size in each]) for each in sizes]
        yield (
            f"bracket of {name}",
            bracket_picture("Friday Cup", "Knockout", columns, "duel" in name, lang).png,
        )
    for games in (12, 1500):
        course = [(1500 + game * 37 % 90, max(60, 300 - 15 * game)) for game in range(games + 1)]
        rated = Rated(1, NAMES[2], *course[-1], games, False)
        profile = Profile(NAMES[2], "Ethnos", rated, 120, course, [], 0, 0, [], [])
        yield f"rating over {games} games", rating_chart(profile, lang).png


def samples():
    yield from leagues(ENGLISH)
    every_source = {"tribes": ("giant", "orc", "troll", "merfolk")}
    for game, seats, moves, options in (
        ("ethnos", 2, 10_000, {}),
        ("ethnos", 6, 10_000, every_source),
        ("ethos", 6, 120, {}),
    ):
        history = GameHistory(chronicled(game, seats, moves, **options), NAMES[:seats])
        yield f"review of {game}, {seats} seats", review_picture(history, harsh_review(history)).png
