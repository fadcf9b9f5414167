"""A peer's process: for each line that it reads, it takes a turn and prints the CPU seconds."""

import json
import sys
from importlib import import_module

name, arguments = sys.argv[1:]
side = import_module(f"benchmarks.peers.{name}").prepare(**json.loads(arguments))
for _line in sys.stdin:
    print(side(), flush=True)
