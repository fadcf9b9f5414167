"""Runs each peer in a process of its own, from an environment apart from the product's."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.timing import Side, one_core

ROOT = Path(__file__).resolve().parents[2]
REQUIREMENTS = ROOT / "benchmarks" / "peers.txt"
VENV = ROOT / ".venv-peers"
PYTHON = VENV / "bin" / "python"


def install() -> None:
    stamp = VENV / REQUIREMENTS.name
    if not stamp.exists() or stamp.read_text() != REQUIREMENTS.read_text():
        print(f"Installing the peers in {VENV.name}…", file=sys.stderr)
        if not PYTHON.exists():
            subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
        subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "-r", REQUIREMENTS], check=True)
        stamp.write_text(REQUIREMENTS.read_text())


@contextmanager
def peer(name: str, **arguments: Any) -> Iterator[Side]:
    """The side that the module of this name prepares. It sleeps between its turns."""
    install()
    with (
        one_core(),
        TemporaryDirectory(prefix="boardgames-peer-") as folder,
        subprocess.Popen(
            [PYTHON, "-m", "benchmarks.peers", name, json.dumps(arguments)],
            cwd=folder,
            env={"PYTHONPATH": str(ROOT)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process,
    ):

        def side() -> float:
            assert process.stdout
            print(file=process.stdin, flush=True)
            if not (answer := process.stdout.readline()):
                raise RuntimeError(f"The peer {name} stopped.")
            return float(answer)

        yield side
