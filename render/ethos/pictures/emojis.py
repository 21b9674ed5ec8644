"""An emoji for each of a unit's numbers, and for each resource of the built-in set."""

from functools import partial

from render.drawing.emojis import CENTRE, Emoji
from render.ethos.pictures.art import Stat, resource_mark, stat_badge
from render.ethos.text.wording import RESOURCE_EMOJI, VERVE, VIGOR, VITALITY

_STATS: dict[Stat, str] = {"vigor": VIGOR, "vitality": VITALITY, "verve": VERVE}

EMOJIS = [
    *(
        Emoji(stat, mark, partial(stat_badge, stat=stat, centre=CENTRE, size=108))
        for stat, mark in _STATS.items()
    ),
    *(
        Emoji(resource, mark, partial(resource_mark, resource=resource, centre=CENTRE, size=120))
        for resource, mark in RESOURCE_EMOJI.items()
    ),
]
