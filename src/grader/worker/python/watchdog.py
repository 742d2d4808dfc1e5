"""Aborts the solution's code when it exceeds a limit, reads input or exits.

Loops are limited by their iteration count, so that a report does not depend on the machine's speed.
"""

from __future__ import annotations

import builtins
import faulthandler
import io
import os
import sys
import time

from .protocol import send_response
from .runner import ExecutionAborted, OutputCapture, capture_stdout, get_stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, BinaryIO, NoReturn

    from .protocol import AbortKind, BlockedOperation, ExceptionMessages, Stack

    Limits = tuple[float, int, frozenset[int]]

# The number of iterations between two checks of the limits. A prime, so that each nested loop is sampled.
CHECK_INTERVAL = 31
# The limits of a loop that is already known to be endless.
KNOWN_LOOP_MAX_ITERATIONS, KNOWN_LOOP_TIMEOUT = 1000, 0.02
# The limits of the sampling that determines which of several loops is endless.
MAX_LOOP_SAMPLES, SAMPLING_TIMEOUT = 1000, 0.2
MAX_SLEEP_SECONDS = 60
# Wall time. On a busy machine a loop must be reported before `RESPONSE_TIMEOUT` in `process.rs`, which has no line.
MAX_LOOP_WALL_SECONDS, KNOWN_LOOP_WALL_SECONDS = 5.0, 0.5


class AbortingInput(io.RawIOBase):
    """The raw stream of `sys.stdin`."""

    def __init__(self, watchdog: Watchdog) -> None:
        self.watchdog = watchdog

    def readable(self) -> bool:
        return True

    def readinto(self, _: Any) -> int:
        self.watchdog.abort_step("input")


