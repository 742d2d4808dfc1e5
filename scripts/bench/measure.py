"""Times whole commands. Runs are interleaved, so that system load affects all commands equally."""

from __future__ import annotations

import os
import statistics
import subprocess
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

NULL_DEVICE = Path(os.devnull)


@dataclass
class Command:
    """A command line with its standard input and its expected exit status."""

    arguments: list[str]
    stdin_path: Path
    expected_status: int = 0

    def measure_seconds(self, output_path: Path) -> float:
        with self.stdin_path.open("rb") as input_file, output_path.open("wb") as output_file:
            start = time.perf_counter()
            process = subprocess.run(
                self.arguments, stdin=input_file, stdout=output_file, stderr=output_file, check=False
            )
            elapsed = time.perf_counter() - start
        if process.returncode != self.expected_status:
            raise SystemExit(f"{self.arguments} ended with {process.returncode}: {output_path.read_bytes()[-500:]!r}")
        return elapsed


@dataclass
class Benchmark:
    binary: str
    directory: Path
    line_count: int
    run_count: int
    seed: int

    def write_script(self, name: str, lines: Iterable[str], extension: str = "speel") -> Path:
        path = self.directory / f"{name}.{extension}"
        with path.open("w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in lines)
        return path

    def get_output_path(self, name: str) -> Path:
        """Return the file with the latest output of the command `name`."""
        return self.directory / f"{name}.out"

    def measure_medians(self, commands: dict[str, Command], run_count: int | None = None) -> dict[str, float]:
        times: dict[str, list[float]] = {name: [] for name in commands}
        for _ in range(run_count or self.run_count):
            for name, command in commands.items():
                times[name].append(command.measure_seconds(self.get_output_path(name)))
        return {name: statistics.median(samples) for name, samples in times.items()}

    def measure_peak_mib(self, command: Command) -> float:
        """Return the peak RSS. Uses GNU time, because a direct child would inherit the peak of this process."""
        report_path = self.get_output_path("peak")
        Command(
            ["time", "-f", "%M", "-o", str(report_path), *command.arguments],
            command.stdin_path,
            command.expected_status,
        ).measure_seconds(self.get_output_path("ours"))
        return int(report_path.read_text().split()[-1]) / 1024


def format_row(*cells: str) -> str:
    """Return one row of a Markdown table."""
    return f"| {' | '.join(cells)} |"


def format_header(*titles: str) -> Iterator[str]:
    """Yield the lines that start a Markdown table, after an empty line."""
    yield from ("", format_row(*titles), "|---" * len(titles) + "|")


def format_ratio(numerator: float, denominator: float) -> str:
    return f"{numerator / denominator:.1f}x"


def format_milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds >= 0.01 else f"{seconds * 1000:.1f} ms"
