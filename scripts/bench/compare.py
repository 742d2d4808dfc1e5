#!/usr/bin/env python3
"""Measure a speeltuin binary on freshly generated scripts: print the tables of docs/performance.md.

Needs GNU time, LuaJIT and PyPy (Debian: time, luajit, pypy3).
The run aborts if the outputs of two implementations differ.
"""

from __future__ import annotations

import argparse
import filecmp
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from batch import measure_batch_grading
from differential import measure_differential_latency
from loops import EXPRESSION_LOOPS, LOOPS, generate_plays, generate_shapes, generate_short_loops
from measure import NULL_DEVICE, Benchmark, Command, format_header, format_milliseconds, format_ratio, format_row
from sheets import SHEETS
from workloads import OTHER_WORKLOADS, WORKLOADS, generate_errors, to_python_syntax

from repl import UNDO_ACTIONS, measure_latencies

SCRIPT_DIRECTORY = Path(__file__).resolve().parent
# Prefer the system's build: it is profile-optimised, unlike most self-built ones.
CPYTHON = shutil.which("python3", path="/usr/bin") or "python3"
PEERS = {
    "LuaJIT": ["luajit", str(SCRIPT_DIRECTORY / "peer.lua")],
    "PyPy": ["pypy3", "-I", str(SCRIPT_DIRECTORY / "peer.py")],
    "CPython": [CPYTHON, "-I", str(SCRIPT_DIRECTORY / "peer.py")],
}
SOLUTION = SCRIPT_DIRECTORY.parent.parent / "tests" / "python" / "classic.py"


def assert_same_output(benchmark: Benchmark, expected_name: str, actual_name: str) -> None:
    if not filecmp.cmp(benchmark.get_output_path(expected_name), benchmark.get_output_path(actual_name), shallow=False):
        sys.exit(f"the output of {actual_name} differs from that of {expected_name}")


def compare_with_peers(benchmark: Benchmark, label: str, script: Path, peers: dict[str, Command]) -> str:
    """Return a row with the time of speeltuin on `script`, the time of each peer, and the speedup."""
    times = benchmark.measure_medians({"speeltuin": Command([benchmark.binary], script)} | peers)
    for peer in peers:
        assert_same_output(benchmark, "speeltuin", peer)
    speedup = format_ratio(min(times[peer] for peer in peers), times["speeltuin"])
    return format_row(label, *map(format_milliseconds, times.values()), speedup)


def measure_peers(benchmark: Benchmark) -> Iterator[str]:
    yield from format_header("workload", "speeltuin", *PEERS, "speedup")
    for name, workload in WORKLOADS.items():
        script = benchmark.write_script(name, workload(Random(benchmark.seed), benchmark.line_count))
        peers = {peer: Command(arguments, script) for peer, arguments in PEERS.items()}
        yield compare_with_peers(benchmark, name, script, peers)


def measure_loops(benchmark: Benchmark) -> Iterator[str]:
    for loops, pythons, solution in (
        (LOOPS, ["PyPy", "CPython"], SOLUTION.read_text()),
        (EXPRESSION_LOOPS, ["CPython"], ""),
    ):
        yield from format_header("workload", "speeltuin", *pythons, "speedup")
        for name, workload in loops.items():
            source = workload(Random(benchmark.seed), benchmark.line_count)
            program = benchmark.write_script("program", [solution, source], "py")
            peers = {python: Command([PEERS[python][0], "-I", str(program)], NULL_DEVICE) for python in pythons}
            yield compare_with_peers(benchmark, name, benchmark.write_script("loops", [source]), peers)


def compare_with_pipe(benchmark: Benchmark, label: str, script: Path, other_commands: dict[str, Command]) -> str:
    """Return a row with the time of `script` in a pipe, and the relative time of each other interface."""
    commands = {
        "pipe": Command([benchmark.binary], script),
        "record": Command([benchmark.binary, "record"], script),
        "replay": Command([benchmark.binary, "replay", str(benchmark.get_output_path("record"))], NULL_DEVICE),
    }
    pipe_seconds, *other_times = benchmark.measure_medians(commands | other_commands).values()
    ratios = (format_ratio(seconds, pipe_seconds) for seconds in other_times)
    return format_row(label, format_milliseconds(pipe_seconds), *ratios)


