"""Languages with a few chosen translations, so that a test does not depend on a catalogue's wording."""

import re
from gettext import NullTranslations
from math import ceil

from engine.language import Language


class _Catalogue(NullTranslations):
    def __init__(self, entries):
        super().__init__()
        self._entries = entries

    def gettext(self, message):
        return self._entries.get(message, message)

    def pgettext(self, context, message):
        return self.gettext(message)


def translated(code, entries):
    lang = Language(code, code)
    lang.catalogue = _Catalogue(entries)
    return lang


FILLER = "zanezanezanezanezanezane"


class _Stretching(NullTranslations):
    def __init__(self, filler):
        super().__init__()
        self.filler = filler

    def gettext(self, message):
        def longer(found):
            return found[1] or self.filler[: ceil(len(found[0]) * 1.5)]

        return re.sub(r"(\{\w+\}|`[^`]*`)|[A-Za-z]+", longer, message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def stretched(code="de", filler=FILLER):
    """Each word becomes a piece of `filler` half as long again, so English that is left was never marked."""
    lang = Language(code, "Stretched")
    lang.catalogue = _Stretching(filler)
    return lang
