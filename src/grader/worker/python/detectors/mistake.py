"""The result type of the detectors."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..evidence import Evidence
    from ..tracing import Member, SourceLine


class Mistake:
    """`kind` and `fields` select and fill a variant of `MistakeKind` in `explanation.rs`.

    The location of the mistake is the first of `lines` that is in the submission. If the evidence fits a
    second line as well, that is `other_line`.
    """

    def __init__(
        self, kind: str, member: Member, *lines: SourceLine | None, other_line: SourceLine | None = None, **fields: Any
    ) -> None:
        self.kind, self.member, self.lines, self.fields = kind, member, lines, fields
        self.other_line = other_line

    def get_line_number(self) -> int:
        return next((line[1] for line in self.lines if line), 0)

    def swap_lines(self, member: Member) -> Mistake:
        """Returns this mistake as one on `other_line`, which is in `member`."""
        return Mistake(self.kind, member, self.other_line, other_line=self.lines[0], **self.fields)

    def serialize(self, evidence: Evidence) -> dict[str, Any]:
        class_name, name = self.member
        return {
            "kind": {"type": self.kind, **self.fields},
            "member": {"class": class_name, "name": name},
            "location": evidence.find_location(*self.lines),
            "other_location": evidence.find_location(self.other_line),
        }
