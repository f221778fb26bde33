"""The manual is true: its commands run, its links lead somewhere, and its tables are current."""

import asyncio
import re
import shlex
import shutil

import pytest
from click.testing import CliRunner

from shipboard.cli.app import shipboard
from shipboard.tui.app import ShipboardApp
from tests.docs.reference import DOCS, pages
from tests.tui.driver import dashboard

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
NEEDS_ITS_PACKAGE = DOCS / "writing-a-ruleset.md"


async def first_frame(app):
    app.page.draw(80, 24)


def shown_commands(page):
    blocks = re.findall(r"(?ms)^```sh\n(.*?)^```", page.read_text(encoding="utf-8"))
    lines = "".join(blocks).replace("\\\n", " ").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("shipboard ")]


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if shown_commands(page) and page != NEEDS_ITS_PACKAGE],
    ids=lambda page: page.stem,
)
def test_the_commands_on_a_page_run_in_order(page, tmp_path, monkeypatch):
    shutil.copytree(DOCS, tmp_path / "docs")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ShipboardApp, "run", lambda app: asyncio.run(first_frame(app)))
    for words in shown_commands(page):
        result = CliRunner().invoke(shipboard, words, catch_exceptions=False)
        assert result.exit_code == 0, f"{words}: {result.output}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_generated_tables_are_current():
    stale = [path.name for path, text in pages() if path.read_text(encoding="utf-8") != text]
    assert not stale, "Run: python -m tests.docs"


async def test_the_first_evening_goes_as_it_says():
    async with dashboard() as gm:
        await gm.answer("", "", "", "Kestrel")
        while gm.prompt:
            await gm.press("enter")
        for keys, answers, shown in (
            ("e", ["12 the first job"], "12 Cash"),
            ("t", ["2", ""], "1 of 4"),
            ("d", ["1"], "2 of 4"),
            ("", ["52", "2"], "! Engine Trouble"),
            ("u", [], "No crises"),
            ("U", [], "! Engine Trouble"),
            ("x", [""], "No crises"),
            ("a", ["pirate", ""], "Pirate"),
            ("c", ["", ""], "Round 1"),
            ("E", [], "The fight is over"),
            ("cs", [], "0 of 4"),
        ):
            await gm.press(*keys)
            await gm.answer(*answers)
            if gm.prompt and gm.prompt.name == "armor":
                await gm.press("n")
            assert shown in gm.text
