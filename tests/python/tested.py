"""Runs suite.yaml on oplossing.py as TESTed does, which is too large to include in these tests.

As there, the source is in `common`, each context imports `submission` anew in a directory beside that, and
each statement has to print exactly its `stdout`. With `--debug`, the statements of each context run after the
solution's source, as in Dodona's debugger.
"""

import contextlib
import importlib
import io
import os
import py_compile
import shutil
import sys
import tempfile
import traceback
from pathlib import Path

import yaml


def run_context(context):
    """Returns whether all test cases pass. A failure does not stop the later ones."""
    for file in context["testcases"][0]["input_files"]:
        Path(file["path"]).parent.mkdir(exist_ok=True)
        Path(file["path"]).write_text(file["content"])
    namespace = {"submission": importlib.reload(importlib.import_module("submission"))}
    has_passed = True
    for testcase in context["testcases"]:
        assert "\n" not in testcase["statement"]
        try:
            with contextlib.redirect_stdout(io.StringIO()) as output:
                exec(testcase["statement"], namespace)  # noqa: S102
            assert output.getvalue() == testcase.get("stdout", ""), (context["context"], output.getvalue())
        except Exception:  # noqa: BLE001
            traceback.print_exc()
            has_passed = False
    return has_passed


def run_judge(contexts):
    with tempfile.TemporaryDirectory() as directory:
        common_directory, unit_directory = Path(directory, "common"), Path(directory, "unit")
        common_directory.mkdir()
        shutil.copy("oplossing.py", common_directory / "submission.py")
        py_compile.compile("oplossing.py", str(unit_directory / "submission.pyc"), doraise=True)
        os.chdir(unit_directory)
        sys.path[0] = str(unit_directory)
        results = [run_context(context) for context in contexts]
        os.chdir(tempfile.gettempdir())
    sys.exit(not all(results))


def run_debugger(contexts):
    for context in contexts:
        statements = [testcase["statement"] for testcase in context["testcases"]]
        exec("\n".join([Path("oplossing.py").read_text("utf-8"), *statements]), {})  # noqa: S102


suite = yaml.safe_load(Path("suite.yaml").read_text())
run_contexts = run_debugger if "--debug" in sys.argv else run_judge
run_contexts([context for tab in suite["tabs"] for context in tab["contexts"]])
