"""A build trusts the self-test to notice what a package lacks."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from installer.metadata import ROOT


@pytest.mark.parametrize(
    "lost",
    [
        "bots/lucky-box.npz",
        "courses/word-dice-pl.jsonl",
        "fonts/Nunito-OFL.txt",
        "sounds/chain_7.wav",
        "translations/vi.qm",
        "words/en/nouns.txt",
        "words/pl/meanings.zip",
    ],
)
@pytest.mark.slow
def test_the_self_test_names_a_resource_that_is_missing(tmp_path, lost):
    for folder in ("game", "ui", "resources"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "main.py", tmp_path)
    (tmp_path / "resources" / lost).unlink()
    done = subprocess.run(
        [sys.executable, tmp_path / "main.py", "--self-test"],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        text=True,
        timeout=300,
    )
    # Windows has backslashes, which Python doubles when it quotes a path.
    assert done.returncode == 1 and lost in re.sub(r"\\+", "/", done.stderr)
