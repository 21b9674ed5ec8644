"""What players settle between them: ending, pausing, slowing down, undoing and replacing."""

from club.delivery.notifications import Ballot
from club.people.person import Member
from club.tables import seats
from club.tables.change import Change
from club.tables.notes import Note
from club.tables.table import Motion, PublicTable, Vote, VoteEnding
from club.tables.undo import moves_back, require_undoable, undo
from club.timing.pace import DAY, MINUTE, Pace
from engine.errors import Refusal
from engine.messages import Duration, Listed, Mention, msg


def voters(table: PublicTable, vote: Vote) -> list[int]:
    """Whose consent the motion needs. A computer always gives its own."""
    if vote.motion == "end":
        return table.players
    concerned = {seat for seat in range(len(table.seats)) if seat not in (vote.seat, *table.out)}
    if vote.motion == "undo" and (proposer := table.seat_of(vote.by)) is not None:
        concerned = {point.seat for point in moves_back(table, proposer)}
    users = (table.seats[seat].user for seat in sorted(concerned) if not table.computer_plays(seat))
    return [user for user in users if user is not None]


def undecided(table: PublicTable, vote: Vote) -> list[int]:
    return [user for user in voters(table, vote) if user not in vote.agreed]


def find(table: PublicTable, number: int) -> Vote | None:
    return next((vote for vote in table.votes if vote.number == number), None)


async def _propose(
    change: Change,
    who: Member,
    motion: Motion,
    *,
    seat: int | None = None,
    substitute: int | None = None,
    pace: Pace | None = None,
) -> bool:
    """Ask, or agree if the same is already being asked. True if that carried it."""
    table = change.table
    change.player(who)
    seats.require_sound(change)
    table.require_time_left()
    closes_at = change.now + (15 * MINUTE if table.pace.kind == "live" else 3 * DAY)
    vote = Vote(table.next_serial(), motion, who.id, (who.id,), closes_at, seat, substitute, pace)
    for rival in table.votes:
        same = (rival.motion, rival.seat, rival.substitute, rival.pace) == (motion, seat, substitute, pace)
        if same and (motion != "undo" or rival.by == who.id):
            if who.id in rival.agreed:
                waiting = Listed(tuple(map(Mention, undecided(table, rival))))
                raise Refusal(
                    msg("You have already agreed to that. It is waiting for {players}.", players=waiting)
                )
            return await answer(change, who, rival.number, agree=True)
    table.votes = [*(other for other in table.votes if other.motion != motion), vote]
    if waiting_for := undecided(table, vote):
        change.send(Ballot(vote.number, change.notify(waiting_for, "vote", vote.number)))
        return False
    await _carry(change, vote)
    return True


async def answer(change: Change, who: Member, number: int, agree: bool) -> bool:
    """One refusal closes the question. True if this answer carried it."""
    table = change.table
    change.player(who)
    vote = find(table, number)
    if vote is None:
        raise Refusal(msg("That question is closed."))
    defending = not agree and vote.seat == table.seat_of(who.id)
    if who.id not in (*voters(table, vote), vote.by) and not defending:
        raise Refusal(msg("That question is not put to you."))
    if not agree:
        change.end_vote(vote, VoteEnding("refused", who.id))
        return False
    vote.agreed = tuple({*vote.agreed, who.id})
    if undecided(table, vote):
        return False
    await _carry(change, vote)
    return True


async def close_overdue(change: Change, now: float) -> None:
    """Silence is a no, except to a replacement: two absent players must not protect each other for ever."""
    while vote := next((vote for vote in change.table.votes if vote.closes_at <= now), None):
        if vote.motion == "replace":
            await _carry(change, vote)
        else:
            change.end_vote(vote, VoteEnding("lapsed"))


async def carry_unopposed(change: Change) -> None:
    """Carry what waited only for someone who has since left the table."""
    while vote := next((vote for vote in change.table.votes if not undecided(change.table, vote)), None):
        await _carry(change, vote)


