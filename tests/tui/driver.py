"""The dashboard under Textual's Pilot, driven as a GM would drive it."""

from contextlib import asynccontextmanager

from shipboard.tui.app import ShipboardApp


class Console:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.presses = 0
        """Key presses so far, not counting digits or typed text."""

    async def press(self, *keys):
        self.presses += sum(not key.isdigit() for key in keys)
        await self.pilot.press(*keys)

    async def type(self, text):
        await self.pilot.press(*("space" if letter == " " else letter for letter in text))

    async def answer(self, *texts):
        """Type each text and press Enter. An empty one takes the default, or rolls."""
        for text in texts:
            await self.type(text)
            await self.press("enter")

    async def command(self, line):
        await self.press(":")
        await self.answer(line)

    async def click(self, text, nth=0):
        """Click on some text that is showing."""
        found = [(line.index(text), y) for y, line in enumerate(self.lines) if text in line]
        await self.pilot.click(offset=found[nth])

    @property
    def lines(self):
        surface = self.app.surface
        return [surface.render_line(y).text for y in range(surface.size.height)]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def prompt(self):
        """The question that is waiting, if any."""
        conversation = getattr(self.app.page, "conversation", None)
        return conversation and conversation.prompt


@asynccontextmanager
async def dashboard(campaign=None, size=(80, 24), **options):
    """Open a `tests.driver.Campaign`, or the home screen. The guard on a doubled Enter is off."""
    app = ShipboardApp(campaign and campaign.session, **options)
    app.enter_guard = 0
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Console(pilot)
    for fault in app.faults:
        raise fault
