"""Brings solitaire_site/locale/ up to date with the sources. With --check it only compares.

What it writes is committed, so that running the site needs neither Babel nor gettext's tools.
"""

import io
import re
import sys
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from solitaire_site.catalogues.compile import compiled_files, is_translated
from solitaire_site.catalogues.extract import ROOT, all_messages
from solitaire_site.catalogues.faults import faults_of

_NO_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def update(folder: Path, template: Catalog, *, only_check: bool) -> list[str]:
    """Returns what is wrong. A catalogue with a faulty translation is not compiled."""
    wanted, faults = {folder / "django.pot": _as_text(template)}, []
    for path in sorted(folder.glob("*/LC_MESSAGES/django.po")):
        language = path.parents[1]
        catalogue = read_po(io.BytesIO(path.read_bytes()), language.name, abort_invalid=True)
        catalogue.update(template, no_fuzzy_matching=True)
        catalogue.obsolete.clear()
        wanted[path] = _as_text(catalogue)
        if wrong := list(faults_of(catalogue)):
            faults += [f"{language.name}: {fault}" for fault in wrong]
            continue
        missing = [entry.id for entry in catalogue if entry.id and not is_translated(entry)]
        if only_check:
            faults += [f"{language.name}: {key!r} is not translated." for key in missing]
        # A compiled catalogue holds its dates, so they must be the same at every run.
        catalogue = read_po(io.BytesIO(wanted[path]), language.name)
        catalogue.creation_date = catalogue.revision_date = _NO_DATE
        wanted |= {language / name: data for name, data in compiled_files(catalogue).items()}
    for path, data in wanted.items():
        if not only_check:
            path.write_bytes(data)
        elif not path.exists() or path.read_bytes() != data:
            faults.append(f"{path.relative_to(folder)} is out of date. Run `make catalogues`.")
    return faults


def _as_text(catalogue: Catalog) -> bytes:
    text = io.BytesIO()
    write_po(text, catalogue, width=100, include_lineno=False)
    return re.sub(rb'(?m)^"(POT-Creation-Date|Generated-By): .*\n', b"", text.getvalue())


if __name__ == "__main__":
    locale = ROOT / "solitaire_site" / "locale"
    sys.exit("\n".join(update(locale, all_messages(), only_check="--check" in sys.argv)) or 0)