class Watchdog:
    """A step is one test statement or one top-level statement of the solution. Times are in seconds."""

    def __init__(self, responses: BinaryIO, messages: ExceptionMessages) -> None:
        self.responses, self.messages = responses, messages
        self.step_timeout, self.max_iterations = 3.0, 5_000_000
        self.output = OutputCapture()
        self.endless_loop_lines: frozenset[int] = frozenset()
        self.armed_time = self.real_sleep_time = 0.0
        self.start_clock()
        self.begin_step(0)
        self.real_sleep, time.sleep = time.sleep, self.simulate_sleep  # type: ignore[assignment]
        vars(builtins).update(
            __count_iteration__=self.count_iteration,
            __abort__=self.abort_step,
            input=lambda *_: self.abort_step("input"),
        )
        vars(os).update(_exit=lambda *_: self.abort_step("exit"))
        sys.stdin = io.TextIOWrapper(io.BufferedReader(AbortingInput(self)), "utf-8")
        faulthandler.enable(responses)

    def start_capture(self) -> OutputCapture:
        self.output = capture_stdout()
        return self.output

    def get_limits(self) -> Limits:
        """Returns the limits that an endless loop lowers."""
        return self.step_timeout, self.max_iterations, self.endless_loop_lines

    def set_limits(self, limits: Limits) -> None:
        self.step_timeout, self.max_iterations, self.endless_loop_lines = limits

    def begin_step(self, iteration_limit: float, deadline: float = 0) -> None:
        """Sets the limits. Without a `deadline`, `step_timeout` counts from the first check of the limits."""
        self.iteration_limit, self.deadline = iteration_limit, deadline
        self.iteration_count, self.iterations_until_check = 0, CHECK_INTERVAL
        self.first_check_time = self.first_check_wall_time = self.simulated_sleep_time = 0.0
        # The stack depth, loop line and stack of each iteration after a limit was exceeded.
        self.loop_samples: list[tuple[int, int, Stack]] | None = None
        self.first_abort: tuple[AbortKind, Stack] | None = None
        self.first_blocked: tuple[BlockedOperation, Stack] | None = None

    def restart_step(self) -> bool:
        """Resets the iteration limit and deadline, and sends a heartbeat at most every 0.1 s."""
        if self.first_abort:
            raise ExecutionAborted
        self.begin_step(self.max_iterations)
        if self.arm_timer():
            send_response(self.responses, ("heartbeat", None))
        return True

    def arm_timer(self, timeout_factor: float = 1) -> bool:
        """Makes `faulthandler` write the stack and exit if code hangs outside an instrumented loop.

        Returns False if the timer was armed less than 0.1 s ago, and is left as it is.
        """
        now = time.monotonic()
        # Arming starts a thread, which is too slow to do for each statement.
        if now - self.armed_time < 0.1 and timeout_factor == 1:
            return False
        self.armed_time = now if timeout_factor == 1 else 0.0
        timeout = self.step_timeout * timeout_factor + min(0.5, self.step_timeout / 2)
        faulthandler.dump_traceback_later(timeout, exit=True, file=self.responses)
        return True

    def disarm_timer(self) -> None:
        self.armed_time = 0.0
        faulthandler.cancel_dump_traceback_later()

    def get_elapsed_time(self) -> float:
        """Returns the wall time since `start_clock`, capped at three times the CPU time to discount machine load."""
        wall_time, cpu_time = self.read_clock()
        return min(wall_time, 3 * cpu_time)

    def read_clock(self) -> tuple[float, float]:
        wall_start, cpu_start = self.start_times
        return time.monotonic() - wall_start, time.process_time() + self.real_sleep_time - cpu_start

    def start_clock(self) -> None:
        self.start_times = (time.monotonic(), time.process_time() + self.real_sleep_time)

    def rewind_clock(self, elapsed_times: tuple[float, float]) -> None:
        """Sets the clock back to `elapsed_times`, which `read_clock` has returned."""
        self.start_clock()
        self.start_times = (self.start_times[0] - elapsed_times[0], self.start_times[1] - elapsed_times[1])

    def trace_lines(self, path: str) -> None:
        """Sends each executed line of `path`, to locate an exit that leaves no traceback. This is slow."""

        def send_line(frame: FrameType, _event: str, _value: object) -> Any:
            if frame.f_code.co_filename != path:
                return None
            send_response(self.responses, ("line", frame.f_lineno or frame.f_code.co_firstlineno))
            return send_line

        sys.settrace(send_line)

    def abort_step(self, kind: AbortKind, stack: Stack | None = None) -> NoReturn:
        # Recorded as well as raised, because a bare `except` catches any exception.
        self.first_abort = self.first_abort or (kind, stack or get_stack())
        self.iterations_until_check = 0
        raise ExecutionAborted

    def block_operation(self, operation: BlockedOperation) -> NoReturn:
        self.first_blocked = self.first_blocked or (operation, get_stack())
        raise PermissionError(self.messages["blocked"][operation])

    def simulate_sleep(self, seconds: float) -> None:
        """Counts `seconds` against `MAX_SLEEP_SECONDS`, but sleeps at most 1 ms."""
        self.simulated_sleep_time += seconds
        if seconds > MAX_SLEEP_SECONDS:
            self.abort_step("timeout")
        if self.simulated_sleep_time > MAX_SLEEP_SECONDS:
            self.iteration_limit = self.iterations_until_check = 0
            return
        self.real_sleep_time += min(seconds, 0.001)
        self.real_sleep(min(seconds, 0.001))

    def count_iteration(self) -> None:
        self.iterations_until_check -= 1
        if self.iterations_until_check <= 0:
            self.check_limits(sys._getframe(1).f_lineno)

    def check_limits(self, loop_line: int) -> None:
        now = self.get_elapsed_time()
        self.iteration_count += CHECK_INTERVAL
        self.first_check_time = self.first_check_time or now
        self.first_check_wall_time = self.first_check_wall_time or time.monotonic()
        wall_seconds = time.monotonic() - self.first_check_wall_time
        exceeds_known_loop_limit = wall_seconds > KNOWN_LOOP_WALL_SECONDS or (
            self.iteration_count > KNOWN_LOOP_MAX_ITERATIONS or now > self.first_check_time + KNOWN_LOOP_TIMEOUT
        )
        if self.first_abort or (exceeds_known_loop_limit and loop_line in self.endless_loop_lines):
            self.abort_step("endless_loop")
        if self.loop_samples is None:
            self.deadline = self.deadline or now + self.step_timeout
            if (
                self.iteration_count < self.iteration_limit
                and now < self.deadline
                and wall_seconds < MAX_LOOP_WALL_SECONDS
            ):
                self.iterations_until_check = CHECK_INTERVAL
                self.arm_timer()
                return
            self.loop_samples, self.deadline = [], now + SAMPLING_TIMEOUT
        stack = get_stack()
        self.loop_samples.append((len(stack), loop_line, stack))
        if len(self.loop_samples) >= MAX_LOOP_SAMPLES or now > self.deadline:
            # The outermost loop that still iterates is the endless one.
            _, loop_line, stack = min(self.loop_samples)
            self.endless_loop_lines |= {loop_line}
            # The solution is now known to be wrong, so lower limits keep the check within its time budget.
            self.step_timeout, self.max_iterations = 0.5, 500_000
            self.abort_step("endless_loop", stack)
