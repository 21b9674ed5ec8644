"""Acts in the simulated server as a transcript does, and keeps every text that each person is shown."""

import re
import sys
from collections import defaultdict
from copy import deepcopy
from functools import cache
from math import inf

import simcord.interactions

from engine.ethos.cards.cardset import built_in
from engine.language import LANGUAGES, language
from render.ethos.text.cards import card_text
from render.ethos.text.labels import plan_text
from render.ethos.text.wording import within
from render.markdown import clipped
from tests.render import legibility
from tests.transcripts.transcript import Transcript
from tests.translations import stretched

EVERYONE = "everyone"

# No two begin alike, so each word shows which language it is in.
_FILLERS = {"de": "zane" * 6, "es": "xuve" * 6, "fr": "qyro" * 6}
_TEXT_FIELDS = {"content", "title", "description", "label", "placeholder", "text"}
_NOT_WORDS = re.compile(r"```.*?```|`[^`]*`|</[^>]*>|<[@#t:a][^>]*>|https?://\S+|(?<!\w)/[a-z]+", re.DOTALL)
_PROPER_NAMES = "Ethnos Ethos Discord Ada Bo Cy Di Manager II III Althea Duris Ithys Pelagon Rhea Straton"
_MENU_LINE = 100  # characters


def stretch_languages(monkeypatch):
    """Put a different pseudo-language in place of each of German, Spanish and French."""
    for code, filler in _FILLERS.items():
        monkeypatch.setitem(LANGUAGES, code, stretched(code, filler))


class Reader(Transcript):
    """`locales` are those of people's Discord clients, by user id. It needs the `recorded` fixture."""

    def __init__(self, server, monkeypatch, locales):
        super().__init__(server, full=False)
        self.locales = locales
        self.shown = defaultdict(set)  # by the reader's id, or EVERYONE
        self.drawn = defaultdict(set)  # the same, for the lines in pictures
        self.direct = defaultdict(set)  # the part of `shown` that came in direct messages
        self.picture_faults = set()
        self._cuts = set()  # each text that was shortened, and its limit
        self._pictures, self._versions, self._actor = set(), {}, None
        payload_of = simcord.interactions.base_payload

        def with_locale(backend, **about):
            self._actor = about["user_id"]
            record, payload = payload_of(backend, **about)
            return record, {**payload, "locale": locales[self._actor]}

        monkeypatch.setattr(simcord.interactions, "base_payload", with_locale)
        modules = [module for name, module in sys.modules.items() if re.match(r"(cogs|club|render)\.", name)]
        for shorten in (clipped, within):
            for module in modules:
                if getattr(module, shorten.__name__, None) is shorten:
                    monkeypatch.setattr(module, shorten.__name__, self._noting_cuts(shorten))

    def _noting_cuts(self, shorten):
        def noting(text, limit, *gap):
            text = text if isinstance(text, str) else list(text)
            whole, kept = shorten(text, inf, *gap), shorten(text, limit, *gap)
            if kept != whole:
                self._cuts.add((whole, limit))
            return kept

        return noting

    def step(self, what, result=None):
        self._posted.clear()
        if result and result.modal:
            self.shown[self._actor].update(_texts(result.modal))
        for channel in self._backend.messages.values():
            for message in channel.values():
                if message.author_id == self._backend.bot_user.id:
                    self._read(message)

    def _read(self, message):
        """Also called for each version of a public message, as it is sent."""
        parts = [{"content": message.content}, message.embeds, message.components, message.attachments]
        if self._versions.get(message.id) == parts:
            return
        self._versions[message.id] = deepcopy(parts)
        channel, reader = self._backend.channels[message.channel_id], EVERYONE
        if message.is_ephemeral:
            reader = int(message.interaction_metadata["user"]["id"])
        elif not channel.guild_id:
            reader = channel.recipient_ids[0]
            self.direct[reader].update(_texts(parts))
        self.shown[reader].update(_texts(parts))
        if channel.guild_id and channel.id != self.server.channel.id:
            self.shown[EVERYONE].add(channel.name)
        for attachment in message.attachments:
            if attachment["filename"].endswith(".png"):
                self._look_at(self._backend.cdn.get(attachment["url"]), attachment["filename"], reader)

    def _look_at(self, png, name, reader):
        self.drawn[reader].update(legibility.texts(png))
        if png not in self._pictures:
            self._pictures.add(png)
            self.picture_faults |= {f"{name}: {fault}" for fault in legibility.faults(png)}

    def cuts(self):
        """Each text that lost its end, unless it was also shown whole.

        A menu has one line for an option, so there it gives only the start of a card's text or a starter
        deck's plan. The card's own screen and the lobby have the rest.
        """
        cardset, shown = built_in(), set().union(*self.shown.values())
        previews = {
            text
            for lang in {language(locale) for locale in self.locales.values()}
            for text in (
                *(" ".join(card_text(card, lang)) for card in cardset.cards.values()),
                *(plan_text(deck, lang) for deck in cardset.starters.values()),
            )
            if text
        }
        return [
            f"{whole!r} is cut to {limit}"
            for whole, limit in sorted(self._cuts)
            if whole not in shown and not (limit == _MENU_LINE and whole.endswith(tuple(previews)))
        ]

    def check_languages(self, codes, names):
        """`codes` has each reader's pseudo-language. `names` are typed by people, or given to tables."""
        named = re.compile(rf"\b({'|'.join(map(re.escape, names))})\b")
        strays = []
        for reader, code in codes.items():
            assert self.shown[reader]
            known, filler = _names() | _from_babel(code), _FILLERS[code]
            texts = (_NOT_WORDS.sub(" ", text) for text in self.shown[reader] | self.drawn[reader])
            for line in {line for text in texts for line in text.splitlines()}:
                unknown = words(named.sub(" ", line)) - known
                if wrong := sorted(word for word in unknown if not filler.startswith(word)):
                    strays.append(f"{reader} reads {filler[:4]} but is shown {wrong} in {line!r}")
        assert not strays, "\n".join(sorted(strays))


def words(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def _texts(value):
    if isinstance(value, list):
        for each in value:
            yield from _texts(each)
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from [each] if key in _TEXT_FIELDS and isinstance(each, str) else _texts(each)


@cache
def _names():
    """The words of the names that stay as they are."""
    cardset = built_in()
    names = [_PROPER_NAMES, cardset.name, *cardset.sites, *cardset.starters]
    for card in cardset.cards.values():
        abilities = (*card.abilities, *(each for level in card.levels for each in level.abilities))
        names += [card.name, *(ability.name for ability in abilities)]
    return words(" ".join(names))


def _from_babel(code):
    lang = LANGUAGES[code]
    durations = [lang.duration(unit * count) for unit in (60, 3600, 86400) for count in (1, 2)]
    days = lang.locale.days["format"]["abbreviated"].values()
    return words(" ".join([*durations, lang.listed("12"), lang.listed("12", "or"), *days]))
