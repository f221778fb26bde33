"""Opens the campaign that a subcommand names."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shipboard.storage.session import Session


def open_session(save: str, *, for_players: bool = False) -> Session:
    """The engine is imported only now, so that `--help` and the home screen do without it."""
    from shipboard.storage.folders import existing
    from shipboard.storage.session import Session

    session = Session(existing(save))
    if for_players:
        # Only the entry for a hand edit knows what secrets it renamed or removed.
        session.refresh()
    return session
