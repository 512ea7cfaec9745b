"""Bring every catalog up to date with the source, compile it, and list what is untranslated.

Run it as `python -m build_scripts.assets.translations`.
"""

from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from war.words import LANGUAGES

ROOT = Path(__file__).parents[2]
LOCALE = ROOT / "assets" / "locale"
TRANSLATED = [language for language in LANGUAGES if language != "en"]
KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("_", "N_", "ngettext", "pgettext")}


class SteadyCatalog(Catalog):
    """Babel's own header has dates, names and versions, which would change from run to run."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Project-Id-Version", "War"),
            ("Language", str(self.locale)),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit"),
        ]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def source_messages() -> list[Message]:
    found = Catalog()
    for file, _line, text, _comments, context in extract_from_dir(ROOT / "war", keywords=KEYWORDS):
        found.add(text, locations=[(f"war/{file}", 0)], context=context)
    return [message for message in found if message.id]


def po_path(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / "war.po"


def read(language: str) -> Catalog:
    if not po_path(language).exists():
        return Catalog(language)
    with po_path(language).open("rb") as file:
        return read_po(file, language, abort_invalid=True)


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def update(language: str, source: list[Message]) -> None:
    old, new = read(language), SteadyCatalog(language, header_comment="# See docs/languages.md.", fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]  # Babel's defaults differ between its versions
    for message in source:
        known = old.get(message.id, message.context) or message
        # A string that has gained or lost its plural needs translating afresh.
        words = known.string if known.pluralizable == message.pluralizable else message.string
        added = new.add(message.id, words, message.locations, context=message.context)
        if not all(forms(added.string)):
            print(f"{language}: untranslated: {message.id!r}")
    path = po_path(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as po, path.with_suffix(".mo").open("wb") as mo:
        write_po(po, new, width=0, include_lineno=False)
        write_mo(mo, new)


def main() -> None:
    source = source_messages()
    for language in TRANSLATED:
        update(language, source)


if __name__ == "__main__":
    main()
