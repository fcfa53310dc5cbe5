"""The script has no words of its own."""

import re
from importlib import resources

from moonbox.web.pages.script_words import script_words


def test_the_script_and_the_page_know_the_same_words():
    folder = resources.files("moonbox.web") / "static" / "js"
    source = "\n".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.js"))
    assert set(re.findall(r'\bwords\("(\w+)"', source)) <= set(script_words())
    assert [key for key in script_words() if f'"{key}"' not in source] == []
