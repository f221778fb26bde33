"""The least that a Textual program can be: the yardstick for starting up."""

from textual.app import App
from textual.widgets import Static


class Bare(App):
    def compose(self):
        yield Static("Help")


Bare().run()
