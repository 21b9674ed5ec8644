"""What a better move would have won or prevented, for each kind of stake that the coach counts."""

from collections.abc import Sequence

from engine.ethnos.rules.scoring import payout
from engine.ethnos.rules.state import View
from engine.language import Language
from engine.review.reasons import Reason
from render.ethnos.text.wording import kingdom_name


def verdict_reason(reason: Reason, view: View, names: Sequence[str], lang: Language) -> str:
    stake, count = reason.stake, reason.change
    rival = "" if stake.rival is None else names[stake.rival]
    odds = {"before": lang.percent(reason.played), "after": lang.percent(reason.better)}
    # Translators: in a review, "it" is the better move that a player could have made.
    match stake.kind:
        case "bands":
            return lang.say("It would have earned about {glory} more Glory from bands.", glory=count)
        case "marker":
            return _marker(view, stake.subject, lang)
        case "collected":
            return lang.plural(
                "It would have built towards a larger band, with about {count} matching card in hand.",
                "It would have built towards a larger band, with about {count} matching cards in hand.",
                max(3, round(reason.better)),
            )
        case "band now":
            return lang.say("It would have made sure of a band now, and freed the next turn for another.")
        case "match now":
            return lang.say("It would have made sure of a card that matches the hand.")
        case "wizard":
            return lang.plural(
                "It would have drawn {count} more card with a Wizard.",
                "It would have drawn {count} more cards with a Wizard.",
                count,
            )
        case "elf":
            return lang.plural(
                "It would have kept {count} more card with an Elf.",
                "It would have kept {count} more cards with an Elf.",
                count,
            )
        case "given away":
            return lang.plural(
                "It would have given about {count} card fewer to the other players.",
                "It would have given about {count} cards fewer to the other players.",
                count,
            )
        case "rival bands":
            return lang.say(
                "It would have kept about {glory} Glory in bands from {player} for now.",
                glory=count,
                player=rival,
            )
        case "rival marker":
            return lang.say(
                "It would have kept {player} from placing a marker in {kingdom} next.",
                player=rival,
                kingdom=kingdom_name(stake.subject, lang),
            )
        case "age ends":
            return lang.say(
                "It would have raised the chance of ending the Age this round from {before} to {after}.",
                **odds,
            )
        case "age lasts":
            return lang.say(
                "It would have raised the chance of another turn in this Age from {before} to {after}.",
                **odds,
            )
        case "giant":
            return lang.say("It would have taken the Giant token.")
        case "troll":
            return lang.say("It would have taken a Troll token.")
        case "horde":
            return lang.say("It would have added a marker to the Orc horde.")
        case "pillaged":
            return lang.say("It would have pillaged for {glory} Glory.", glory=count)
        case "held":
            return lang.say("It would have kept the Orc horde, to grow and earn more in the next Age.")
        case "swam":
            return lang.say("It would have advanced on the Merfolk track.")
    raise ValueError(stake.kind)


def _marker(view: View, colour: str, lang: Language) -> str:
    board, kingdom = view.board, kingdom_name(colour, lang)
    markers, tokens = board.markers[colour], board.setup.tokens[colour]
    more = [count + (seat == board.seat) for seat, count in enumerate(markers)]
    before, after = (payout(board, each, tokens, board.age)[board.seat] for each in (markers, more))
    if after <= before:
        return lang.say("It would have led to a marker in {kingdom}.", kingdom=kingdom)
    return lang.say(
        "It would have led to a marker in {kingdom}, raising the Glory due there from {before} to {after}.",
        kingdom=kingdom,
        before=before,
        after=after,
    )
