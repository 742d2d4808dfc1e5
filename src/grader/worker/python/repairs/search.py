"""Finds the patch that removes the failure of a test case. Builds the `RepairResult` of `repair.rs`."""

from __future__ import annotations

import _ast

from ..detectors import find_conclusive_mistake
from ..evidence import Evidence
from ..source_copy import INSERTED_BREAK
from ..trial import TrialContext, run_trial
from .detected import EXACT_FIXERS, iter_detected_patches
from .patch import Patch, find_helper_functions, find_method_source
from .patcher import Patcher
from .patterns import iter_pattern_patches
from .small_edits import iter_small_edits
from .symptoms import iter_symptom_edits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .. import protocol
    from ..driver import Driver
    from ..protocol import FindRepairRequest, TestFailure
    from ..tracing import Member

# Counts instead of timeouts, so that the result does not depend on the machine's speed.
MAX_NAMED_PATCHES, MAX_SMALL_EDITS, MAX_RATED_PATCHES = 30, 500, 40


def to_member(member: protocol.Member | None) -> Member | None:
    return (member["class"], member["name"]) if member else None


def get_signature(failure: TestFailure) -> object:
    error = failure["error"] or {}
    return failure["statement_index"], failure["actual_output"], error.get("message"), error.get("location")


class RepairSearch:
    def __init__(self, evidence: Evidence, patcher: Patcher, request: FindRepairRequest) -> None:
        self.evidence, self.patcher, self.driver = evidence, patcher, evidence.driver
        self.statements, self.cases = request["statements"], [case["statements"] for case in request["cases"]]
        self.targets = [to_member(case["target"]) for case in request["cases"]]
        self.candidate_member = to_member(request["candidate_member"])
        self.mistake = find_conclusive_mistake(evidence)
        self.detected_patches = list(iter_detected_patches(evidence, self.mistake)) if self.mistake else []
        # The candidate member first, and then the latest calls.
        members = dict.fromkeys(call.member for call in reversed(evidence.calls))
        methods = [
            find_method_source(evidence, *member)
            for member in sorted(members, key=lambda m: m != self.candidate_member)
        ]
        self.methods = [method for method in methods if method and method.member[1]]
        self.methods += find_helper_functions(evidence, self.methods)
        self.is_exhaustive = request["is_exhaustive"]
        self.has_passed: list[bool] = []
        # Whether an exact fix was tried, and left the failure as it was.
        self.is_refuted = False

    def is_passing(self, statements: list[protocol.TestStatement]) -> bool:
        """Runs a trial with the applied patch. Raises TimeoutError when the time for searches is used up."""
        if run_trial(self.driver, statements):
            return True
        if self.driver.is_budget_exhausted(0):
            raise TimeoutError
        return False

    def count_fixed_cases(self, max_regressions: int) -> int | None:
        """Returns how many more cases pass with the applied patch, or None if it breaks too many."""
        regression_count = 0
        for case, has_passed in zip(self.cases, self.has_passed):
            regression_count += has_passed and not self.is_passing(case)
            if regression_count > max_regressions:
                return None
        failed_cases = [case for case, has_passed in zip(self.cases, self.has_passed) if not has_passed]
        return sum(self.is_passing(case) for case in failed_cases) - regression_count

    def get_required_gain(self, patch: Patch) -> int:
        """An arbitrary edit can pass one case by accident, and more evidence is needed against any other method."""
        if patch.mistake:
            return 0
        return min(self.has_passed.count(False), 1 if patch.method.member == self.candidate_member else 2)

    def select_patches(self, patches: list[Patch], must_fix_member: bool = False) -> list[Patch]:
        """Returns those that make the failing case and the most other cases pass, and break none. The first is used."""
        rated: list[tuple[int | None, Patch]] = []
        for patch in self.patcher.iter_applied(patches):
            own_cases = [case for case, target in zip(self.cases, self.targets) if target == patch.method.member]
            required_cases = [self.statements, *own_cases] if must_fix_member else [self.statements]
            if len(rated) < MAX_RATED_PATCHES and all(map(self.is_passing, required_cases)):
                is_detected = patch in self.detected_patches
                rated.append((self.count_fixed_cases(len(self.cases) if is_detected else 0), patch))
        accepted = [pair for pair in rated if pair[0] is not None and pair[0] >= self.get_required_gain(pair[1])]
        best_gain = max((gain or 0 for gain, _ in accepted), default=None)
        return [patch for gain, patch in accepted + rated if accepted and gain == best_gain]

    def select_exact_fix(self) -> list[Patch]:
        """Accepts a fix after which the case fails differently, since it may run into a second mistake."""
        if not self.mistake or self.mistake.kind not in EXACT_FIXERS:
            return []
        signature = get_signature(self.evidence.result["failure"])
        for patch in self.patcher.iter_applied(self.detected_patches, needs_line_numbers=True):
            with TrialContext(self.driver):
                result = self.driver.run_statements(self.statements)
            if result.get("is_skipped"):
                raise TimeoutError
            failure = result.get("failure")
            if failure is None or get_signature(failure) != signature:
                return [patch]
            self.is_refuted = True
        return []

    def bypass_constructor_error(self) -> list[Patch]:
        """Removes the statement at which a constructor raises. Without objects, no other member can be tested."""
        call = self.evidence.find_aborted_call()
        method = (
            find_method_source(self.evidence, *call.member)
            if call and call.is_constructor and self.is_exhaustive
            else None
        )
        if not call or not method or not method.member[1]:
            return []
        statements = method.find_nodes(_ast.stmt, call.end[1])[-1:]
        return [Patch(method, [method.copy.remove_statement(statement)]) for statement in statements]

    def find_patches(self) -> list[Patch]:
        evidence, methods = self.evidence, self.methods
        named_patches = [patch for method in methods for patch in iter_pattern_patches(method)][:MAX_NAMED_PATCHES]
        if named_patches or self.is_exhaustive:
            self.has_passed = [self.is_passing(case) for case in self.cases]
        patches = self.select_patches(self.detected_patches) or self.select_patches(named_patches)
        if patches or not self.is_exhaustive:
            return patches
        edits = [(method, edits) for method in methods for edits in iter_symptom_edits(evidence, method)]
        patches = self.select_patches([Patch(*pair) for pair in edits[:MAX_SMALL_EDITS]]) or self.select_exact_fix()
        if patches:
            return patches
        edits = [(method, edits) for method in methods for edits in iter_small_edits(method)]
        # An edit that merely disables code can also make a case pass.
        return self.select_patches([Patch(*pair) for pair in edits[:MAX_SMALL_EDITS]], must_fix_member=True)


