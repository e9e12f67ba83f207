"""docs/deploy.md, followed to the letter: its settings and proxy are read from the page."""

import re
import ssl
import subprocess

import pytest

from tests.hosted import PASSWORD, ROOT, Site, Visitor
from tests.servers.conftest import require
from tests.services import Service, find_program, free_port, is_listening, wait_for
from tests.site.table_client import TableClient

pytestmark = pytest.mark.servers

HOST = "cards.example.org"


def example(first_line):
    manual = (ROOT / "docs" / "deploy.md").read_text()
    return re.search(rf"```\w*\n# {re.escape(first_line)}\n(.*?)```", manual, re.S)[1]


def documented_settings():
    settings = dict(line.split("=", 1) for line in example("/etc/solitaire.env").splitlines())
    del settings["SOLITAIRE_DATA_DIR"]
    return settings


class Nginx(Service):
    def __init__(self, upstream_port, without=""):
        super().__init__()
        certify = "openssl req -x509 -newkey ed25519 -nodes -keyout privkey.pem -out fullchain.pem"
        subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run(certify.split() + subject, cwd=self.folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        site = (
            example("/etc/nginx/sites-enabled/solitaire")
            .replace(without, "")
            .replace("127.0.0.1:8000", f"127.0.0.1:{upstream_port}")
            .replace("listen 443", f"listen 127.0.0.1:{self.port}")
            .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
            .replace(f"/etc/letsencrypt/live/{HOST}", str(self.folder))
        )
        scratch = "".join(
            f"{kind}_temp_path {kind};"
            for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; events {} error_log error.log info;"
            f"http {{ access_log access.log; {scratch} {site} }}"
        )

    def start(self):
        options = ["-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        with (self.folder / "stderr.log").open("a") as log:
            self.process = subprocess.Popen([find_program("nginx"), *options], stderr=log)
        wait_for(lambda: is_listening(self.port), "nginx", seconds=15)


def test_the_documented_settings_pass_djangos_deployment_check(tmp_path):
    output = Site(tmp_path, **documented_settings()).run("check", "--deploy", "--fail-level=INFO")
    assert "no issues (0 silenced)" in output


@pytest.mark.parametrize("without", ["", "error_log stderr emerg;", "access_log off;"])
def test_nginx_logs_no_reset_link_while_the_site_is_down(without):
    require("nginx", "openssl")
    link = "/accounts/password/reset/key/1-secret/"
    with Nginx(free_port(), without) as nginx:
        assert Visitor(nginx.port, nginx.tls, Host=HOST).get(link).status_code == 502
        nginx.stop()
        logs = "".join(log.read_text() for log in nginx.folder.glob("*.log"))
    assert (link in logs) == bool(without)


@pytest.mark.slow
def test_a_backup_restored_behind_https_with_a_new_key_keeps_everything(
    first_server, site_in, tmp_path
):
    require("nginx", "openssl")
    guest = TableClient(Visitor(first_server.port), "/solitaire/").send("draw draw")
    player = Visitor(first_server.port).sign_up("restored")
    first_server.site.run("backup", tmp_path / "backup")

    site = site_in(tmp_path / "backup", **documented_settings())
    assert "Back up again" in site.run("rotate_key")
    with site.serve() as server, Nginx(server.port) as nginx:
        assert "Preparing" not in server.log
        plain = Visitor(server.port, Host=HOST).get("/solitaire/")
        assert plain.headers["Location"] == f"https://{HOST}/solitaire/"

        visitor = Visitor(nginx.port, nginx.tls, Host=HOST, Origin=f"https://{HOST}")
        again = TableClient(visitor, "/solitaire/").send("draw draw")
        assert cards_of(again) == cards_of(guest)
        guest.client = visitor
        assert guest.send("undo").data["moves"] == "1"

        answer = visitor.submit("/accounts/login/", login="restored", password=PASSWORD)
        assert answer.status_code == 302
        assert visitor.cookies["sessionid"]["secure"]
        assert "max-age=31536000" in answer.headers["Strict-Transport-Security"]
        visitor.cookies = player.cookies
        assert visitor.get("/accounts/email/").status_code == 200

    # The answer was sealed with the new key, which the first server lacks.
    guest.client = Visitor(first_server.port)
    assert guest.post("look").status_code == 400


def cards_of(table):
    return re.findall(r'data-card="(\w+)"', table.html)
