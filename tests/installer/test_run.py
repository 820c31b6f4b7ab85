"""When `./run` installs. Python, npm and dpkg are stand-ins that note what they are asked."""

import os
import shutil
import subprocess

import pytest

from installer.metadata import ROOT
from tests.systems import with_bash

pytestmark = [with_bash, pytest.mark.slow]

PYTHON = """#!/bin/bash
case "$1 $2" in
    "-m venv")
        mkdir -p "$3/bin"
        for tool in python ruff mypy lint-imports pytest; do cp "$0" "$3/bin/$tool"; done
        echo "command = python3 -m venv $3" >"$3/pyvenv.cfg" ;;
    "-m pip") echo "${!#}" >>"$PIP_CALLS"; exit "${PIP_STATUS:-0}" ;;
esac
if [[ ${0##*/} == "${FAILING-}" ]]; then echo "$FAILING found a fault"; exit 1; fi
"""
NPM = """#!/bin/bash
mkdir -p "$6/node_modules/.bin"
for tool in biome tsc; do cp "$(dirname "$0")/python3" "$6/node_modules/.bin/$tool"; done
"""


class Checkout:
    def __init__(self, folder):
        self.root, self._calls, tools = folder / "Łucja's games", folder / "pip", folder / "bin"
        shutil.copytree(ROOT / "installer", self.root / "installer")
        for name in ("run", "pyproject.toml"):
            shutil.copy(ROOT / name, self.root)
        tools.mkdir()
        stand_ins = {
            "python3": PYTHON,
            "dpkg-query": "#!/bin/sh\necho installed",
            "apt-get": "#!/bin/sh\nexit 1",
            "npm": NPM,
        }
        for name, script in stand_ins.items():
            (tools / name).write_text(script)
            (tools / name).chmod(0o755)
        path = f"{tools}{os.pathsep}{os.environ['PATH']}"
        self._environment = os.environ | {"PATH": path, "PIP_CALLS": str(self._calls)}

    def installs(self, *arguments, **environment):
        """What pip was asked for."""
        self._calls.write_text("")
        done = subprocess.run(
            [self.root / "run", *arguments],
            env=self._environment | environment,
            capture_output=True,
            text=True,
            check=True,
        )
        calls = self._calls.read_text().split()
        assert ("minutes" in done.stderr) == bool(calls)
        return calls


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@pytest.mark.parametrize("first", ["test", "bench"])
def test_the_tools_for_testing_are_enough_for_everything(checkout, first):
    assert checkout.installs(first) == [".[test]"]
    assert checkout.installs() == checkout.installs("bench") == checkout.installs("test") == []


def test_playing_installs_only_what_it_needs(checkout):
    assert [checkout.installs(), checkout.installs()] == [["."], []]
    assert checkout.installs("test") == [".[test]"]


def test_new_requirements_are_installed(checkout):
    checkout.installs("test")
    with (checkout.root / "pyproject.toml").open("a") as file:
        file.write("# changed\n")
    assert [checkout.installs(), checkout.installs("bench")] == [["."], [".[test]"]]


def test_a_pip_that_failed_is_tried_again(checkout):
    assert checkout.installs(PIP_STATUS="1") == checkout.installs() == ["."]


@pytest.mark.parametrize("tool", ["ruff", "mypy", "lint-imports", "tsc", "pytest"])
def test_any_check_that_fails_is_shown_and_fails_the_run(checkout, tool):
    with pytest.raises(subprocess.CalledProcessError) as failure:
        checkout.installs("test", FAILING=tool)
    assert f"{tool} found a fault" in failure.value.stdout
