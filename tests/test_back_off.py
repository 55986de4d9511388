"""deploy/back-off, with a `sleep` that only says how long it was asked for."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SCRIPT = ROOT / "deploy" / "back-off"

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


def starts(script, folder):
    return subprocess.call(["sh", "-c", f"'{script}' true"], cwd=folder) == 0


def test_a_checkout_on_windows_keeps_it_runnable(tmp_path):
    for file in (SCRIPT, *ROOT.glob(".gitattributes")):
        shutil.copy(file, tmp_path)
    subprocess.run(
        "git init -q && git add . && git -c core.autocrlf=true checkout-index -a --prefix=windows/",
        shell=True,
        cwd=tmp_path,
        env={"PATH": os.environ["PATH"]},
        check=True,
    )
    assert starts(tmp_path / "windows" / "back-off", tmp_path)


def test_the_image_mends_a_copy_that_has_crlf(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "back-off").write_bytes(SCRIPT.read_bytes().replace(b"\n", b"\r\n"))
    for step in re.findall(r"&& (.*deploy/back-off.*) \\", (ROOT / "Dockerfile").read_text()):
        here = step.replace("/src/deploy/", "").replace("/usr/local/", "")
        subprocess.run(here, shell=True, cwd=tmp_path, check=True)
    assert starts(tmp_path / "bin" / "back-off", tmp_path)
