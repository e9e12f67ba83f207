import pytest


@pytest.mark.parametrize("path", ["/solitaire/rules", "/no-such-page"])
def test_pages_may_load_only_the_sites_own_files(client, path):
    directives = set(client.get(path)["Content-Security-Policy"].split("; "))
    assert {"default-src 'self'", "object-src 'none'", "frame-ancestors 'none'"} <= directives