def measure_interfaces(benchmark: Benchmark) -> Iterator[str]:
    yield from format_header("workload", "standard input", "`record`", "`replay`", "file argument", "Python syntax")
    for name, workload in WORKLOADS.items():
        lines = list(workload(Random(benchmark.seed), benchmark.line_count))
        script = benchmark.write_script(name, lines)
        commands = {
            "file": Command([benchmark.binary, str(script)], NULL_DEVICE),
            "python": Command([benchmark.binary], benchmark.write_script("python", map(to_python_syntax, lines))),
        }
        row = compare_with_pipe(benchmark, name, script, commands)
        for interface in commands:
            assert_same_output(benchmark, "pipe", interface)
        yield row
    yield from format_header("workload", "standard input", "`record`", "`replay`", "`export`")
    for name, loop in LOOPS.items():
        if loop in (generate_shapes, generate_plays, generate_short_loops):
            script = benchmark.write_script("loops", [loop(Random(benchmark.seed), benchmark.line_count)])
            yield compare_with_pipe(benchmark, name, script, {"export": Command([benchmark.binary, "export"], script)})


def measure_growth(benchmark: Benchmark, commands: list[Command]) -> list[str]:
    """Return the time of each of two `commands`, and the ratio of the second to the first."""
    small_seconds, large_seconds = benchmark.measure_medians({"small": commands[0], "large": commands[1]}).values()
    return [*map(format_milliseconds, (small_seconds, large_seconds)), format_ratio(large_seconds, small_seconds)]


