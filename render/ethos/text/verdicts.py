"""What a better move would have won or prevented, for each kind of stake that the coach counts."""

from collections.abc import Sequence

from engine.language import Language
from engine.review.reasons import Reason
from render.markdown import copies

_MOST_CARDS = 3


def verdict_reason(reasons: Sequence[Reason], names: Sequence[str], lang: Language) -> str:
    stake, count = reasons[0].stake, reasons[0].change
    rival = "" if stake.rival is None else names[stake.rival]
    cards = lang.listed(copies(each.stake.subject, each.change) for each in reasons[:_MOST_CARDS])
    # Translators: in a review, "it" is the better move that a player could have made.
    match stake.kind:
        case "destroyed":
            return lang.say("It would have destroyed {cards}.", cards=cards)
        case "saved":
            return lang.say("It would have saved {cards}.", cards=cards)
        case "fielded":
            return lang.say("It would have added {cards} to the army.", cards=cards)
        case "built":
            return lang.say("It would have built {cards}.", cards=cards)
        case "equipped":
            return lang.say("It would have left {card} better equipped.", card=stake.subject)
        case "emperor hurt":
            return lang.say(
                "It would have taken about {amount} more Vitality from the Emperor of {player}.",
                amount=count,
                player=rival,
            )
        case "emperor spared":
            return lang.say("It would have saved about {amount} of the Emperor’s Vitality.", amount=count)
        case "damage dealt":
            return lang.say("It would have dealt about {amount} more damage to opposing cards.", amount=count)
        case "damage spared":
            return lang.say("It would have prevented about {amount} damage.", amount=count)
        case "income":
            return lang.say("It would have raised the income by about {amount} a turn.", amount=count)
        case "level":
            return lang.say("It would have reached the next Ruler Level sooner.")
        case "resources":
            return lang.plural(
                "It would have left about {count} more resource to spend.",
                "It would have left about {count} more resources to spend.",
                count,
            )
        case "points":
            return lang.plural(
                "It would have scored about {count} more point.",
                "It would have scored about {count} more points.",
                count,
            )
    return _troops(stake.kind, count, rival, lang)


def _troops(kind: str, count: int, rival: str, lang: Language) -> str:
    match kind:
        case "battleground":
            return lang.plural(
                "It would have had {count} more unit in the Battleground.",
                "It would have had {count} more units in the Battleground.",
                count,
            )
        case "garrison":
            return lang.plural(
                "It would have had {count} more unit at home to defend.",
                "It would have had {count} more units at home to defend.",
                count,
            )
        case "raiders":
            return lang.plural(
                "It would have had {count} more unit raiding {player}.",
                "It would have had {count} more units raiding {player}.",
                count,
                player=rival,
            )
        case "invaders":
            return lang.plural(
                "It would have kept {count} raider out of the Empire.",
                "It would have kept {count} raiders out of the Empire.",
                count,
            )
    raise ValueError(kind)
