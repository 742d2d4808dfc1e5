"""Trials: runs of a test case that only tell whether it passes, with less overhead than a full run."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .driver import Driver
    from .protocol import TestStatement

# A patch can make a loop endless. An ordinary solution needs far less for any built-in test case.
MAX_TRIAL_ITERATIONS = 5000
MAX_TRIAL_STACK_DEPTH = 100


class TrialContext:
    """A new namespace and low limits, for a `with` block. A loop that exceeds them is not recorded as endless."""

    def __init__(self, driver: Driver) -> None:
        self.driver, self.watchdog = driver, driver.watchdog

    def __enter__(self) -> None:
        self.driver.reset_namespace()
        self.saved_limits, self.recursion_limit = self.watchdog.get_limits(), sys.getrecursionlimit()
        self.watchdog.set_limits((self.watchdog.step_timeout, MAX_TRIAL_ITERATIONS, frozenset()))
        sys.setrecursionlimit(MAX_TRIAL_STACK_DEPTH)

    def __exit__(self, *_: object) -> None:
        sys.setrecursionlimit(self.recursion_limit)
        self.watchdog.set_limits(self.saved_limits)


def run_trial(driver: Driver, statements: list[TestStatement]) -> bool:
    """Returns whether each statement prints its expected output before `driver.deadline`.

    Each statement keeps its own code object: in a shared one, equal literals would pass a comparison with `is`.
    """
    with TrialContext(driver):
        watchdog, namespace, output_parts = driver.watchdog, driver.namespace, driver.output_parts
        watchdog.start_capture()
        watchdog.begin_step(MAX_TRIAL_ITERATIONS)
        try:
            for index, statement in enumerate(statements):
                if driver.is_budget_exhausted(index):
                    return False
                output_parts.clear()
                source = statement["source"]
                exec(driver.code_cache.get(source) or driver.compile_source(source), namespace)
                if watchdog.first_abort or "".join(output_parts) != statement["expected_output"]:
                    return False
                if watchdog.iteration_count:
                    watchdog.begin_step(MAX_TRIAL_ITERATIONS)
        except BaseException:
            return False
    return True
