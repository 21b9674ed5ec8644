"""Small German and Spanish catalogues of the words that moves are typed with."""

from gettext import NullTranslations

from engine.ethnos.notation import vocabulary as ethnos
from engine.ethnos.rules import names
from engine.ethos.notation import vocabulary as ethos
from engine.language import Language


class _Catalogue(NullTranslations, dict):
    """By the English, or by a context and the English."""

    def gettext(self, message):
        return self.get(message, message)

    def pgettext(self, context, message):
        return self.get((context, message), message)


def _language(code, typed, tribes, colours, card, **overrides):
    """`tribes` are "one/many" and `colours` are lists of forms, both in the game's order."""
    lang = Language(code, f"made-up {code}")
    entries = lang.catalogue = _Catalogue()

    def put(message, text):
        entries[(message.context, message.template) if message.context else message.template] = text

    for tribe, both in zip(names.TRIBE_NAMES, tribes.split(", "), strict=True):
        one, many = both.split("/")
        put(names.TRIBE_NAMES[tribe], one)
        put(names.TRIBE_TITLES[tribe], many)
        put(ethnos.NAME_WORDS[tribe], f"{one}, {many}")
        put(names.CARD_NAMES[f"red {tribe}"], overrides.get(tribe, card).replace("TRIBE", one))
    for colour, listed in zip(names.COLOUR_NAMES, colours.split("; "), strict=True):
        label = listed.split(", ")[0]
        put(names.COLOUR_NAMES[colour], label.title())
        put(names.COLOURS_IN_TEXT[colour], label)
        put(ethnos.NAME_WORDS[colour], listed)
        entries["colour of a card", colour.title()] = label.title() if code == "de" else label
    games = {
        "ethnos": ethnos.VERB_WORDS | ethnos.SMALL_WORDS,
        "ethos": ethos.VERB_WORDS | ethos.LINK_WORDS | ethos.NOUN_WORDS,
    }
    for game, words in typed.items():
        for english, listed in words.items():
            put(games[game][english], listed)
    return lang


def german(**verbs):
    stems = ("rot", "orangen", "grün", "blau", "violett", "grau")
    typed = {
        "ethnos": {
            "draw": "zieh, ziehe, ziehen",
            "take": "nimm, nehmen",
            "band": "Bande, spiele, spielen",
            "keep": "behalte, behalten",
            "place": "setze, setzen",
            "pillage": "plündere, plündern",
            "discard": "wirf ab, abwerfen",
            "and": "und",
            "or": "oder",
            "else": "sonst",
            "to": "nach, in",
            "none": "keine, nichts",
            "deck": "Stapel",
            "card": "Karte",
            "the": "der, die, den, ein, eine, einen, meinen, vom",
            "two": "zwei",
            **verbs,
        },
        "ethos": {
            "play": "spiele, spielen",
            "move": "bewege, bewegen",
            "attack": "greife an, angreifen",
            "end": "beende, beenden",
            "at": "in, auf",
            "on": "auf",
            "to": "nach, zum",
            "with": "mit",
            "using": "mittels, mit",
            "battleground": "Schlachtfeld",
            "empire": "Reich",
            "turn": "Zug",
        },
    }
    return _language(
        "de",
        typed,
        "Zentaur/Zentauren, Zwerg/Zwerge, Elf/Elfen, Riese/Riesen, Halbling/Halblinge, Meermann/Meermänner, "
        "Minotaurus/Minotauren, Ork/Orks, Skelett/Skelette, Troll/Trolle, Flieger/Flieger, Zauberer/Zauberer",
        "; ".join(", ".join(stem + ending for ending in ("", "e", "er", "es", "en")) for stem in stems),
        "{colour}er TRIBE",
        skeleton="{colour}es TRIBE",
    )


GERMAN = german()
SPANISH = _language(
    "es",
    {
        "ethnos": {
            "draw": "robar, roba",
            "take": "tomar, toma",
            "band": "banda, jugar",
            "and": "y, e",
            "or": "o, u",
            "to": "a, en",
            "the": "el, la, los, un, una, de, del",
            "two": "dos",
        },
        "ethos": {
            "play": "jugar",
            "move": "mover",
            "at": "en",
            "on": "sobre, en",
            "to": "a, al",
            "battleground": "campo de batalla",
        },
    },
    "Centauro/Centauros, Enano/Enanos, Elfo/Elfos, Gigante/Gigantes, Mediano/Medianos, Tritón/Tritones, "
    "Minotauro/Minotauros, Orco/Orcos, Esqueleto/Esqueletos, Trol/Troles, Hombre alado/Hombres alados, "
    "Mago/Magos",
    "rojo, rojos; naranja, naranjas; verde, verdes; azul, azules; morado, morados; gris, grises",
    "TRIBE {colour}",
)
