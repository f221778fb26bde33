"""What is remembered of each campaign, for the home screen and for reopening it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from shipboard.engine.reading import parse_toml, read_bytes
from shipboard.model.errors import Refusal
from shipboard.model.records import Ref
from shipboard.storage.preferences import Preferences, Recent, save_preferences

if TYPE_CHECKING:
    from shipboard.model.ship import Ship
    from shipboard.storage.session import Session


def remember(preferences: Preferences, session: Session, on_screen: Ship | None) -> None:
    game, path = session.game, session.save.path
    parts = (
        game.rulebook.main.name,
        game.active.name if game.active else "",
        f"day {int(game.campaign.hours // 24) + 1:,}",
    )
    summary = " · ".join(filter(None, parts))
    viewed = on_screen.id if on_screen and on_screen is not game.active else ""
    preferences.visit(Recent(str(path), game.campaign.title or path.stem, summary, viewed))
    save_preferences(preferences)


def at_a_glance(path: Path) -> Recent:
    """A campaign that is not among the recent ones, from the lines above its first table."""
    try:
        head = parse_toml(read_bytes(path).partition(b"\n[")[0])
    except Refusal:
        return Recent(str(path), path.stem, "cannot be read; open it to see why")
    summary = f"{head.get('ruleset', 'no game')} · not opened lately"
    return Recent(str(path), str(head.get("title") or path.stem), summary)


def last_viewed(preferences: Preferences, session: Session) -> Ref:
    path = str(session.save.path)
    return Ref(next((recent.ship for recent in preferences.recent if recent.path == path), ""))
