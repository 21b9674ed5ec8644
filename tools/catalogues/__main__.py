"""Brings every catalogue up to date with the source, and compiles it.

python -m tools.catalogues
"""

from tools.catalogues.extraction import extracted
from tools.catalogues.files import TRANSLATED, read, unfinished, write


def main() -> None:
    template = extracted()
    for lang in TRANSLATED:
        catalogue = read(lang)
        catalogue.update(template, update_creation_date=False)
        write(lang, catalogue)
        print(f"{lang.name}: {len(unfinished(catalogue))} of {len(catalogue)} messages to translate")


if __name__ == "__main__":
    main()