async def _carry(change: Change, vote: Vote) -> None:
    table = change.table
    change.end_vote(vote, VoteEnding("carried"))
    match vote.motion:
        case "end":
            _end(change, vote.by)
        case "pause":
            table.paused, table.paused_at = True, change.now
            change.note(Note("paused"))
        case "slow":
            assert vote.pace is not None
            table.pace = vote.pace
            for seat in table.seats:
                seat.bank = vote.pace.bank
            change.note(Note("slowed", vote.pace.allowance))
            _restart_allowance(change)
        case "undo":
            proposer = table.seat_of(vote.by)
            assert proposer is not None
            await undo(change, proposer)
        case "replace":
            assert vote.seat is not None
            await _replace(change, vote.seat, vote.substitute)


async def _replace(change: Change, seat: int, substitute: int | None) -> None:
    if substitute is not None:
        await change.learn(substitute)
        # They may have taken another seat while the vote was open.
        substitute = substitute if seats.eligible(change.table, seat, substitute) else None
    seats.caretake(change, seat, substitute)
    await carry_unopposed(change)


def _restart_allowance(change: Change) -> None:
    change.end_handover()
    change.hand_over()


def _end(change: Change, by: int) -> None:
    change.note(Note("ended"), by=by)
    change.close("ended")


async def end(change: Change, who: Member) -> bool:
    change.table.require_running()
    if change.table.season is not None and (not who.manager or who.id in change.table.everyone):
        raise Refusal(msg("A league game is played out. You can `/game resign`, or `/league flag` it."))
    # No ballot can be posted for a game that does not open, and nobody could play it on.
    if who.manager or (who.id in change.table.players and seats.damaged(change)):
        _end(change, who.id)
        return True
    if who.id not in change.table.players:
        raise Refusal(msg("Ending a game takes all of its players, or someone with Manage Server."))
    return await _propose(change, who, "end")


async def pause(change: Change, who: Member) -> bool:
    if change.table.paused:
        raise Refusal(msg("The game is already paused. `/game resume` carries on."))
    return await _propose(change, who, "pause")


def resume(change: Change, who: Member) -> None:
    change.table.require_running()
    if not who.manager:
        change.player(who)
    if not change.table.paused:
        raise Refusal(msg("The game is not paused."))
    carry_on(change, Note("resumed"), who.id)


def carry_on(change: Change, note: Note, by: int | None = None) -> None:
    """End a pause."""
    change.table.paused = False
    change.note(note, by=by)
    _restart_allowance(change)


async def slow_down(change: Change, who: Member, pace: Pace) -> bool:
    current = change.table.pace
    if change.table.season is not None:
        raise Refusal(msg("A league game keeps its season's pace. `/away` stops your own clocks."))
    if pace == current:
        raise Refusal(msg("That is already the pace."))
    if pace.kind == "live":
        raise Refusal(msg("A running game can go by the day or untimed, but cannot become live."))
    return await _propose(change, who, "slow", pace=pace)


async def take_back(change: Change, who: Member) -> bool:
    require_undoable(change.table, change.player(who))
    return await _propose(change, who, "undo")


async def replace(change: Change, who: Member, user: int, substitute: int | None) -> bool:
    """Offer one's own seat, or ask for an absent player's to be offered."""
    change.table.require_running()
    seats.require_sound(change)
    table = change.table
    seat = table.seat_of(user)
    if seat is None:
        raise Refusal(msg("{player} is not playing at this table.", player=Mention(user)))
    if substitute is not None:
        await change.learn(substitute)
    if user == who.id:
        seats.offer(change, seat, substitute)
        return True
    # Manage Server gives no power over one's own opponents.
    referee = who.manager and who.id not in table.everyone
    if not referee:
        change.player(who)
        if (offer := table.seats[seat].offer) and offer.to:
            raise Refusal(msg("That seat is already offered to {player}.", player=Mention(offer.to)))
    if substitute is not None:
        seats.require_eligible(table, seat, substitute)
    if referee or table.seats[seat].caretaken:
        await _replace(change, seat, substitute)
        return True
    if table.pace.timed:
        raise Refusal(msg("This game has a clock, which offers a seat by itself after repeated misses."))
    waiting = table.waiting
    if waiting is None or waiting.seat != seat:
        raise Refusal(
            msg(
                "The game is not waiting for {player}. A seat can be replaced after a week's silence.",
                player=Mention(user),
            )
        )
    if (left := change.silence_ends() - change.now) > 0:
        raise Refusal(
            msg(
                "A seat can be replaced after a week's silence, which is in {duration}.",
                duration=Duration(max(left, 60)),
            )
        )
    return await _propose(change, who, "replace", seat=seat, substitute=substitute)
