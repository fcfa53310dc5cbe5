"""The README's Python runs, and so does that of the page on Python."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_on_a_page_runs_and_prints_a_result(page, capsys):
    snippets = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), flags=re.DOTALL)
    for snippet in snippets:
        exec(snippet, {})
    assert len(capsys.readouterr().out.splitlines()) == len(snippets) > 0
