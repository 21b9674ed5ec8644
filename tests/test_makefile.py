"""How `make` gets its .venv. Nothing here installs anything."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(shutil.which("make") is None, reason="make is not on PATH")


@pytest.fixture
def make(tmp_path, monkeypatch):
    monkeypatch.delenv("MAKEFLAGS", raising=False)  # of the `make test` that may be running this
    shutil.copy(Path(__file__).parents[1] / "Makefile", tmp_path)
    (tmp_path / "pyproject.toml").touch()
    (tmp_path / "constraints.txt").touch()
    return lambda *words: subprocess.run(["make", *words], cwd=tmp_path, capture_output=True, text=True)


def python_at(path, version):
    """It claims that version, and runs what follows `-c`."""
    program = f"import sys; sys.version_info = {version}; sys.modules['pip'] = sys; exec(sys.argv[2])"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{program}" "$@"\n')
    path.chmod(0o755)
    return path


def test_an_old_python_is_refused_before_anything_is_made(make, tmp_path):
    made = make("run", f"PYTHON={python_at(tmp_path / 'python3', (3, 9, 6))}")
    assert made.returncode and "Python 3.11 or later" in made.stderr
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize(("version", "remade"), [((3, 9, 6), True), (None, True), ((3, 11, 0), False)])
def test_a_venv_is_made_again_only_if_its_python_is_old_or_gone(make, tmp_path, version, remade):
    (tmp_path / ".venv").mkdir()
    if version:
        python_at(tmp_path / ".venv/bin/python", version)
    (tmp_path / ".venv/.demo").touch()
    plan = make("--dry-run", "run").stdout
    assert ("-m venv --clear" in plan, "pip install" in plan) == (remade, remade)
