"""Brings the catalogues in src/moonbox/i18n/locale into step with the messages that the source marks.

New messages are added untranslated, and those that are gone are dropped. The files get no line numbers and no dates,
so they change only when the words do. Exits with 1 while anything is left to translate.
"""

import io
import re
import sys
from pathlib import Path

from babel.messages import pofile
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "moonbox"
LOCALE = PACKAGE / "i18n" / "locale"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "Reason": None}
# What only a programmer or the command line can meet stays English.
ENGLISH_ONLY = ("cli", "envs", "analysis/simulation", "bots/own_bots.py", "hosts/browser/site")

_UNWANTED_HEADERS = re.compile(rb'^"([\w-]+-Date|Generated-By|Project-Id-Version|Report-Msgid-Bugs-To): .*\n', re.M)


def sources() -> list[Path]:
    left_out = [PACKAGE / folder for folder in ENGLISH_ONLY]
    return sorted(path for path in PACKAGE.rglob("*.py") if not any(map(path.is_relative_to, left_out)))


def marked() -> Catalog:
    """Every marked message, in the order of the source, with the files that use it."""
    template = Catalog()
    for path in sources():
        for line, words, _comments, _context in extract_from_file("python", path, KEYWORDS):
            template.add(words, locations=[(path.relative_to(PACKAGE).as_posix(), line)])
    return template


def read(path: Path) -> Catalog:
    return pofile.read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)


def written(catalogue: Catalog) -> bytes:
    text = io.BytesIO()
    pofile.write_po(text, catalogue, width=0, no_location=True, ignore_obsolete=True)
    return _UNWANTED_HEADERS.sub(b"", text.getvalue()).rstrip() + b"\n"


def is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, tuple | list) else [message.string]
    return all(forms) and not message.fuzzy


def main() -> int:
    template = marked()
    left = 0
    for path in sorted(LOCALE.glob("*.po")):
        catalogue = read(path)
        catalogue.update(template, no_fuzzy_matching=True)
        path.write_bytes(written(catalogue))
        missing = sum(not is_translated(message) for message in catalogue if message.id)
        print(f"{path.name}: {len(catalogue)} messages, {missing} to translate")
        left += missing
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