def locate_patch(evidence: Evidence, patch: Patch) -> Any:
    if patch.mistake:
        return evidence.find_location(*patch.mistake.lines)
    method, (start, end, text) = patch.method, min(patch.edits)
    # A statement that is missing has no line of its own.
    is_insertion = start == end and INSERTED_BREAK in text
    return evidence.find_location(
        (method.path, method.node.lineno if is_insertion else method.copy.get_line_number(start))
    )


def find_repair(driver: Driver, request: FindRepairRequest) -> dict[str, Any]:
    evidence = Evidence(driver, request["classes"], request["statements"])
    if not evidence.has_failed:
        return {}
    patcher = Patcher(driver)
    with patcher:
        try:
            search = RepairSearch(evidence, patcher, request)
            patches = search.find_patches()
            is_partial = not patches
            patches = patches or search.bypass_constructor_error()
        except Exception:
            # Inspecting the solution's objects can run its code. The mistake is then reported without a repair.
            return {}
    if not patches:
        return {"is_refuted": search.is_refuted}
    patch = patches[0]
    rivals = [other for other in patches if other.method.member != patch.method.member]
    class_name, name = patch.method.member
    repair = {
        "source": patch.method.copy.apply_edits(patch.edits),
        "is_partial": is_partial,
        "member": {"class": class_name, "name": name},
        "mistake": patch.mistake.serialize(evidence) if patch.mistake else None,
        "location": locate_patch(evidence, patch),
        "other_location": locate_patch(evidence, rivals[0]) if rivals else None,
    }
    return {"repair": repair, "is_refuted": search.is_refuted}
