"""The table: what a rule talks to. It asks, rolls, changes the draft, and says what happened."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from shipboard.engine.game import Game
from shipboard.engine.questions import UNSET, Number, Question
from shipboard.model import limits
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.model.journal import Audience, Tone
from shipboard.model.records import Ref
from shipboard.model.words import count

if TYPE_CHECKING:
    from shipboard.engine.dice import Pool, Throw
    from shipboard.engine.rulebook import Rulebook
    from shipboard.model.campaign import Campaign
    from shipboard.model.ship import Ship
    from shipboard.views.prompts import Option

T = TypeVar("T")

PRICE = Number("price", "What does it cost?")


class Table(Game):
    """A rule may be run again from the top at any question, so it must touch nothing else.

    This class keeps no record. Subclasses supply the answers and dice, and listen if they care.
    """

    listening = True
    """Whether lines and outcomes are heard. A rule may spare a forecast the work of them."""

    def __init__(self, campaign: Campaign, rulebook: Rulebook, number: int = 0) -> None:
        super().__init__(campaign, rulebook)
        self.number = number
        self.subject: Ship | None = None
        self._prices: dict[tuple[str, int], int] = {}
        self.extras: dict[str, str] = {}
        self.secret = False
        self.prompting = False
        """Whether somebody is there to see a question, and so to refuse its likely answer."""
        self.lenient = False
        """Whether an answer that fits nowhere is let go, as when one serves a whole round."""
        self.rewind = 0

    def ask(
        self,
        question: Question[T],
        *,
        default: T = UNSET,
        among: Sequence[T] | None = None,
        prompt: str = "",
        show: Callable[[T], Option] | None = None,
        ship: Ship | None = None,
        station: str = "",
        tactic: Callable[[], T] | None = None,
    ) -> T:
        """Get an answer. The keywords fit the question to the moment.

        `among` narrows the answers, and a choice of one answers itself. `ship` and `station` say
        whose question it is. `tactic` makes the choice for enemies in a fight on the dashboard and
        for everyone in a forecast; `do` takes the plain default.
        """
        raise NotImplementedError

    def roll(
        self,
        label: str,
        pool: Pool,
        read: Callable[[Throw], T],
        *,
        ship: Ship | None = None,
        station: str = "",
        follows: bool = False,
    ) -> T:
        """Roll for a ship, by default the acting one, and return what `read` makes of it.

        A roll that `follows` another rolls itself if the table let the program roll that one.
        """
        raise NotImplementedError

    def given(self, question: Question[T]) -> bool:
        """Whether the command came with an answer to this question."""
        return False

    def addressed(self, question: Question[T], ship: Ship) -> bool:
        """Whether it came with one for this ship in particular, as in `Raider.skill=2`."""
        return False

    def forbid(self, reason: str) -> None:
        """The rules do not allow this. It returns only if the GM goes ahead anyway."""
        raise Refusal(reason)

    def tell(
        self, text: str, tone: Tone, audience: Audience, values: dict[str, object], money: int = 0
    ) -> None:
        """Hear one line. Rules call `say` and its kin instead."""

    def outcome(self, name: str, value: object) -> None:
        """Name a result whose odds the table would like to know, such as who won."""

    def say(self, text: str, tone: Tone = Tone.PLAIN, /, **values: object) -> None:
        """Say what happened aboard: `say("{ship} takes {n}.", ship=ship, n=3)`.

        Pass ships, clocks, contacts and anything that a user typed as values, never inside the
        text. A line that names no ship concerns the same ships as the line before it.
        """
        self.tell(text, tone, Audience.ABOARD, values)

    def warn(self, text: str, /, **values: object) -> None:
        self.tell(text, Tone.WARN, Audience.ABOARD, values)

    def announce(self, text: str, tone: Tone = Tone.PLAIN, /, **values: object) -> None:
        """Say what anyone could see, even of a ship that is not the players'."""
        self.tell(text, tone, Audience.ALL, values)

    def confide(self, text: str, tone: Tone = Tone.PLAIN, /, **values: object) -> None:
        """Say something to the GM alone."""
        self.tell(text, tone, Audience.GM, values)

    def point_to_hull(self, ruleset: str, mend: str = "") -> None:
        """After harm by that game's rules, tell the GM if the hull on screen is another game's.

        No repair reaches the harm then, so `mend` is the command that clears it.
        """
        if not self.rulebook.follows(Topic.HULL, ruleset):
            text = "The hull follows {game}, so mark any harm there."
            text += " Once mended: {mend}" * bool(mend)
            self.confide(text, Tone.WARN, game=self.rulebook.owner(Topic.HULL).name, mend=mend)

    def pay(self, amount: int, reason: str, /, **values: object) -> None:
        """Take money from the purse for `reason`, a template such as `servicing {ship}`."""
        amount = self._in_our_money(amount)
        if amount > max(self.campaign.money, 0):
            purse = self.purse(self.campaign.money)
            self.forbid(f"That costs {self.purse(amount)}, and the purse holds {purse}.")
        self._move_money(-amount, "Paid {sum}" + (reason and " for " + reason), values)

    def earn(self, amount: int, reason: str, /, **values: object) -> None:
        amount = self._in_our_money(amount)
        self._move_money(amount, "Earned {sum}" + (reason and " from " + reason), values)

    def _in_our_money(self, amount: int) -> int:
        theirs, ours = self.speaking, self.rulebook.main
        if theirs.currency == ours.currency or not amount:
            return amount
        prompt = f"{theirs.name} says {self.money(amount)}. How many {ours.currency}?"
        if (theirs.currency, amount) not in self._prices:
            self._prices[theirs.currency, amount] = self.ask(PRICE, prompt=prompt)
        return self._prices[theirs.currency, amount]

    def _move_money(self, change: int, text: str, values: dict[str, object]) -> None:
        if change:
            self.campaign.money += change
            values |= {"sum": self.purse(abs(change)), "purse": f"{self.campaign.money:,}"}
            self.tell(text + ". Purse: {purse}.", Tone.PLAIN, Audience.ABOARD, values, change)

    def pass_time(self, hours: float) -> None:
        """Move the calendar on, and fire whatever falls due."""
        if hours > limits.WAIT_HOURS:
            raise Refusal(f"At most {count(limits.WAIT_HOURS // 8760, 'year')} can pass at once.")
        before = self.campaign.hours
        self.campaign.hours = round(before + hours, 4)
        speaking = self.speaking
        for ruleset, timer in self.rulebook.timers if hours > 0 else ():
            self.speaking = ruleset
            timer.fire(self, before, self.campaign.hours)
        self.speaking = speaking

    def new_id(self) -> Ref:
        """An id made from the entry's number, so that an undone thing's is never reused."""
        campaign = self.campaign
        taken = {*campaign.ships, *(c.id for c in campaign.clocks)}
        taken.update(contact.id for contact in campaign.contacts)
        ids = (f"e{self.number}" + (f"-{n}" if n else "") for n in range(len(taken) + 1))
        return Ref(next(free for free in ids if free not in taken))
