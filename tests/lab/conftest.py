"""The command line in this process, from a folder of the test's own."""

import sys
import textwrap
from uuid import uuid4

import pytest

from moonbox.cli import main


@pytest.fixture
def moonbox(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["moonbox", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def printed(moonbox):
    def run(*arguments):
        status, output, error = moonbox(*arguments)
        assert (status, error) == (0, "")
        return output

    return run


@pytest.fixture
def refused(moonbox):
    def run(*arguments):
        status, output, error = moonbox(*arguments)
        assert (status != 0, output, error.count("\n")) == (True, "", 1)
        return error

    return run


@pytest.fixture
def own_bot(monkeypatch, tmp_path):
    """Writes a module with a `bot` into the current folder, and gives its `module:name`."""
    monkeypatch.chdir(tmp_path)

    def write(source, prefix="bot_"):
        module = prefix + uuid4().hex
        (tmp_path / f"{module}.py").write_text(textwrap.dedent(source).lstrip())
        return f"{module}:bot"

    return write
