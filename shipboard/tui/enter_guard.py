"""Keeps a doubled or held Enter from answering a prompt that nobody has read."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shipboard.tui.app import ShipboardApp


class EnterGuard:
    def __init__(self, app: ShipboardApp) -> None:
        self._app = app
        self.lift()

    def start(self, share: float = 1) -> None:
        """Ignore a bare Enter for this share of the usual time."""
        self._until = self._app.key_time + self._app.enter_guard * share

    def lift(self) -> None:
        self._until = float("-inf")

    def bounced(self) -> bool:
        """Whether this Enter came so soon after a step that it is the same press twice, or held."""
        bounced = self._app.key_time < self._until
        if bounced:
            # Long enough to catch a held key's repeats, and no longer.
            self._until = max(self._until, self._app.key_time + self._app.enter_guard / 3)
        return bounced
