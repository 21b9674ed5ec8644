"""Ballots, offers and invitations that are in the channel. Each is edited whenever it stops being true."""

from msgspec.structs import replace

from club.delivery.notifications import (
    Announcement,
    Ballot,
    Edit,
    Invitation,
    Notification,
    Ping,
    Subject,
    Vacancy,
    WhoIsHere,
)
from club.finding import room
from club.tables import votes
from club.tables.change import Change
from club.tables.table import Offer, PostedQuestion, PublicTable

_PINGS_WITH_AN_ANSWER = ("vote", "caretaken", "offer", "invite", "idle", "ready", "closing", "stuck")


def is_current(notification: Notification, table: PublicTable) -> bool:
    """A notification can wait for hours, and its message stays for ever, while the table moves on."""
    match notification:
        case Invitation(guests):
            return table.status == "lobby" and any(guest in table.invited for guest in guests)
        case Ballot(number):
            return votes.find(table, number) is not None
        case Vacancy(seat):
            return table.seats[seat].offer is not None
        case Ping(user, "vote", number):
            vote = votes.find(table, number)
            return vote is not None and user in votes.undecided(table, vote)
        case Ping(user, "invite"):
            return table.status == "lobby" and user in table.invited
        case Ping(user, "ready" | "stuck"):
            starting = table.roll_call is not None and table.roll_call.starts
            return table.status == "lobby" and user == table.host and room.has_enough(table) and not starting
        case Ping(user, "closing"):
            return table.status == "lobby" and user == table.host and table.warned_at is not None
        case WhoIsHere(number):
            call = table.roll_call
            return (
                table.status == "lobby" and call is not None and call.number == number and bool(call.waiting)
            )
        case Announcement():
            return table.status == "lobby"
        case Ping(user, "offer", seat):
            return table.seats[seat].offer == Offer(user)
        case Ping(user, "caretaken"):
            return table.open and any(seat.user == user and seat.caretaken for seat in table.seats)
        case Ping(_, "turn" | "reminder" | "silence", number):
            return table.waiting is not None and table.waiting.number == number
        case Ping(_, "idle"):
            return table.open and table.warned_at is not None
        case Ping(_, "dropped"):
            return table.open
    return True


def _details(subject: Subject, table: PublicTable) -> tuple[int, ...]:
    """What its message says that can change while it is open."""
    match subject:
        case Invitation(guests):
            return *_terms(table), *(guest for guest in guests if guest in table.invited)
        case Ping(_, "invite"):
            return _terms(table)
        case Ballot(number) if vote := votes.find(table, number):
            return int(vote.closes_at // 60), *votes.undecided(table, vote)
        case Vacancy(seat) if offer := table.seats[seat].offer:
            return offer.to or 0, int(table.seats[seat].caretaken)
        case WhoIsHere() if call := table.roll_call:
            return int(call.starts), *call.waiting
        case Announcement():
            seats = len(table.seats), room.capacity(table), room.free_seats(table)
            return table.host, *seats, *_terms(table)
    return ()


def _terms(table: PublicTable) -> tuple[int, ...]:
    return table.pace.allowance, int(table.rated), int(all(seat.user for seat in table.seats))


def track(
    change: Change, subject: Notification, shown: PublicTable, channel_id: int, message_id: int
) -> None:
    """Keep a message true from now on, if it asks something. It shows the table as it was in `shown`."""
    table = change.table
    if not isinstance(subject, Subject) or any(each.message_id == message_id for each in table.questions):
        return
    question = PostedQuestion(channel_id, message_id, subject, _details(subject, shown))
    match subject:
        case Ballot(number) | Ping(_, "vote", number):
            question.vote = votes.find(shown, number)
        case Vacancy(seat):
            question.holder = shown.seats[seat].user
            for earlier in table.questions:
                if isinstance(earlier.subject, Vacancy) and earlier.subject.seat == seat:
                    _close(change, earlier)
        case WhoIsHere(number) if table.roll_call and table.roll_call.number == number:
            table.roll_call = replace(table.roll_call, posted_at=change.now)
        case Announcement():
            question.channel_id = subject.channel_id
        case Ping(_, reason) if reason not in _PINGS_WITH_AN_ANSWER:
            return
    table.questions = [*table.questions, question]


def update(change: Change) -> None:
    """Called as a change is saved."""
    table = change.table
    for question in (question for question in table.questions if not question.closed):
        if not is_current(question.subject, table):
            _close(change, question)
        elif question.details != (details := _details(question.subject, table)):
            question.details = details
            change.send(Edit(question.message_id))


def _close(change: Change, question: PostedQuestion) -> None:
    if not question.closed:
        question.closed = True
        question.ending = change.vote_endings.get(question.vote.number) if question.vote else None
        change.send(Edit(question.message_id))
