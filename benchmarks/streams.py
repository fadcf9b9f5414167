"""One worker with 1,000 open streams over 50 online games, each moving once a second."""

import asyncio
import os
import resource
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from math import inf
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic, sleep

from benchmarks import sandbox
from benchmarks.player import Player
from benchmarks.report import Row, Skipped, ms
from benchmarks.visitor import HOST

GAMES, STREAMS, MOVES = 50, 1000, 20
MEGABYTES, THREADS, DELAY = 150, 50, 0.3
#: The most seconds that a run may take, and how long the last move has to be heard.
TIMEOUT, GRACE = 120, 2


class Room:
    """A game of Ludo for two, and what its streams have heard."""

    def __init__(self, server: sandbox.Server) -> None:
        host = Player.host(server.transport, "/ludo/online", players=2)
        guest = Player(server.transport, host.address)
        guest.act("join")
        host.refresh()
        self.port, self.address, self.players = server.port, host.address, (host, guest)
        #: When each version was posted, and for each stream when it heard each version.
        self.posted: dict[int, float] = {}
        self.heard: list[dict[int, float]] = []

    async def listen(self) -> None:
        reader, writer = await asyncio.open_connection(HOST, self.port)
        heard: dict[int, float] = {}
        with closing(writer):
            writer.write(f"GET {self.address}/events HTTP/1.1\r\nHost: {HOST}\r\n\r\n".encode())
            async for line in reader:
                if line.startswith(b"data:"):
                    if not heard:
                        self.heard.append(heard)
                    heard.setdefault(int(line[5:]), monotonic())
        raise RuntimeError("The server closed a stream.")

    def play(self, random: Random) -> None:
        """Move once a second. The opponent fetches the new table, as their page would."""
        began = monotonic() + random.random()
        for second in range(MOVES):
            sleep(max(0, began + second - monotonic()))
            mover, other = self.players if self.players[0].moves else self.players[::-1]
            self.posted[mover.version + 1] = monotonic()
            mover.act(random.choice(mover.moves))
            other.refresh()

    def delays(self) -> Iterator[float]:
        """For each move and stream, the time until it heard of that version or a later one."""
        for version, posted in self.posted.items():
            for heard in self.heard:
                yield min((at for v, at in heard.items() if v >= version), default=inf) - posted


def status(pid: int, name: str) -> int:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def connections(pid: int) -> int:
    """Each SQLite connection holds the database's file open."""
    found = 0
    for descriptor in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            found += descriptor.readlink().name == "db.sqlite3"
    return found


async def load(pid: int, rooms: list[Room]) -> list[Row]:
    listeners: list[asyncio.Task[None]] = []
    async with asyncio.timeout(TIMEOUT), asyncio.TaskGroup() as group:

        async def open_streams(total: int) -> None:
            while len(listeners) < total:
                listeners.extend(group.create_task(room.listen()) for room in rooms)
                while sum(len(room.heard) for room in rooms) < len(listeners):
                    await asyncio.sleep(0.02)

        await open_streams(GAMES)
        before = connections(pid)
        await open_streams(STREAMS)
        after = connections(pid)

        loop, used = asyncio.get_running_loop(), cpu_seconds(pid)
        with ThreadPoolExecutor(GAMES) as pool:
            await asyncio.gather(
                *(loop.run_in_executor(pool, room.play, Random(n)) for n, room in enumerate(rooms))
            )
        cost = (cpu_seconds(pid) - used) / (GAMES * MOVES)
        await asyncio.sleep(GRACE)
        megabytes, threads = status(pid, "VmHWM") * 1024 / 1e6, status(pid, "Threads")
        for listener in listeners:
            listener.cancel()

    work = f"{STREAMS:,} streams"
    memory = Row(f"{work}, memory", f"{megabytes:.0f} MB", target=f"< {MEGABYTES} MB")
    database = Row(f"{work}, database connections", str(after), f"{GAMES} streams {before}")
    return [
        memory._replace(met=megabytes < MEGABYTES),
        Row(f"{work}, threads", str(threads), target=f"< {THREADS}", met=threads < THREADS),
        database._replace(target="the same", met=after <= before),
        Row(f"{GAMES} games, the worker's CPU a move", ms(cost)),
    ]


def measure() -> Iterator[Row]:
    if not Path("/proc/self/status").exists():
        raise Skipped("This reads the server's memory and threads from Linux's /proc.")
    # Many shells allow only 1,024 open files. The server inherits the higher limit.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    for workers in (1, 2):
        with sandbox.serve(workers) as server:
            rooms = [Room(server) for _ in range(GAMES)]
            rows = asyncio.run(load(server.pid, rooms))
        # With two, the process that was measured only supervises.
        yield from rows if workers == 1 else ()
        delays = sorted(delay for room in rooms for delay in room.delays())
        slow = delays[len(delays) * 95 // 100]
        yield Row(
            f"{GAMES} games, move to news, 95th percentile, --workers {workers}",
            f"{ms(slow)}, median {ms(median(delays))}",
            target=f"< {ms(DELAY)}",
            met=slow < DELAY,
        )
