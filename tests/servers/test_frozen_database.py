import json
import sqlite3
from contextlib import closing

import pytest

from tests.hosted import PASSWORD, ROOT, Visitor
from tests.site.table_client import TableClient

pytestmark = pytest.mark.servers

SAMPLE = ROOT / "tests" / "samples" / "database-1.sql"
_A_DELETED_ADDRESS_IN_THE_HISTORY = """
    INSERT INTO django_admin_log
    (id, object_id, object_repr, action_flag, change_message, content_type_id, user_id, action_time)
    SELECT 99, '99', 'gone@example.org', 2, '', id, 1, '2026-01-15'
    FROM django_content_type WHERE model = 'emailaddress'
"""


def test_a_database_of_the_first_release_still_opens_whole(site_in, tmp_path):
    with closing(sqlite3.connect(tmp_path / "solitaire.sqlite3")) as database:
        database.executescript(SAMPLE.read_text(encoding="utf-8"))
        (best_line,) = database.execute("SELECT best_line FROM daily_dailytable").fetchone()
        database.executescript(_A_DELETED_ADDRESS_IN_THE_HISTORY)
    with site_in(tmp_path).serve() as server:
        visitor = Visitor(server.port)
        table = TableClient(visitor, "/solitaire/2026-01-15").play(best_line.split())
        assert [table.data[name] for name in ("status", "moves", "par")] == ["won", "107", "125"]

        board = visitor.get("/solitaire/leaderboard?board=daily&day=2026-01-15").text
        assert 0 < board.index("Sample Zoë") < board.index("Sample two")
        replay = visitor.get("/solitaire/leaderboard/replay/a9365a1d3d946dbc").headers["Location"]
        assert visitor.get(replay).status_code == 200
        thread = visitor.get("/solitaire/community/1").text
        assert "Under par ♠ &lt;at last&gt;" in thread
        assert "A sample reply" in thread

        visitor.submit("/accounts/login/", login="Sample Zoë", password=PASSWORD)
        download = json.loads(visitor.get("/accounts/download").text)
        assert [record["moves"] for record in download["records"]] == [111]
    with closing(sqlite3.connect(tmp_path / "solitaire.sqlite3")) as database:
        words = "SELECT r.text = p.text, r.author_id = p.author_id FROM community_report r"
        reports = database.execute(f"{words} JOIN community_post p ON r.post_id = p.id")
        assert reports.fetchall() == [(True, True)]
        history = database.execute("SELECT object_repr FROM django_admin_log WHERE id = 99")
        assert history.fetchall() == [("A deleted address",)]


@pytest.mark.parametrize("sample", ["database-1.sql", "database-2.sql"])
def test_a_released_database_gains_groups(site_in, tmp_path, sample):
    with closing(sqlite3.connect(tmp_path / "solitaire.sqlite3")) as database:
        database.executescript(SAMPLE.with_name(sample).read_text(encoding="utf-8"))
    with site_in(tmp_path).serve() as server:
        player = Visitor(server.port)
        player.submit("/accounts/login/", login="Sample Zoë", password=PASSWORD)
        player.submit("/solitaire/groups", name="Home", nickname="Zoë", draw=3)
        (group,) = json.loads(player.get("/accounts/download").text)["groups"]
        assert (group["name"], group["nickname"], group["is_owner"]) == ("Home", "Zoë", True)
