import gzip

import brotli
import pytest

EXPAND = {"br": brotli.decompress, "gzip": gzip.decompress, None: bytes}


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("accepted", "cookies", "coding"),
    [
        ("gzip, deflate, br, zstd", {}, "br"),
        ("gzip, br", {"sessionid": "any"}, "gzip"),
        ("gzip, br;q=0", {}, "gzip"),
        ("gzip", {}, "gzip"),
        ("", {}, None),
    ],
)
def test_a_guests_table_comes_in_brotli_where_that_is_accepted(client, accepted, cookies, coding):
    client.cookies.load(cookies)
    page = client.get("/solitaire/random", headers={"Accept-Encoding": accepted})
    assert page.get("Content-Encoding") == coding
    assert "Accept-Encoding" in page["Vary"]
    assert int(page["Content-Length"]) == len(page.content)
    assert b'<div id="table" ' in EXPAND[coding](page.content)
