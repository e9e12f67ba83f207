import json
import signal

import pytest

from tests.hosted import Site, heed_ctrl_c, output_of

pytestmark = pytest.mark.servers


@pytest.mark.slow
def test_two_runs_at_once_on_an_empty_folder_agree_even_if_one_is_interrupted(tmp_path):
    site, command = Site(tmp_path / "new"), ("seed_daily", "--start=2026-02-01", "--json")
    short = site.start(*command, "--days=2")
    long = site.start(*command, "--days=300", "--jobs=1", preexec_fn=heed_ctrl_c)
    printed = [long.stdout.readline() for _ in range(2)]
    long.send_signal(signal.SIGINT)
    _, errors = long.communicate(timeout=60)
    assert long.returncode == 130
    assert "Run it again to go on" in errors
    assert "Traceback" not in errors
    assert output_of(short) == "".join(printed)
    assert [json.loads(line)["date"] for line in printed] == ["2026-02-01", "2026-02-02"]
