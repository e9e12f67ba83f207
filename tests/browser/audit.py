"""Accessibility checks by axe-core."""

from axe_playwright_python.sync_playwright import Axe

_WCAG_2_2_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def violations(page):
    """What breaks WCAG 2.2 AA on the page as it stands."""
    options = {"runOnly": {"type": "tag", "values": _WCAG_2_2_AA}, "resultTypes": ["violations"]}
    # Preloading would copy imported styles into the page, which its content policy forbids.
    found = Axe().run(page, options=options | {"preload": False}).response["violations"]
    return [(rule["id"], [node["html"][:120] for node in rule["nodes"]]) for rule in found]
