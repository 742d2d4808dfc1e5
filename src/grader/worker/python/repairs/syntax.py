"""Repairs syntax errors, one row at a time. Builds the `SyntaxRepair`s of `repair.rs`."""

from __future__ import annotations

from ..detectors.names import compute_edit_distance
from ..errors import get_exception_fields
from ..source_copy import SourceCopy, get_indentation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from ..solution import Solution
    from ..source_copy import Edit

MAX_REPAIRS, MAX_SOURCE_LENGTH, MAX_ROW_LENGTH = 12, 50_000, 300
# The cause of an error may be this many non-blank rows before the row that Python reports.
MAX_ROW_DISTANCE = 2
BLOCK_KEYWORDS = ("def", "class", "if", "elif", "else", "for", "while", "try", "except", "finally", "with")
ASCII_EQUIVALENTS = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00b4`\u00a0\u2013", "\"\"\"'''' -")
OPERATOR_TYPOS = {"=>": ">=", "=<": "<=", "&&": " and ", "||": " or ", "++": " += 1", "--": " -= 1", "else if": "elif"}
TRIPLE_QUOTES = ('"""', "'''")
CLOSING_BRACKETS = {"(": ")", "[": "]", "{": "}"}


def find_error(copy: SourceCopy) -> SyntaxError | None:
    try:
        compile(copy.code, "", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error
    return None


def mask_strings(row: str) -> str:
    """Returns `row` without its comment, and with the content of each string replaced by underscores."""
    masked, quote = "", ""
    for index, character in enumerate(row):
        if not quote and character == "#":
            break
        is_delimiter = character in (quote or "'\"") and row[index - 1 : index] != "\\"
        masked += "_" if quote and not is_delimiter else character
        quote = ("" if quote else character) if is_delimiter else quote
    return masked.rstrip()


def get_first_word(row: str) -> str:
    return "".join(
        character if character.isalnum() or character == "_" else " " for character in row.strip()
    ).partition(" ")[0]


def iter_bracket_fixes(code: str) -> Iterator[str]:
    masked, end = mask_strings(code), len(code) - code.endswith(":")
    for opening, closing in CLOSING_BRACKETS.items():
        surplus = masked.count(opening) - masked.count(closing)
        offsets = [offset for offset in range(end - 1, -1, -1) if masked[offset] in ")]}"]
        for offset in [end, *offsets] if surplus > 0 else ():
            yield code[:offset] + closing * surplus + code[offset:]
        for offset in offsets if surplus else ():
            yield code[:offset] + (closing if surplus > 0 else "") + code[offset + 1 :]


def iter_row_fixes(rows: list[str], index: int) -> Iterator[tuple[str, str]]:
    """Yields a `SyntaxFix` and the new text of the row."""
    row = rows[index]
    masked = mask_strings(row)
    code, word, indentation = row[: len(masked)], get_first_word(row), get_indentation(row)
    yield "character", row.translate(ASCII_EQUIVALENTS)
    for quotes in TRIPLE_QUOTES:
        if row.count(quotes) == 1:
            yield "quote", indentation + quotes + row.strip().strip(quotes) + quotes
    if word in BLOCK_KEYWORDS and not code.endswith(":"):
        yield "colon", code.rstrip(";") + ":"
    if word == "def" and not indentation and "(" not in masked:
        yield "keyword", row.replace("def", "class", 1)
    yield from (("bracket", fixed) for fixed in iter_bracket_fixes(code))
    if word in ("if", "elif", "while", "return") or " if " in masked:
        offsets = [
            at for at in range(1, len(masked)) if masked[at] == "=" and not {*masked[at - 1 : at + 2 : 2]} & {*"=<>!"}
        ]
        for selected in [[offset] for offset in offsets] + [offsets]:
            yield "equals", "".join("==" if at in selected else character for at, character in enumerate(code))
    for old, new in OPERATOR_TYPOS.items():
        yield "other", code.replace(old, new) if old in masked else row
    for keyword in ("return", *BLOCK_KEYWORDS):
        if compute_edit_distance(word.lower(), keyword) <= len(keyword) // 3:
            yield "keyword", row.replace(word, keyword, 1)
    for quote in "\"'":
        for end in (len(code), len(code.rstrip(")"))) if masked.count(quote) % 2 else ():
            yield "quote", code[:end] + quote + code[end:]
    # A modifier or type from another language, as in `static speelhal = ...`.
    if word and masked.strip()[len(word) :].startswith(" ") and "=" in masked and word not in BLOCK_KEYWORDS:
        yield "other", indentation + row.strip()[len(word) :].lstrip()
    earlier_rows = [other for other in reversed(rows[:index]) if mask_strings(other)]
    later_rows = [other for other in rows[index + 1 :] if mask_strings(other)]
    if word in ("def", "else", "elif"):
        neighbors = [other for other in earlier_rows if get_first_word(other) == ("def" if word == "def" else "if")][:2]
    else:
        neighbors = later_rows[:1] * (word not in BLOCK_KEYWORDS) + earlier_rows[:4]
    opened_blocks = [get_indentation(other) + "    " for other in earlier_rows[:1] if mask_strings(other).endswith(":")]
    candidates = dict.fromkeys(opened_blocks + [get_indentation(other) for other in neighbors])
    width = len(indentation.expandtabs(4))
    for candidate in sorted(candidates, key=lambda other: abs(len(other.expandtabs(4)) - width)):
        # A statement must not leave its method, which would hide the mistake behind another.
        if word in ("def", "class") or len(candidate.expandtabs(4)) > 4 or not earlier_rows or width < 4:
            yield "indentation", candidate + row.lstrip()


def find_enclosing_block(rows: list[str], index: int) -> tuple[range, dict[str, str | None] | None]:
    """Returns the rows and the member of the method around row `index`, or of its class or top-level statement."""

    def is_header(row: str) -> bool:
        return bool(mask_strings(row)) and (not get_indentation(row) or get_first_word(row) == "def")

    headers = [other for other, row in enumerate(rows) if is_header(row)]
    earlier = [other for other in reversed(headers) if other <= index] or [0]
    block = range(earlier[0], next((other for other in headers if other > index), len(rows)))
    top_row = next((rows[other] for other in earlier if not get_indentation(rows[other])), "")
    if get_first_word(top_row).lower() != "class":
        return block, None
    header = rows[block.start].strip()
    name = get_first_word(header[len("def") :]) if get_first_word(header) == "def" else None
    return block, {"class": get_first_word(top_row[len("class") :]), "name": name}


def replace_rows(copy: SourceCopy, rows: dict[int, str]) -> SourceCopy:
    edits: list[Edit] = [(copy.row_offsets[index], copy.row_offsets[index + 1] - 1, row) for index, row in rows.items()]
    return SourceCopy(copy.apply_edits(edits))


def remove_block(copy: SourceCopy, index: int) -> SourceCopy:
    """Empties the method or top-level statement around row `index`. Of a class or constructor, most is kept."""
    block, member = find_enclosing_block(copy.rows, index)
    row, indentation = copy.rows[index], get_indentation(copy.rows[block.start])
    if member and not member["name"] and index == block.start:
        return replace_rows(copy, {index: f"class {member['class']}:"})
    if member and member["name"] in (None, "__init__") and get_first_word(row) not in BLOCK_KEYWORDS:
        target, equals, _ = row.partition("=")
        for new_row in [f"{target}= None"] * len(equals) + [get_indentation(row) + "pass"]:
            repaired = replace_rows(copy, {index: new_row})
            if getattr(find_error(repaired), "lineno", None) != index + 1:
                return repaired
        if not member["name"]:
            return repaired
    header = f"{indentation}def {member['name']}(self, *arguments): raise NotImplementedError" if member else "pass"
    return replace_rows(copy, {**dict.fromkeys(block, ""), block.start: header})


def repair_error(copy: SourceCopy, error_index: int) -> tuple[SourceCopy, int, str]:
    """Returns the repaired copy, the index of the wrong row, and the `SyntaxFix`."""
    indices = [index for index in range(error_index, -1, -1) if mask_strings(copy.rows[index])][: MAX_ROW_DISTANCE + 1]
    block = find_enclosing_block(copy.rows, error_index)[0]
    # After a `def` that has lost its indentation, Python stops at the next method.
    previous_start = find_enclosing_block(copy.rows, max(block.start - 1, 0))[0].start
    if error_index == block.start and copy.rows[previous_start].startswith("def "):
        indices.insert(0, previous_start)
    # An unclosed docstring ends at the next one, so Python can report any later row.
    for quotes in [quotes for quotes in TRIPLE_QUOTES if copy.text.count(quotes) % 2]:
        rows = enumerate(copy.rows[: error_index + 1])
        indices[:0] = [index for index, row in rows if row.count(quotes) == 1][::-1][:MAX_REPAIRS]
    best_rank, best = 0, None
    for index in [index for index in indices if len(copy.rows[index]) <= MAX_ROW_LENGTH]:
        for fix, row in iter_row_fixes(copy.rows, index):
            repaired = replace_rows(copy, {index: row})
            error = find_error(repaired) if row.rstrip() != copy.rows[index].rstrip() else False
            if error is None:
                return repaired, index, fix
            # Python reports an error of the tokenizer first, so the next error may be on an earlier row.
            next_index = (error.lineno or 1) - 1 if isinstance(error, SyntaxError) else error_index
            is_elsewhere = next_index >= block.stop or next_index < min(block.start, index)
            rank = 2 if is_elsewhere else int(next_index > error_index)
            if rank > best_rank:
                best_rank, best = rank, (repaired, index, fix)
    return best or (remove_block(copy, error_index), error_index, "removal")


def repair_syntax(solution: Solution) -> dict[str, Any] | None:
    """Returns None if the copy still does not compile."""
    copy = solution.get_source_copy()
    repairs: list[dict[str, object]] = []
    for _ in range(MAX_REPAIRS + 1 if len(copy.text) <= MAX_SOURCE_LENGTH else 0):
        try:
            error = find_error(copy)
        except (ValueError, RecursionError, MemoryError):
            return None
        if not error:
            return {"source": copy.text, "repairs": repairs}
        copy, index, fix = repair_error(copy, min(error.lineno or 1, len(copy.rows)) - 1)
        repairs.append(
            {
                "fix": fix,
                "member": find_enclosing_block(copy.rows, index)[1],
                "location": solution.get_location([(solution.path, index + 1)]),
                "exception": get_exception_fields(error, error.msg),
            }
        )
    return None
