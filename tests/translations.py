"""Languages with a few chosen translations, so that a test does not depend on a catalogue's wording."""

from gettext import NullTranslations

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
