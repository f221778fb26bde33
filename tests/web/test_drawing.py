from html.parser import HTMLParser
from typing import get_args

import pytest

from shipboard.views import panels as p
from shipboard.web import charts
from shipboard.web.pages import draw

TEXT = '<x a="&'
CELL = p.Cell(TEXT)
BLOCKS = [
    p.row(CELL, right=CELL),
    p.Track(CELL, 2, 4),
    p.Track(CELL, 5, 100_000),
    p.Gauge(CELL, 3, 0),
    p.Dial(CELL, 1, 1),
    p.Dial(CELL, 0, 100_000),
    p.Bands((CELL, CELL), (p.Mark(CELL, 0, TEXT), *[p.Mark(CELL, 9)] * 30)),
    p.Timeline(CELL, CELL, 100_000, 3, (p.Mark(CELL, 2, TEXT),)),
    p.Timeline(CELL, CELL, 0, 0),
    p.Schematic((p.Part(CELL, p.Zone.GUNS, 2, TEXT),)),
    p.Tug((p.Pull(CELL, -2, 3), p.Pull(CELL, 40, side=2))),
    p.HexMap(500, 500, (p.Hex(1, 1, CELL, TEXT),), routes=(((0, 0), (1, 1)),)),
]


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def test_these_are_all_the_kinds_of_block():
    assert {type(block) for block in BLOCKS} == set(get_args(p.Block))


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: type(block).__name__)
def test_a_block_keeps_its_text_as_text_and_stays_small(block):
    page = Reader(draw("panel", p.Panel("Title", (block,))))
    assert TEXT in page.text
    assert "x" not in page.tags
    assert len(page.tags) < 300


def test_contacts_in_one_band_are_given_different_places_on_the_scope():
    marks = tuple(p.Mark(p.Cell(f"Raider {n}"), 2) for n in range(4))
    blips = charts.blips(p.Bands((CELL,) * 3, marks))
    assert len({(blip.x, blip.y) for blip in blips}) == 4
    assert all(blip.label for blip in blips)
