"""The generated part of docs/ethos-cards.md. To rewrite it: python -m tests.engine.ethos.catalogue"""

from pathlib import Path

from engine.ethos.cards.cardset import built_in
from engine.ethos.cards.model import NEUTRAL, STRUCTURES, UNITS
from engine.ethos.decks.legality import in_order
from engine.ethos.rules.terms import amounts_text
from engine.language import ENGLISH
from render.ethos.text.cards import card_text, site_text
from render.ethos.text.labels import type_line
from render.ethos.text.mechanics import KEYWORDS, mechanics
from render.ethos.text.set_topics import surcharge_lines

DOCS = Path(__file__).parents[3] / "docs"
PAGE = DOCS / "ethos-cards.md"
MARKER = "<!-- The rest is generated: python -m tests.engine.ethos.catalogue -->\n"


def _table(heads, rows):
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [heads, ["---"] * len(heads), *rows])


def _row(card):
    numbers = f"{card.vigor} / {card.vitality} / {card.verve}" if card.type in UNITS else ""
    numbers = card.vitality if card.type in STRUCTURES else numbers
    kind = type_line(card, ENGLISH).replace(f" {card.culture}", "")
    cost = amounts_text(card.cost, ENGLISH) if card.cost else ""
    return card.name, kind, cost, numbers, card.points, "<br>".join(card_text(card, ENGLISH))


def generated():
    cardset = built_in()
    parts = [
        f"The set is called {cardset.name}, and has {len(cardset.cards)} cards. A player holds up to "
        f"{cardset.stock_cap} each of {', '.join(cardset.resources)}, and has up to {cardset.unit_limit} "
        f"units besides the Emperor, and {cardset.structure_limit} structures.",
        *surcharge_lines(cardset, ENGLISH),
        "## Mechanics List",
        _table(["Keyword", "Meaning"], mechanics(KEYWORDS, ENGLISH).items()),
        "## Locations",
        _table(
            ["Location", "Text"],
            [(name, " ".join(site_text(site, ENGLISH))) for name, site in cardset.sites.items()],
        ),
    ]
    for culture in [*cardset.starters, NEUTRAL]:
        parts.append(f"## {culture}")
        if deck := cardset.starters.get(culture):
            counts = in_order({deck.emperor: 1} | deck.architecture | deck.index, cardset)
            parts += [deck.about, f"Starter deck: {'; '.join(f'{n} {name}' for name, n in counts.items())}."]
        names = in_order(
            {name: 1 for name, card in cardset.cards.items() if card.culture == culture}, cardset
        )
        heads = ["Card", "Type", "Cost", "Vigor / Vitality / Verve", "Points", "Text"]
        parts.append(_table(heads, [_row(cardset.cards[name]) for name in names]))
    return "\n" + "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(PAGE.read_text("utf-8").partition(MARKER)[0] + MARKER + generated(), "utf-8")
