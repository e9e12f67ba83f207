import re

from solitaire_site.catalogues.extract import ROOT, all_messages

CALL = re.compile(r'\b(?:message\(|plural\(|inContext\(\s*"[^"]*",)\s*"([^"]*)"')


def test_every_message_of_the_scripts_is_extracted():
    """Babel passes over one that stands in another's arguments, or in a template literal."""
    extracted = {
        (name, entry.id[0] if entry.pluralizable else entry.id)
        for entry in all_messages()
        for name, _ in entry.locations
    }
    written = {
        (
            path.relative_to(ROOT).as_posix(),
            re.sub(r"\\u(\w{4})", lambda u: chr(int(u[1], 16)), key),
        )
        for path in ROOT.glob("static/js/**/*.js")
        for key in CALL.findall(path.read_text(encoding="utf-8"))
    }
    assert len(written) > 100
    assert written - extracted == set()
