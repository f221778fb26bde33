import pytest

from shipboard.drawing.meters import timeline
from shipboard.drawing.text import width_of
from shipboard.views.panels import Cell, Mark, Timeline
from tests.drawing.reading import plain_text


def journey(encounter, event, start="Harbour", end="Rim"):
    marks = Mark(Cell("Encounter"), encounter, "◆"), Mark(Cell("Event"), event, "◇")
    return Timeline(Cell(start), Cell(end), 10, 5, marks)


@pytest.mark.parametrize("numbered", [False, True])
@pytest.mark.parametrize("days", [(3, 7), (3, 4), (0, 10), (9, 1)])
def test_each_label_sits_under_its_day(days, numbered):
    lines = plain_text(timeline(journey(*days), 76, numbered=numbered)).splitlines()
    track, *below = lines[numbered:]
    for glyph, name in (("◆", "Encounter"), ("◇", "Event")):
        assert next(line for line in below if name in line).index(glyph) == track.index(glyph)


def test_labels_share_a_row_with_the_ends_where_they_can():
    assert len(timeline(journey(3, 7), 76)) == 2
    assert len(timeline(journey(3, 3), 76)) == 3


@pytest.mark.parametrize("width", [4, 9, 20, 40])
def test_long_names_stay_inside_a_narrow_track(width):
    for day in range(11):
        lines = timeline(journey(day, 10 - day, "港" * 30, "Rim" * 30), width)
        assert max(map(width_of, lines)) <= width
