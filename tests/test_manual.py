"""The manual's links lead somewhere, and the files that it names exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
# The manual names the site's modules and the scripts from these folders.
FOLDERS = (ROOT, ROOT / "solitaire_site", ROOT / "static" / "js")
SUFFIXES = "py|js|css|html|svg|jsonl?|tsv|npz|sql|pot|toml|lock|md"

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        name, _, anchor = link.partition("#")
        yield (page.parent / name if name else page), anchor


def broken_links(page):
    return [
        (target.name, anchor)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]


def missing_sources(page):
    files = re.findall(rf"`(\w[\w./-]*\.(?:{SUFFIXES})|\w[\w.-]*/[\w./-]+/)`", prose(page))
    modules = re.findall(r"-m ((?:tests|solver|solitaire_site)[\w.]+)", page.read_text("utf-8"))
    paths = [module.removesuffix(".NAME").replace(".", "/") for module in modules]
    return [
        name
        for name in files + paths
        if not any((folder / f"{name}{end}").exists() for folder in FOLDERS for end in ("", ".py"))
    ]


@each_page
def test_every_link_and_anchor_resolves(page):
    assert broken_links(page) == []


@each_page
def test_every_source_that_is_named_exists(page):
    assert missing_sources(page) == []


def test_the_readme_links_to_every_page():
    assert set(PAGES) - {target for target, _ in links(README)} == {README}


def test_every_storage_key_is_listed_as_a_stored_format():
    source = (ROOT / "static" / "js" / "lib" / "storage-keys.js").read_text("utf-8")
    keys = set(re.findall(r'key\(["`]([a-z-]+)', source))
    formats = prose(ROOT / "docs" / "compatibility.md").partition("## Stored formats")[2]
    assert "game" in keys
    assert keys - set(re.findall(r"`([a-z-]+)[:`]", formats)) == set()


def test_the_checks_notice_what_is_wrong(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A `solve` run\n[a](#a-solve-run) [b](#gone) [c](gone.md) [d](https://example.com)\n"
        "`game/play.py` `lib/words.js` `game/gone.py` `tests/gone/` `python -m solver.gone`\n"
    )
    assert broken_links(page) == [("page.md", "gone"), ("gone.md", "")]
    assert missing_sources(page) == ["game/gone.py", "tests/gone/", "solver/gone"]
