"""What a band is about to do."""

from engine.ethnos.rules import events as saw
from engine.ethnos.rules.actions import Band
from engine.ethnos.rules.bands import free_trolls, largest_giant_band, names_kingdom, size_needed, target
from engine.ethnos.rules.cards import COLOUR_OF, TRIBE_OF
from engine.ethnos.rules.scoring import horde_glory
from engine.ethnos.rules.state import Board, View
from engine.ethnos.sampling import Preview
from engine.language import Language
from render.ethnos.text.wording import (
    card_emoji,
    card_name,
    cards_text,
    colour_word,
    kingdom_name,
    prize_text,
    tribe_name,
)


def preview_text(view: View, band: Band, preview: Preview, lang: Language) -> str:
    """What a player reads before confirming a band."""
    leader = card_name(band.leader, lang)
    if band.followers:
        title = lang.say(
            "**Band of {size}, led by {card}** with {cards}",
            size=band.size,
            card=leader,
            cards=cards_text(band.followers, lang),
        )
    else:
        title = lang.say("**Band of 1, led by {card}**", card=leader)
    return "\n".join([f"{card_emoji(band.leader)} {title}", *effect_lines(view, band, preview, lang)])


def effect_lines(view: View, band: Band, preview: Preview, lang: Language) -> list[str]:
    """The marker's is first. None has a full stop."""
    played = next(event for event in preview.events if isinstance(event, saw.Banded))
    lines = [
        _marker_line(view.board, played, preview.board, lang),
        lang.say("**Glory:** {glory} for the band, at the Age's end", glory=played.glory),
    ]
    if ability := _ability_used(view.board, played.seat, preview, lang) or _ability_left(
        view.board, played, preview, lang
    ):
        lines.append(f"**{tribe_name(TRIBE_OF[band.leader], lang)}:** {ability}")
    return [*lines, _given_away(preview, lang)]


def _marker_line(board: Board, played: saw.Banded, after: Board, lang: Language) -> str:
    seat, band = played.seat, played.band
    if played.marker:
        # Translators: {prizes} is such as "6 for 1st, 2 for 2nd".
        return lang.say(
            "**Marker:** one in {kingdom}, making {number} of yours. It pays {prizes} this Age",
            kingdom=kingdom_name(played.marker, lang),
            number=after.markers[played.marker][seat],
            prizes=prize_text(board, played.marker, lang),
        )
    if TRIBE_OF[band.leader] == "halfling":
        return lang.say("**Marker:** none, as Halflings never place one")
    if not board.supply[seat]:
        return lang.say("**Marker:** none, as your supply is empty")
    return lang.say(
        "**Marker:** none, as you need a band of {size} in {kingdom}",
        size=size_needed(board, seat, band.leader, target(band)),
        kingdom=kingdom_name(target(band), lang),
    )


def _given_away(preview: Preview, lang: Language) -> str:
    cards = cards_text(preview.left, lang)
    if preview.next_step == "keep":
        return lang.say("**You give away:** whichever you do not keep of {cards}", cards=cards)
    if preview.next_step == "centaur":
        return lang.say("**You give away:** whichever you do not play of {cards}", cards=cards)
    if not preview.left or any(isinstance(event, saw.Kept) for event in preview.events):
        return lang.say("**You give away:** nothing")
    return lang.say("**You give away:** {cards}, face up for anyone", cards=cards)


def _ability_used(board: Board, seat: int, preview: Preview, lang: Language) -> str:
    setup, after = board.setup, preview.board
    for event in preview.events:
        match event:
            case saw.GiantTaken(glory=glory):
                # Translators: this and the messages after it follow a tribe's name and a colon: "Giant: ...".
                return lang.say(
                    "{glory} Glory now, and the Giant token: {more} more if you hold it at the Age's end",
                    glory=glory,
                    more=setup.size.giant_token[board.age - 1],
                )
            case saw.HordeGrew(colour=colour):
                return lang.say(
                    "{colour} joins your horde, which is then worth {glory} Glory",
                    colour=colour_word(colour, lang),
                    glory=horde_glory(after, len(after.hordes[seat])),
                )
            case saw.TrollTaken(token=token) if setup.published:
                return lang.say("you take Troll token {number}, which breaks ties this Age", number=token)
            case saw.TrollTaken(token=token):
                return lang.say("you take a Troll token, worth {glory} Glory at the game's end", glory=token)
            case saw.Swam(space=space) if after.owed:
                return lang.plural(
                    "you advance to space {space}, and place {count} more marker anywhere",
                    "you advance to space {space}, and place {count} more markers anywhere",
                    after.owed,
                    space=space,
                )
            case saw.Swam(space=space):
                return lang.say("you advance to space {space}", space=space)
            case saw.Kept(count=count):
                return lang.plural(
                    "you keep your other {count} card", "you keep your other {count} cards", count
                )
            case saw.Drew(count=count):
                return lang.plural("you then draw {count} card", "you then draw {count} cards", count)
    return ""


def _ability_left(board: Board, played: saw.Banded, preview: Preview, lang: Language) -> str:
    """For an ability that made no event: what it will ask, or why it does nothing."""
    setup, after, leader = board.setup, preview.board, played.band.leader
    match TRIBE_OF[leader]:
        case "centaur" if preview.next_step:
            return lang.say("you may then play another band")
        case "centaur" if not preview.left:
            return lang.say("no cards are left for another band")
        case "centaur" if after.markers == board.markers:
            return lang.say("no other band, as this one places no marker")
        case "centaur":
            return lang.say("no card that is left can lead another band")
        case "elf" if preview.next_step and setup.published:
            return lang.plural(
                "you then choose up to {count} card to keep",
                "you then choose up to {count} cards to keep",
                after.owed,
            )
        case "elf" if preview.next_step:
            return lang.plural(
                "you then choose {count} card to keep", "you then choose {count} cards to keep", after.owed
            )
        case "elf":
            return lang.say("no cards are left to keep")
        case "giant":
            return lang.say(
                "nothing, as the token needs a band of {size}", size=largest_giant_band(board) + 1
            )
        case "merfolk":
            return lang.say("you are already at the end of the track")
        case "orc" if COLOUR_OF[leader] in board.hordes[played.seat]:
            return lang.say(
                "nothing, as your horde already has {colour}", colour=colour_word(COLOUR_OF[leader], lang)
            )
        case "orc":
            return lang.say("nothing, as you have no marker left for the horde")
        case "troll" if not free_trolls(board):
            return lang.say("nothing, as every Troll token is taken")
        case "troll":
            needed = free_trolls(board)[0] if setup.published else setup.numbers.troll_sizes[board.age - 1]
            return lang.say("nothing, as a token needs a band of {size}", size=needed)
        case "dwarf":
            return lang.say("the band scores as one card larger (included above)")
        case "skeleton":
            return lang.say("counts double for band Glory, in any band (included above)")
        case "minotaur" | "wingfolk" if names_kingdom(setup, leader):
            return lang.say("you choose the kingdom")
        case "minotaur":
            return lang.say("needs one card fewer to place a marker (included above)")
    return ""
