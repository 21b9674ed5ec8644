"""What a table is called. Two words from its id tell it from every other, until a player types a name."""

from msgspec import Struct

# A table's name is worked out from its id, so changing either list renames every table. Neither has a
# colour or tribe of the games. Their lengths share no factor, so both words change from table to table.
_ADJECTIVES = """
    Bold Merry Silent Frosty Lucky Noble Drowsy Swift Hidden Jolly Agile Nimble Stormy Gentle Curious Dusty
    Proud Velvet Wandering Clever Misty Eager Royal Humble Fearless Sunny Crafty Patient Dancing Lofty
    Restless Cosy Gallant Thorny Whistling Distant Plucky Solemn Breezy Mighty Tiny Radiant Mossy Daring
    Loyal Snowy Wily Festive Hardy Mellow Singing Tidy Valiant Brisk Dapper Earnest Feathered Grand Hasty
    Keen Lively Marble Northern Polite Quaint Roaming Spotted Trusty Vivid Wise Autumn Bashful Cheerful
    Dreaming Electric Friendly Glowing Honest Jaunty Kindly Laughing Midnight Painted Rustic Starry Twilight
    Woolly Amiable Bright Chatty Dizzy Famous Graceful Hungry Leaping Modest Peaceful
""".split()  # noqa: SIM905
_NOUNS = """
    Otter Lantern Falcon Acorn Badger Compass Heron Kettle Walrus Meadow Fox Anchor Magpie Teapot Bison
    Comet Hedgehog Fiddle Lynx Orchard Puffin Barrel Tortoise Candle Moose Windmill Raven Thimble Panda
    Glacier Gecko Trumpet Owl Pebble Dolphin Chimney Ferret Harbour Pelican Biscuit Llama Quill Sparrow
    Canyon Lobster Mitten Jaguar Willow Penguin Drum Camel Island Robin Pumpkin Koala Bridge Squirrel Kite
    Octopus Maple Zebra Wagon Cricket Lagoon Hare Goblet Flamingo Cactus Yak Ribbon Salmon Cottage Gazelle
    Walnut Toucan Sundial Mole Volcano Swan Basket Tiger Clover Narwhal Scroll Lemur Fountain Beetle Canoe
    Ibis Turnip Marmot Balloon Wren Thistle Alpaca Harp Starfish Pagoda Elk Tulip Kestrel
""".split()  # noqa: SIM905

LONGEST = 40  # characters of a typed name: a phone's notification must have room for what follows it


class TypedName(Struct, frozen=True):
    text: str
    by: int


def given_name(table_id: int) -> str:
    """Once every pair of words has been used, a number follows them."""
    words = f"{_ADJECTIVES[table_id % len(_ADJECTIVES)]} {_NOUNS[table_id % len(_NOUNS)]}"
    lap = table_id // (len(_ADJECTIVES) * len(_NOUNS))
    return f"{words} {lap + 1}" if lap else words
