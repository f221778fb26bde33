"""Places the combat screen's panels: the rail, the ships, what lies between, and the dice."""

from collections.abc import Iterable, Sequence

from shipboard.drawing import bars
from shipboard.drawing.blocks import draw_blocks
from shipboard.drawing.dice import draw_dice, latest_casts
from shipboard.drawing.frames import MARGIN, draw_log, frame, latest_height, least, wanted
from shipboard.drawing.schematic import LARGE_HEIGHT, SMALL_HEIGHT
from shipboard.drawing.sheet import LEAST_LOG, ROOMY, Arrangement, Sheet, shares_of, zoomed
from shipboard.drawing.text import Line, fit, gap, width_of
from shipboard.model.journal import Tone
from shipboard.views.screens import Battle, Card, Cast, LogLine

_LEAST_DICE = 5


def _in_view(cards: list[Card], places: int, view: Arrangement) -> tuple[list[Card], list[Card]]:
    """One ship stays put while the rest page past it, its enemies first.

    The ship that a prompt is about leads its side, and those out of the fight, drawn dim, trail it.
    """
    if len(cards) <= places:
        return cards, []
    cards = sorted(cards, key=lambda c: (c.side, c.ship != view.asked, c.panel.tone is Tone.DIM))
    turn = view.page % (len(cards) - 1)
    others = sorted(cards[1:], key=lambda card: card.side == cards[0].side)
    others = others[turn:] + others[:turn]
    return [cards[0], *others[: places - 1]], others[places - 1 :]


def _dice_and_menu(casts: list[Cast], menu: Sequence[Line], width: int, height: int) -> list[Line]:
    """Lines too few for the dice go to the menu, so that it stands level with the log."""
    spare = height - len(menu)
    if spare >= _LEAST_DICE or not menu:
        return [*draw_dice(casts, width, spare), *menu]
    blank = frame([], width, 3, title=[], ink=Tone.ACCENT)[1]
    return [*menu[:-1], *[blank] * spare, menu[-1]]


def lay_out_battle(
    battle: Battle, log: Iterable[LogLine], width: int, height: int, view: Arrangement
) -> Sheet:
    sheet = Sheet(width, height, view._replace(guide=None))
    every = [*((c.panel, c) for c in battle.cards), *((p, None) for p in battle.panels)]
    if zoomed(sheet, every, log):
        return sheet
    sheet.put(0, 0, width, [bars.rail(battle.heading, battle.rail, width)])
    usual, roomy = sheet.usual, sheet.roomy
    # A narrow screen has room for one of the shared panels, and pages through the rest.
    turn = view.page % max(len(battle.panels), 1) * (width < ROOMY[0] and len(battle.cards) < 3)
    panels = battle.panels[turn:] + battle.panels[:turn]
    panels, paged = (panels, ()) if width >= ROOMY[0] else (panels[:1], panels[1:])
    shared = list(zip(panels, shares_of(width, [1] * len(panels)), strict=True))
    between = min(max((least(p, each) for p, (_, each) in shared), default=0), usual // 4)
    log_height = usual // 4 + 2 if roomy else max(5, min(latest_height(log, width), height // 3))

    cards = sorted(battle.cards, key=lambda card: card.side)
    room = usual - 1 - between - log_height
    abreast = 3 if len(cards) == 3 and roomy else max(2, min(width // 50, 3))
    down = max(1, min(room // 10, -(-len(cards) // abreast)))
    across = max(1, min(-(-len(cards) // down), max(2, width // 38)))
    shown, unseen = _in_view(cards, across * down, view)
    columns = shares_of(width, [1] * across)
    needs = [least(card.panel, columns[0][1]) for card in shown] or [3]
    need = max(needs)

    # When room is short the log gives way first, then what lies between the ships, then they do.
    menu = max(0, len(view.menu) - (log_height - usual + height) * roomy)
    room -= menu
    room += max(0, min(need * down - room, (log_height - LEAST_LOG) * (not roomy)))
    given = max(0, min(need * down - room, between - 4))
    room, between = room + given, between - given
    bare: list[Line] = []
    if menu and need * down > room:
        if between == 3 and len(panels) == 1:
            # One line, such as a tug-of-war, can stay without its frame.
            bare = [[gap(2), *line] for line in draw_blocks(panels[0].blocks, width - MARGIN, 1)]
        room, between = room + between - len(bare), 0
    most = max(3, room // down)
    # One ship's picture beside another's bare facts, or its smaller picture, would look lopsided.
    art = most - need >= SMALL_HEIGHT
    if most - need < LARGE_HEIGHT and need + SMALL_HEIGHT < min(needs) + LARGE_HEIGHT:
        most = min(most, min(needs) + LARGE_HEIGHT - 1)
    each = max((wanted(card.panel, columns[0][1], most, art) for card in shown), default=3)
    for n, card in enumerate(shown):
        x, card_width = columns[n // down]
        more = [other.panel.title for other in unseen] if card is shown[-1] else []
        rows = down - n % down if card is shown[-1] else 1
        box = (x, 1 + n % down * each, card_width, each * rows)
        sheet.panel(
            card.panel, box, card, leftward=card.side != cards[0].side, art=art, others=more
        )

    y = 1 + each * down
    if between:
        ample = between + max(0, room - each * down)
        between = max(between, *(wanted(panel, each, ample) for panel, (_, each) in shared))
        for panel, (x, panel_width) in shared:
            sheet.panel(
                panel, (x, y, panel_width, between), others=[p.title for p in paged] * (not unseen)
            )
    for line in bare:
        sheet.put(0, y, width, [fit(line, width)])
    y += between + len(bare)
    casts = latest_casts(log) if roomy else []
    if casts or (roomy and view.menu):
        used = width_of(view.menu[0]) if view.menu else width // 2
        sheet.put(0, y, used, _dice_and_menu(casts, view.menu, used, height - y))
        sheet.put(used, y, width - used, draw_log(log, width - used, height - y, view.log_key))
    else:
        sheet.log_and_menu(log, y, width)
    return sheet
