"""Batch grading: `check` on a directory, compared with running the exported unittest suite per submission."""

from __future__ import annotations

import resource
import shutil
import subprocess
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from measure import NULL_DEVICE, Benchmark, Command, format_header, format_ratio, format_row

SOLUTIONS = Path(__file__).resolve().parent.parent.parent / "tests" / "python"
PYTHON = shutil.which("python3", path="/usr/bin") or "python3"
EXERCISES = ["--exercise=bordspel", "--exercise=arcade", "--exercise=figuur"]

# Mutations of the classic solution. A failing submission has three.
MUTATIONS = [
    ("return self  # the board", "pass"),
    ("self.__y -= 1", "self.__y += 1"),
    ("if self.__x > 0:", "if self.__x > 1:"),
    ("aantal += 1", "aantal = 1"),
    ("[0] == self.x", "[0] >= self.x"),
    ("return self.__credits\n", "print(self.__credits)\n"),
    ("self.__credits += aantal", "self.__credits = aantal"),
    ("self.__highscore > ander", "self.__highscore >= ander"),
    ("// 2", "/ 2"),
    ("def __hash__", "def hash"),
    ("self.lengte * self.breedte", "self.lengte + self.breedte"),
]


def create_submissions(benchmark: Benchmark, name: str, submission_count: int, failing_fraction: float) -> Path:
    """Write `submission_count` distinct submissions and return their directory."""
    rng, directory = Random(benchmark.seed), benchmark.directory / name
    correct_sources = [(SOLUTIONS / file).read_text(encoding="utf-8") for file in ("classic.py", "contrary.py")]
    for index in range(submission_count):
        source = correct_sources[index % 2]
        if index < failing_fraction * submission_count:
            source = correct_sources[0]
            for old, new in rng.sample(MUTATIONS, 3):
                source = source.replace(old, new)
        path = directory / f"Student {index}" / "oplossing.py"
        path.parent.mkdir(parents=True)
        path.write_text(f"{source}\nSTUDENT = {index}\n", encoding="utf-8")
    return directory


def read_clocks() -> tuple[float, float]:
    """Return the wall-clock time and the total CPU time of all child processes."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter(), usage.ru_utime + usage.ru_stime


def measure_elapsed(start: tuple[float, float]) -> tuple[float, float]:
    wall_time, cpu_time = read_clocks()
    return wall_time - start[0], cpu_time - start[1]


def create_check_command(benchmark: Benchmark, directory: Path, expected_status: int) -> Command:
    return Command(
        [benchmark.binary, "check", "--python", PYTHON, *EXERCISES, str(directory)], NULL_DEVICE, expected_status
    )


def find_unittest_failures(directory: Path, test_file: Path) -> set[str]:
    """Return the names of the failing students. `test_file` is copied next to each solution, as documented."""
    failed = set()
    for student_directory in directory.iterdir():
        shutil.copy(test_file, student_directory)
        if subprocess.run(
            [PYTHON, "-B", "-m", "unittest"], cwd=student_directory, capture_output=True, check=False
        ).returncode:
            failed.add(student_directory.name)
        (student_directory / test_file.name).unlink()
    return failed


def measure_zip_to_workbook(benchmark: Benchmark, base_count: int) -> Iterator[str]:
    """Grade a zip into a workbook, with `base_count` submissions and with ten times as many. Half of them fail."""
    yield from format_header("students in the zip", "time", "CPU time", "growth", "peak memory")
    wall_times = []
    for count in (base_count, 10 * base_count):
        directory = create_submissions(benchmark, f"class of {count}", count, 0.5)
        archive_path = Path(shutil.make_archive(str(directory), "zip", directory))
        workbook_path = directory.with_suffix(".xlsx")
        command = create_check_command(benchmark, archive_path, 1)
        command.arguments += ["--force", "-o", str(workbook_path)]
        start = read_clocks()
        peak_mib = benchmark.measure_peak_mib(command)
        wall_time, cpu_time = measure_elapsed(start)
        wall_times.append(wall_time)
        with zipfile.ZipFile(workbook_path) as workbook:
            student_count = workbook.read("xl/worksheets/sheet1.xml").count(b"<row ") - 1
        if student_count != count:
            raise SystemExit(f"{workbook_path} has {student_count} students, expected {count}")
        growth = format_ratio(wall_time, wall_times[0])
        yield format_row(f"{count:,}", f"{wall_time:.1f} s", f"{cpu_time:.1f} s", growth, f"{peak_mib:.0f} MiB")


def measure_batch_grading(benchmark: Benchmark) -> Iterator[str]:
    """Run each case once. The default `--lines` gives 100 submissions, and 1,000 in the large zip."""
    submission_count, test_file = max(benchmark.line_count // 10_000, 3), benchmark.directory / "test_oplossing.py"
    subprocess.run(
        [benchmark.binary, "export", "--format=unittest", *EXERCISES, "--force", "-o", test_file], check=True
    )
    yield from format_header(f"{submission_count} solutions", "`check`", "CPU time", "unittest", "CPU time", "speedup")
    for name, failing_fraction in {"all correct": 0, "half failing": 0.5, "all failing": 1}.items():
        directory, start = create_submissions(benchmark, name, submission_count, failing_fraction), read_clocks()
        create_check_command(benchmark, directory, int(failing_fraction > 0)).measure_seconds(
            benchmark.get_output_path("class")
        )
        check_times, start = measure_elapsed(start), read_clocks()
        failed = find_unittest_failures(directory, test_file)
        unittest_times = measure_elapsed(start)
        rows = benchmark.get_output_path("class").read_text(encoding="utf-8").splitlines()
        if failed != {row.split("  ")[0] for row in rows if row.startswith("Student ") and "  wrong  " in row}:
            raise SystemExit("check and unittest fail different students")
        durations = (f"{seconds:.1f} s" for seconds in (*check_times, *unittest_times))
        yield format_row(name, *durations, format_ratio(unittest_times[0], check_times[0]))
    yield from measure_zip_to_workbook(benchmark, submission_count)
