"""REPL latency with `--with`, in a world of 1,000 statements."""

from __future__ import annotations

import os
import pty
import shutil
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from measure import Benchmark, format_header, format_milliseconds, format_row

from repl import drain_output, read_until

CORRECT_SOLUTION = (Path(__file__).resolve().parent.parent.parent / "tests" / "python" / "classic.py").read_text()
INCORRECT_SOLUTION = CORRECT_SOLUTION.replace("self.__y += 1", "self.__y += 2")
MATCH_NOTE = "gives the same"

# Each action is (label, solution to save first, statement, output that marks completion).
ACTIONS = [
    ("a statement", None, "spel is_bezet 1 1", MATCH_NOTE),
    ("a change", None, "P0 ga_rechts", MATCH_NOTE),
    ("`:undo`", None, ":undo", "undid"),
    ("a statement after `:undo`", None, "P0", MATCH_NOTE),
    ("a statement after a save", INCORRECT_SOLUTION, "P0", MATCH_NOTE),
    ("a difference, with its line", None, "P0 ga_boven", "self.__y += 2"),
    ("`:undo`", None, ":undo", "undid"),
    ("a statement after saving the fix", CORRECT_SOLUTION, "P0", MATCH_NOTE),
]


def generate_setup_script(rng: Random) -> Iterator[str]:
    """Yield ten statements per iteration, covering all three exercises."""
    for i in range(100):
        x, y = rng.randrange(99), 2 * rng.randrange(99)
        yield from (f"spel += speler P{i} {x} {y}", f"P{i} ga_links", f"spel get_aantal_spelers_x {x}", f"P{i}")
        yield from (f"m{i} = machine Pong {i} 3 {x}", f"m{i} speel {y}", f"m{i}")
        yield from (f"fig += R V{i} {x} {y}", f"fig += D W{i} {x} {y}", "fig oppervlakte")


def measure_differential_latency(benchmark: Benchmark) -> Iterator[str]:
    script, solution = (
        benchmark.write_script("companion", generate_setup_script(Random(benchmark.seed))),
        benchmark.directory / "oplossing.py",
    )
    solution.write_text(CORRECT_SOLUTION)
    python = shutil.which("python3", path="/usr/bin") or "python3"
    arguments = [benchmark.binary, "--with", solution.name, "--python", python, "-i", str(script)]
    child_pid, terminal = pty.fork()
    if child_pid == 0:
        os.chdir(benchmark.directory)
        os.execve(benchmark.binary, arguments, {"TERM": "xterm", "SPEELTUIN_HISTORY": "off"})
    read_until(terminal, "1000 statements")
    times: dict[str, list[float]] = {}
    for name, source, statement, expected_output in ACTIONS * benchmark.run_count:
        drain_output(terminal)
        if source:
            solution.write_text(source)
        start = time.perf_counter()
        os.write(terminal, f"{statement}\r".encode())
        read_until(terminal, expected_output)
        times.setdefault(name, []).append(time.perf_counter() - start)
    drain_output(terminal)
    os.write(terminal, b"\x04")
    os.waitpid(child_pid, 0)
    yield from format_header("action", "latency")
    for name, samples in times.items():
        yield format_row(name, format_milliseconds(statistics.median(samples)))
