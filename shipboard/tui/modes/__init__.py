"""What the bottom of the dashboard can be doing: asking, offering a menu, taking a command."""
