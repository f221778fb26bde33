from shipboard.drawing.inks import MARKING_SPACES, TERMINAL, Inks
from shipboard.drawing.text import Shade
from shipboard.model.journal import Tone


def test_the_inks_that_show_on_a_space_are_those_that_say_so():
    backs = {Shade.BAR, Shade.WASH, Shade.CHANGED, Shade.SELECTED}
    styles = {ink: Inks(TERMINAL).style(ink, None) for ink in {*Tone, *Shade} - backs}
    marking = {ink for ink, s in styles.items() if s.reverse or s.strike or s.underline}
    assert marking == MARKING_SPACES
