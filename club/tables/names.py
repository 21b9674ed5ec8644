"""What a table is called. Two words from its id tell it from every other, until a player types a name."""

from functools import cache
from math import lcm

from msgspec import Struct

from engine.language import Language
from engine.messages import msg

# A table's name is worked out from its id, so changing either list renames every table. Neither has a
# colour or tribe of the games. Their lengths share no factor, so both words change from table to table.

# Translators: the adjectives of tables' names, such as Bold Otter. Any must fit any noun of the other list,
# so give them all in the form for one gender. Keep to 97 different single words, and use no colour.
_ADJECTIVES = msg(
    "Bold, Merry, Silent, Frosty, Lucky, Noble, Drowsy, Swift, Hidden, Jolly, Agile, Nimble, Stormy, "
    "Gentle, Curious, Dusty, Proud, Velvet, Wandering, Clever, Misty, Eager, Royal, Humble, Fearless, "
    "Sunny, Crafty, Patient, Dancing, Lofty, Restless, Cosy, Gallant, Thorny, Whistling, Distant, Plucky, "
    "Solemn, Breezy, Mighty, Tiny, Radiant, Mossy, Daring, Loyal, Snowy, Wily, Festive, Hardy, Mellow, "
    "Singing, Tidy, Valiant, Brisk, Dapper, Earnest, Feathered, Grand, Hasty, Keen, Lively, Marble, "
    "Northern, Polite, Quaint, Roaming, Spotted, Trusty, Vivid, Wise, Autumn, Bashful, Cheerful, Dreaming, "
    "Electric, Friendly, Glowing, Honest, Jaunty, Kindly, Laughing, Midnight, Painted, Rustic, Starry, "
    "Twilight, Woolly, Amiable, Bright, Chatty, Dizzy, Famous, Graceful, Hungry, Leaping, Modest, Peaceful"
)
# Translators: the nouns of tables' names, all of the gender that the adjectives have: swap any other for
# another animal or thing. Keep to 101 different single words, and use no tribe of Ethnos.
_NOUNS = msg(
    "Otter, Lantern, Falcon, Acorn, Badger, Compass, Heron, Kettle, Walrus, Meadow, Fox, Anchor, Magpie, "
    "Teapot, Bison, Comet, Hedgehog, Fiddle, Lynx, Orchard, Puffin, Barrel, Tortoise, Candle, Moose, "
    "Windmill, Raven, Thimble, Panda, Glacier, Gecko, Trumpet, Owl, Pebble, Dolphin, Chimney, Ferret, "
    "Harbour, Pelican, Biscuit, Llama, Quill, Sparrow, Canyon, Lobster, Mitten, Jaguar, Willow, Penguin, "
    "Drum, Camel, Island, Robin, Pumpkin, Koala, Bridge, Squirrel, Kite, Octopus, Maple, Zebra, Wagon, "
    "Cricket, Lagoon, Hare, Goblet, Flamingo, Cactus, Yak, Ribbon, Salmon, Cottage, Gazelle, Walnut, "
    "Toucan, Sundial, Mole, Volcano, Swan, Basket, Tiger, Clover, Narwhal, Scroll, Lemur, Fountain, Beetle, "
    "Canoe, Ibis, Turnip, Marmot, Balloon, Wren, Thistle, Alpaca, Harp, Starfish, Pagoda, Elk, Tulip, "
    "Kestrel"
)

LONGEST = 40  # characters of a typed name: a phone's notification must have room for what follows it


class TypedName(Struct, frozen=True):
    text: str
    by: int


@cache
def _words(lang: Language) -> list[list[str]]:
    return [[word.strip() for word in lang.show(each).split(",")] for each in (_ADJECTIVES, _NOUNS)]


def given_name(table_id: int, lang: Language) -> str:
    """Once every pair of words has been used, a number follows them."""
    adjectives, nouns = _words(lang)
    adjective, noun = adjectives[table_id % len(adjectives)], nouns[table_id % len(nouns)]
    # Translators: a table's name, such as Bold Otter. Put the two words in your language's order.
    name = lang.say_as("table name", "{adjective} {noun}", adjective=adjective, noun=noun)
    lap = table_id // lcm(len(adjectives), len(nouns))
    return f"{name} {lap + 1}" if lap else name
