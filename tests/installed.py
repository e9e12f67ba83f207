"""Install the package outside the checkout, and use it. It compiles the solver anew: 2 minutes.

python -m tests.installed wheel   builds a wheel of the work tree
python -m tests.installed git     installs the last commit from a git URL
python -m tests.installed files   only builds the wheel, and checks that no file is left out
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path

from tests.hosted import ROOT, Site, Visitor

_PAGES = ("", "random", "archive", "stats", "rules", "leaderboard", "community")


def built_wheel(folder):
    build = [sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    (wheel,) = folder.glob("*.whl")
    return wheel


def check_files(wheel):
    def tracked(*folders):
        return subprocess.check_output(["git", "ls-files", *folders], cwd=ROOT, text=True).split()

    wanted = {*tracked("game", "solver", "solitaire_site")}
    wanted |= {f"solitaire_site/{name}" for name in tracked("templates", "static")}
    with zipfile.ZipFile(wheel) as archive:
        missing = wanted - set(archive.namelist())
    assert not missing, missing
    print(f"The wheel has all {len(wanted)} files.")


def install(source, folder):
    package = built_wheel(folder) if source == "wheel" else f"git+{ROOT.as_uri()}"
    venv.create(folder / "venv")
    pip = [sys.executable, "-m", "pip", "--python", folder / "venv", "--disable-pip-version-check"]
    options = ["--quiet", "--no-compile", "--constraint", ROOT / "requirements.lock"]
    subprocess.run([*pip, "install", *options, package], check=True)
    return folder / "venv" / "bin" / "solitaire"


def use(site):
    day = json.loads(site.run("seed_daily", "--start=2026-01-01", "--days=1", "--json"))
    with site.serve() as server:
        visitor = Visitor(server.port)
        assert f'data-par="{day["tables"][0]["par"]}"' in visitor.get("/solitaire/2026-01-01").text
        paths = {f"/solitaire/{page}" for page in _PAGES} | {"/accounts/signup/"}
        pages = "".join(visitor.get(path).text for path in paths)
        paths |= set(re.findall(r'"(/static/[^"#]+)', pages))
        paths |= {"/favicon.ico", "/solitaire/2026-01-01/preview.png"}
        failed = [path for path in paths if visitor.get(path).status_code != 200]
        assert not failed, f"{failed}\n{server.log}"
    return len(paths)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", choices=["wheel", "git", "files"])
    source = parser.parse_args().source
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if source == "files":
            check_files(built_wheel(folder))
            return
        served = use(Site(folder / "data", program=[install(source, folder)]))
    print(f"Installed from {source}: seed_daily works, and serve gave {served} pages and files.")


if __name__ == "__main__":
    main()
