"""Comparing what people type, who often leave accents out."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def unaccented(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
