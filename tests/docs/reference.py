"""Writes the parts of the manual that come from the action table and the keymap."""

import re
from pathlib import Path

from shipboard.engine import commands
from shipboard.engine.actions import Action
from shipboard.engine.keys import Key
from shipboard.engine.registry import load_ruleset
from shipboard.engine.ruleset import gather
from shipboard.model.campaign import Topic
from shipboard.storage.folders import demos
from shipboard.tui.keymap import FIXED, Keymap, Move

DOCS = Path(__file__).parents[2] / "docs"
_GENERATED = re.compile(r"(?s)<!-- generated -->.*<!-- end -->")


def _table(heads, rows):
    lines = [heads, ["---"] * len(heads), *rows]
    return "".join("| " + " | ".join(line) + " |\n" for line in lines)


def _actions(actions):
    rows = []
    for action in sorted(actions, key=lambda action: list(Topic).index(action.topic)):
        named = dict.fromkeys(q.name for q in action.also if q not in action.asks)
        also = f" Also {', '.join(f'`{name}=`' for name in named)}." if named else ""
        key = f"`{action.key.value}`" if action.key else ""
        rows.append([f"`{action.usage}`", key, action.text + also])
    return _table(["Command", "Key", "What it does"], rows)


def command_tables():
    text = "## In every game\n\n" + _actions(gather(commands.CHAPTERS, Action))
    for ruleset in map(load_ruleset, demos()):
        text += f"\n## {ruleset.name} (`{ruleset.id}`)\n\n{_actions(ruleset.actions)}"
        if ruleset.combat:
            asks = {question.name: question.prompt for question in ruleset.combat.asks}
            text += f"\n`step` and `round` take {', '.join(f'`{name}=`' for name in asks)}.\n"
    return text


def key_tables():
    keymap = Keymap()
    actions = [*gather(commands.CHAPTERS, Action)]
    actions += [action for name in demos() for action in load_ruleset(name).actions]
    rows = []
    for key in Key:
        verbs = dict.fromkeys(f"`{action.verb}`" for action in actions if action.key is key)
        rows.append([f"`{keymap[key]}`", key.name.lower(), ", ".join(verbs)])
    moves = [[f"`{keymap[move]}`", move.name.lower(), move.text] for move in Move]
    fixed = [[f"`{key}`", "", text] for key, text in FIXED.items()]
    return (
        _table(["Key", "Name", "Runs, where the game has it"], rows)
        + "\n"
        + _table(["Key", "Name", "What it does"], moves + fixed)
    )


def pages():
    """Each page's path, and its text as it should stand."""
    for name, tables in (("commands.md", command_tables), ("dashboard.md", key_tables)):
        text = (DOCS / name).read_text(encoding="utf-8")
        yield (
            DOCS / name,
            text.replace(_GENERATED.search(text)[0], f"<!-- generated -->\n{tables()}<!-- end -->"),
        )