def measure_scaling(benchmark: Benchmark) -> Iterator[str]:
    line_counts = (benchmark.line_count // 10, benchmark.line_count)
    yield from format_header("workload", *(f"{count:,} lines" for count in line_counts), "growth", "peak memory")
    for name, workload in (WORKLOADS | OTHER_WORKLOADS).items():
        scripts = (benchmark.write_script(str(count), workload(Random(benchmark.seed), count)) for count in line_counts)
        commands = [Command([benchmark.binary], script) for script in scripts]
        yield format_row(
            name, *measure_growth(benchmark, commands), f"{benchmark.measure_peak_mib(commands[1]):.0f} MiB"
        )


def measure_sheets(benchmark: Benchmark) -> Iterator[str]:
    yield from format_header("`replay` of", "usual size", "ten times that", "growth")
    for extension, generate_sheet in SHEETS.items():
        for example_count in (10, 1000):
            sheets = (
                benchmark.write_script(str(count), generate_sheet(Random(benchmark.seed), count), extension)
                for count in (example_count, 10 * example_count)
            )
            commands = [Command([benchmark.binary, "replay", str(sheet)], NULL_DEVICE) for sheet in sheets]
            yield format_row(f"`.{extension}`, {example_count:,} examples", *measure_growth(benchmark, commands))


def measure_errors(benchmark: Benchmark) -> Iterator[str]:
    yield from format_header("script", "usual size", "ten times that", "growth")
    for error_count in (1, benchmark.line_count // 10):
        scripts = [
            benchmark.write_script(str(count), generate_errors(Random(benchmark.seed), count))
            for count in (error_count, 10 * error_count)
        ]
        for language in ("en", "nl"):
            commands = [
                Command([benchmark.binary, "--keep-going", "--lang", language], script, 1) for script in scripts
            ]
            label = f"{error_count:,} error{'s' * (error_count > 1)}, `--lang {language}`"
            # One run of the large scripts takes several seconds.
            run_count = 1 if error_count > 1 else 10 * benchmark.run_count
            yield format_row(label, *measure_growth(replace(benchmark, run_count=run_count), commands))


def measure_startup(benchmark: Benchmark) -> Iterator[str]:
    commands = {
        "true": Command([shutil.which("true") or "true"], NULL_DEVICE),
        "speeltuin": Command([benchmark.binary, "-c", "speler An 5 10"], NULL_DEVICE),
    }
    true_seconds, seconds = benchmark.measure_medians(commands, 200 * benchmark.run_count).values()
    check = Command([benchmark.binary, "check", "--python", CPYTHON, str(SOLUTION)], NULL_DEVICE)
    yield from format_header("command", "time", "relative to `true`")
    for label, command_seconds in {
        "`true`": true_seconds,
        "`speeltuin -c 'speler An 5 10'`": seconds,
        "`speeltuin check`, all three exercises": benchmark.measure_medians({"check": check})["check"],
    }.items():
        yield format_row(label, f"{command_seconds * 1000:.2f} ms", format_ratio(command_seconds, true_seconds))


def measure_repl_latency(benchmark: Benchmark) -> Iterator[str]:
    rng = Random(benchmark.seed)
    lines = [f"spel += speler P{i} {rng.randrange(999)} {rng.randrange(999)}" for i in range(50_000)]
    lines += [f"fig += R V{i} {rng.randrange(999)} {rng.randrange(999)}" for i in range(40_000)]
    lines += [f"m{i} = machine Pong {i} 1 {rng.randrange(99_999)}" for i in range(10_000)]
    latencies = measure_latencies(benchmark.binary, benchmark.write_script("world", lines), benchmark.run_count)
    for line_count in (10, benchmark.line_count):
        script = benchmark.write_script("played", WORKLOADS["board"](Random(benchmark.seed), line_count))
        undo_latencies = measure_latencies(benchmark.binary, script, benchmark.run_count, UNDO_ACTIONS)
        latencies[f"`:undo` after a board script of {line_count:,} lines"] = undo_latencies["`:undo`"]
    yield from format_header("action", "latency")
    for action, seconds in latencies.items():
        yield format_row(action, format_milliseconds(seconds))


def measure_limit_errors(benchmark: Benchmark) -> Iterator[str]:
    memory_limited = ["sh", "-c", 'ulimit -v 1048576; exec "$@"', "sh", benchmark.binary]
    infinite_line = ["sh", "-c", 'yes | tr -d "\\n" | "$@"', "sh", *memory_limited]
    commands = {
        "an endless line": Command(infinite_line, NULL_DEVICE, 2),
        "an endless transcript": Command(
            ["sh", "-c", 'yes ">>> 1" | "$@"', "sh", *memory_limited, "replay", "-"], NULL_DEVICE, 2
        ),
        "100,000 open brackets": Command(memory_limited, benchmark.write_script("brackets", ["(" * 100_000]), 1),
        "50,000 nested calls": Command(memory_limited, benchmark.write_script("phrase", ["str " * 50_000]), 1),
        "50,000 chained methods": Command(
            memory_limited, benchmark.write_script("chain", ["fig" + " oppervlakte" * 50_000]), 1
        ),
        "a list that doubles": Command(
            memory_limited, benchmark.write_script("list", ["v = [1]", "for i in range(99): v = v + v"]), 1
        ),
        "more than 10,000,000 iterations": Command(
            memory_limited, benchmark.write_script("rounds", ["v = range(9999)", "for i in v: for j in v: k = j"]), 1
        ),
        "a string that doubles": Command(
            memory_limited, benchmark.write_script("doubling", ["t = 'a'"] + ["t = repr t"] * 99), 1
        ),
    }
    yield from format_header("input", "time until the error")
    for name, seconds in benchmark.measure_medians(commands).items():
        yield format_row(name, format_milliseconds(seconds))


# The keys are the values of `--only`.
PARTS = {
    "peers": measure_peers,
    "loops": measure_loops,
    "interfaces": measure_interfaces,
    "sheets": measure_sheets,
    "errors": measure_errors,
    "growth": measure_scaling,
    "start": measure_startup,
    "prompt": measure_repl_latency,
    "with": measure_differential_latency,
    "limits": measure_limit_errors,
    "classroom": measure_batch_grading,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part alone; may be repeated")
    parser.add_argument("--lines", type=int, default=1_000_000, help="lines of a script, or iterations of a loop")
    parser.add_argument("--runs", type=int, default=3, help="runs of each command; the median is reported")
    parser.add_argument("--seed", type=int, default=0, help="seed of the generated inputs")
    options = parser.parse_args()
    if missing_programs := [program for program in ("time", "luajit", "pypy3") if not shutil.which(program)]:
        parser.error(f"not installed: {', '.join(missing_programs)}")
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as directory:
        benchmark = Benchmark(
            os.path.abspath(options.binary), Path(directory), options.lines, options.runs, options.seed
        )
        for name in options.only or PARTS:
            print(f"\n## {name}")
            for row in PARTS[name](benchmark):
                print(row, flush=True)
    print(f"\nSeed {options.seed}, {options.runs} runs, {time.perf_counter() - start:.0f} s in total.")


if __name__ == "__main__":
    main()
