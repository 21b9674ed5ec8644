"""A tap inside a lesson. The game's own handlers take it for a tap at a table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from club.lessons import Scene, Step, WrongMove
from club.tables.play import Played
from club.tables.view import TableView
from cogs.core.answering import refusal_text
from cogs.core.request import Request
from cogs.core.widgets import PRIMARY, Row, Screen, button, menu, option
from cogs.games import GUIDES
from cogs.lessons import controls
from cogs.lessons.controls import Place
from cogs.lessons.first_game import closing
from cogs.panel.home import hand_words
from cogs.panel.panel import Draw, Notice
from engine.errors import Refusal
from engine.game import AnyGame
from render.presenter import Picture

_SHARED_ACTIONS = ("move", "panel")
_MOST_ROWS = 5


class LessonRequest(Request):
    def __init__(self, request: Request, place: Place, *, in_place: bool = True) -> None:
        super().__init__(request.services, request.interaction, values=request.values)
        self.responder, self._in_place = request.responder, in_place
        self.guide = GUIDES[place.game]
        self._lesson = self.guide.lesson()
        names = [step.name for step in self._lesson.steps]
        self._go_to(place, names.index(place.step) if place.step in names else 0)

    def _go_to(self, place: Place, number: int) -> None:
        self._number, self._scene = number, self._lesson.scene(number)
        self._place = place._replace(step=self._step.name)

    @property
    def _step(self) -> Step:
        return self._lesson.steps[self._number]

    @property
    def actions(self) -> set[str]:
        """Those that may be used at this step."""
        return {*_SHARED_ACTIONS, *self.guide.actions} if self._step.move else set()

    async def view_table(self) -> TableView:
        seen = self._lesson.table_view(self._scene.state, self.who, await self.club.person(self.who.id))
        seen.text_mode = not await self.may_draw()
        return seen

    async def play_with(self, choose: Callable[[AnyGame, Any], Any], version: int | None = None) -> None:
        self._lesson.check(self._number, partial(choose, self._lesson.game))
        self._go_to(Place(self._place.game), self._number + 1)
        await self.show()

    async def play_typed(self, text: str) -> None:
        """Even a loosely typed move is tried at once: a wrong one costs nothing here."""
        if not self._step.move:
            await self.show()
            return
        try:
            await self.play_with(lambda game, view: game.read(text, view, self.lang).action)
        except Refusal as refusal:
            await self.try_again(refusal)

    async def try_again(self, refusal: Refusal) -> None:
        reason = refusal_text(refusal, self.lang)
        if isinstance(refusal, WrongMove):
            reason = f"🤔 {self.lang.show(refusal.message)} {self.lang.say('Have another go.')}"
        self._place = self._place._replace(helped="1")
        await self.show(notice=reason)

    async def _show(self, draw: Draw | None, notice: Notice) -> None:
        self.defer_if_slow()
        last = self._step is self._lesson.steps[-1]
        self.services.learners.note(self.who.id, self.channel_id, self._place, last)
        seen = await self.view_table()
        screen = await (self._aside(seen, draw) if draw else self._home(seen, notice.text))
        await self.responder.send(screen, in_place=self._in_place)

    async def _aside(self, seen: TableView, draw: Draw) -> Screen:
        """One of the game's other screens, such as a band being put together."""
        screen = await draw(seen)
        rows = controls.only(screen.rows, self.actions)
        direction = self._point(seen, rows)
        screen.text, screen.rows = f"{self._task(direction)}\n\n{screen.text}", self._enclosed(rows)
        return screen

    async def _home(self, seen: TableView, notice: str) -> Screen:
        """A phone shows only the last lines above a board and its controls, so the teaching goes last."""
        step, lang, steps = self._step, self.lang, self._lesson.steps
        lines = [] if notice else self._news(seen)
        teaching = [f"### {self._number + 1}/{len(steps)} · {lang.show(step.title)}", lang.show(step.text)]
        if step.move:
            game = self.services.controls[self._place.game]
            rows = controls.only(game.panel_rows(seen), self.actions)
            direction = self._point(seen, rows)
            rows = self._enclosed(controls.fewer(rows) if direction else rows)
            spelt_out = seen.text_mode or notice or self._place.helped or step is steps[0]
            task = self._task(direction if spelt_out else "")
            lines += [*game.panel_lines(seen), *teaching, hand_words(seen), notice, task]
        elif step is not steps[-1]:
            onward = Place(self._place.game, steps[self._number + 1].name)
            lines += teaching
            rows = [[button(lang.say("Go on"), onward.control_id(), PRIMARY, controls.POINTER)]]
        else:
            note, row = await closing(self, self._place.game)
            lines, rows = [*lines, *teaching, note], [row]
        if step in (steps[0], steps[-1]):
            rows.append(self._steps_menu())
        picture, details = await self._table(seen, self._scene)
        return Screen("\n".join(filter(None, lines)), rows, picture, details)

    def _news(self, seen: TableView) -> list[str]:
        """What the learner's move did, and in small print what followed it."""
        scene, game = self._scene, self.services.controls[self._place.game]
        own = [game.played_text(Played(scene.own, scene.own_view, 0, seen.lang))] if scene.own else []
        since = (seen.presenter.lines(events, seen.view, seen.names) for events in scene.since)
        return [*own, *(f"-# {line}" for lines in since for line in lines)]

    @property
    def _unaided(self) -> bool:
        return self._step.puzzle and not self._place.helped

    def _point(self, seen: TableView, rows: list[Row]) -> str:
        if self._unaided:
            return ""
        way = self.guide.way(seen, seen.game.parse(self._step.move, seen.view))
        return controls.point(rows, way, self.lang)

    def _task(self, direction: str) -> str:
        task = f"🎯 **{self.lang.show(self._step.task or '')}**"
        return f"{task}\n{controls.POINTER} {direction}" if direction else task

    def _enclosed(self, rows: list[Row]) -> list[Row]:
        controls.enclose(rows, self._place)
        if self._unaided and len(rows) < _MOST_ROWS:
            helped = self._place._replace(helped="1")
            return [*rows, [button(self.lang.say("Show me"), helped.control_id(), emoji="💡")]]
        return rows

    def _steps_menu(self) -> Row:
        steps = enumerate(self._lesson.steps, 1)
        options = [option(f"{number} · {self.lang.show(step.title)}", step.name) for number, step in steps]
        return menu(self.lang.say("Go to another step"), Place(self._place.game).control_id(), options)

    async def _table(self, seen: TableView, scene: Scene) -> tuple[Picture | None, str]:
        """The board, or the scoring that has just happened: as a picture, or else as text."""
        presenter, draw = seen.presenter, self.club.workers.draw
        if scoring := next(filter(presenter.has_chapter, scene.recent), None):
            text, picture = await draw(presenter.chapter, scoring, seen.view, seen.names)
            return (None, text) if seen.text_mode else (picture, "")
        if seen.decision is None:
            text, picture = await draw(presenter.standings, seen.view, seen.names)
            return (None, text) if seen.text_mode else (picture, "")
        if seen.text_mode:
            return None, await seen.table_text()
        shape = await self.club.board_shape(self.who.guild_id, self.who.id)
        return await draw(presenter.board, seen.view, seen.names, scene.recent, shape), ""


async def lesson_under_way(request: Request) -> LessonRequest | None:
    """Theirs in this channel, unless they also have a real game here, which comes first."""
    place = request.services.learners.place(request.who.id, request.channel_id)
    if place is None:
        return None
    request.defer_if_slow()
    table_id = await request.club.table_in(request.channel_id)
    table = None if table_id is None else await request.club.table(table_id)
    if table and table.status == "running" and request.who.id in table.players:
        return None
    return LessonRequest(request, place)
