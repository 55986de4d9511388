"""deploy/back-off, with a `sleep` that only says how long it was asked for."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / "deploy" / "back-off"

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="a shell script")


@pytest.mark.parametrize(("ago", "waits"), [(None, 0), (9000, 0), (1000, 2000), (-9000, 3000)])
def test_a_start_waits_out_what_is_left_of_the_gap(tmp_path, ago, waits):
    (tmp_path / "sleep").write_text('#!/bin/sh\necho "$1"\n')
    (tmp_path / "sleep").chmod(0o755)
    stamp, now = tmp_path / ".last-start", time.time()
    if ago:
        stamp.touch()
        os.utime(stamp, (now - ago, now - ago))
    done = subprocess.run(
        [SCRIPT, "sh", "-c", "exit 7"],
        cwd=tmp_path,
        env={"PATH": f"{tmp_path}:{os.environ['PATH']}", "START_GAP": "3000"},
        capture_output=True,
        check=False,
    )
    assert done.returncode == 7
    assert int(done.stdout or 0) == pytest.approx(waits, abs=200)
    assert stamp.stat().st_mtime > now - 200
