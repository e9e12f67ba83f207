"""Install the package outside the checkout, serve it, and win today's daily deal in Chromium.

It compiles the solver anew, which takes a minute or two.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import zipfile
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from game import parse_line
from tests.browser.console import Console
from tests.browser.driver import Table
from tests.browser.launching import launch_chromium
from tests.hosted import ROOT, Site, Visitor

_PAGES = ("", "random", "archive", "stats", "rules", "leaderboard", "community", "puzzles")


def built_wheel(folder):
    build = [sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    (wheel,) = folder.glob("*.whl")
    check_files(wheel)
    return wheel


def check_files(wheel):
    def tracked(*folders):
        return subprocess.check_output(["git", "ls-files", *folders], cwd=ROOT, text=True).split()

    wanted = {*tracked("game", "solver", "solitaire_site"), "solitaire_site/locale/django.pot"}
    wanted |= {f"solitaire_site/{name}" for name in tracked("templates", "static")}
    with zipfile.ZipFile(wheel) as archive:
        missing = wanted - set(archive.namelist())
    assert not missing, f"The wheel lacks {sorted(missing)}."
    print(f"The wheel has all {len(wanted)} files.")


def install(package, python, folder):
    """The path of the `solitaire` command."""
    subprocess.run([python, "-m", "venv", folder], check=True)
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    options = ["--quiet", "--disable-pip-version-check", "--constraint", ROOT / "requirements.lock"]
    subprocess.run([programs / "pip", "install", *options, package], check=True)
    return programs / "solitaire"


def fetch_pages(server):
    visitor = Visitor(server.port)
    paths = {f"/solitaire/{page}" for page in _PAGES} | {"/accounts/signup/"}
    pages = "".join(visitor.get(path).text for path in paths)
    paths |= set(re.findall(r'"(/static/[^"#]+)', pages))
    paths |= {"/favicon.ico", f"/solitaire/{_today()}/preview.png"}
    failed = [path for path in paths if visitor.get(path).status_code != 200]
    assert not failed, f"{failed}\n{server.log}"
    print(f"serve gave {len(paths)} pages and files.")


def win_todays_deal(server):
    """By mouse, along the par line. Returns the deal."""
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        assert browser, "No Chromium is on PATH, and Playwright could not fetch its own."
        page, console = browser.new_page(reduced_motion="reduce", timezone_id="UTC"), Console()
        console.watch(page.context)
        day = None
        while day != _today():  # once more, if midnight came between
            day = _today()
            table = Table(page, f"http://127.0.0.1:{server.port}/solitaire/?draw=1")
        daily = json.loads(server.site.run("seed_daily", f"--start={day}", "--days=1", "--json"))
        (solved,) = [one for one in daily["tables"] if (one["draw"], one["passes"]) == (1, None)]
        for move in parse_line(solved["par_line"]):
            table.drag(move).settle()
        expect(page.get_by_role("heading", name="Your first win")).to_be_visible()
        par = str(solved["par"])
        assert [table.data(name) for name in ("status", "moves", "par")] == ["won", par, par]
        assert not console.errors, console.errors
    print(f"The deal of {day} was won in Chromium, in {par} moves.")
    return daily["deal"]


def solve_on_two_jobs(site, deal):
    (deals := site.folder / "deals.txt").write_text(f"{deal}\n" * 2, "utf-8")
    answers = site.run("solve", deals, "--jobs=2", "--json").splitlines()
    assert [json.loads(answer)["verdict"] for answer in answers] == ["winnable"] * 2
    print("solve found it winnable, on two jobs.")


def use(site):
    with site.serve(workers=2) as server:
        fetch_pages(server)
        deal = win_todays_deal(server)
        assert not re.search("Traceback|Warning|ERROR", server.log), server.log
    solve_on_two_jobs(site, deal)


def _today():
    return datetime.now(UTC).date()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "source", choices=["wheel", "git"], help="a wheel of the work tree, or the last commit"
    )
    parser.add_argument("--python", default=sys.executable, help="default: this one")
    options = parser.parse_args()
    subprocess.run([options.python, "--version"], check=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        package = built_wheel(folder) if options.source == "wheel" else f"git+{ROOT.as_uri()}"
        use(Site(folder / "data", program=[install(package, options.python, folder / "venv")]))


if __name__ == "__main__":
    main()
