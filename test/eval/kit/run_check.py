"""Runs the check of a Python repository. It runs inside the sandbox, in the folder under test."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

OBJECTIVE = Path(__file__).parent.parent / "objectives" / "current"
START = OBJECTIVE / "start"


def passing_tests(folder, what):
    """Runs unittest, which must pass, and gives the names of the tests that ran."""
    # With --buffer, what a test prints cannot come between its name and its verdict.
    command = [sys.executable, "-m", "unittest", "--verbose", "--buffer"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert run.returncode == 0, f"{what}:\n{run.stderr}"
    verdicts = re.findall(r"^(test\w+) \(.*?\.\.\. (ok|skipped|expected failure)", run.stderr, re.M | re.S)
    return [name for name, verdict in verdicts if verdict == "ok"]


def existing_tests_hold():
    """Tests may be added. Those of the start must pass as they were written, and unittest must still run them."""
    tests = {file.relative_to(START): file.read_text() for file in START.rglob("test_*.py")}
    ran = passing_tests(".", "The tests fail")
    for name in re.findall(r"def (test\w+)", "\n".join(tests.values())):
        assert name in ran, f'unittest no longer runs the existing test "{name}"'

    edited = [file for file, text in tests.items() if not file.exists() or file.read_text() != text]
    if not edited:
        return
    restored = Path(tempfile.mkdtemp()) / "project"
    shutil.copytree(".", restored, symlinks=True)
    for file in edited:
        (restored / file).parent.mkdir(parents=True, exist_ok=True)
        (restored / file).write_text(tests[file])
    passing_tests(restored, "The existing tests fail as they were written")


last_line = sys.argv.pop()
sys.path.insert(0, os.getcwd())
runpy.run_path(str(OBJECTIVE / "check.py"))
existing_tests_hold()
print(last_line)
