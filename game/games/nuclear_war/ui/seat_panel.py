"""The top of a power's panel: who it is, what it is doing, and how many people it has."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.core.wording import counted, listed
from game.core.zones import HIDDEN, Zone
from game.games.nuclear_war.rules.cards import CARDS
from game.games.nuclear_war.ui import faces, population_figures
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import sunburst, tag
from game.ui.gfx.fonts import Span, bold, slab
from game.ui.gfx.theme import INK, MUTED, PAPER, RED, SLATE, STEEL, ink_on, lighter
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.parts import draw_level, draw_seat_number
from game.ui.widgets.portraits import portrait
from game.ui.widgets.text_fitting import if_cut

if TYPE_CHECKING:
    from game.games.nuclear_war.ui.table import NuclearWarTable

_POWERS = {
    "granny": "Grandmark",
    "robot": "Automatia",
    "general": "Blunderland",
    "king": "Upper Pompia",
    "chef": "Gravy Coast",
    "cat": "Purrsylvania",
    "sheriff": "Dry Gulchia",
    "captain": "Barnacle Isles",
    "alien": "Normal Country",
    "astronaut": "Low Orbitia",
    "punk": "Anarchipelago",
    "beanie": "Knitterland",
    "pilot": "Tailwindia",
    "warden": "Free Suburbia",
}
"""Each portrait's homeland."""


def _band(size: tuple[float, float], colour: str) -> Sprite:
    def paint(canvas: Canvas) -> None:
        with canvas.clipped(canvas.bounds):
            sunburst(canvas, around((36, 30), 2 * size[0], 130), colour, lighter(colour, 0.16), 14)
        whole = FRect(0, 0, size[0], size[1] + 30)
        canvas.keep_inside(whole.inflate(-2, -2), 13)
        canvas.box(whole, None, 14, INK, 3)
        canvas.fill(FRect(0, size[1] - 2.5, size[0], 2.5), INK)

    return Sprite(("power band", colour), size, paint)


def _status(table: "NuclearWarTable", seat: int) -> tuple[str, str] | None:
    show, state = table.show, table.state
    if seat == show.avenger:
        return "LAST STRIKE", RED
    if seat in show.out:
        return ("WILL STRIKE", RED) if seat in state.fallen else ("OUT", INK)
    if state.winners:
        return "WINNER", PAPER
    if show.attack is not None and seat == show.attack.target:
        return "TARGET", RED
    if show.attack is not None and seat == show.attack.attacker:
        return "ATTACKING", PAPER
    return ("TO PLAY", PAPER) if seat == show.actor and not show.dealing else None


def draw_nameplate(ui: Frame, table: "NuclearWarTable", seat: int) -> None:
    panel, player = table.panel(seat), table.players[seat]
    header, colour = panel.header, SLATE if seat in table.show.out else table.colour(seat)
    ui.put(_band(header.size, colour), header.center)
    left, right = header.x + panel.portrait.width + 12, header.right - 9
    upper, lower = (header.y + 19, header.y + 40) if panel.roomy else (header.y + 13, header.y + 29)
    badge = (right, lower if panel.roomy else header.centery)
    if status := _status(table, seat):
        edge = tag(ui, status[0], badge, status[1], "right").left - 5
    else:
        edge = right if player.is_person else draw_level(ui, player, badge).left - 5
    title, ink = slab(18 if panel.roomy else 15, ink_on(colour)), ink_on(colour)
    room = (right - 24 if panel.roomy else edge) - left
    ui.text(_POWERS[player.portrait], (left, upper), title, width=room)
    name = f"You ({player.name})" if table.is_you(seat) else player.name
    if panel.roomy and not table.show.unseated:
        draw_seat_number(ui, seat, (right - 9, upper - 2))
    elif not table.show.unseated:
        name = f"{seat + 1} · {name}"
    style, place = bold(15 if panel.roomy else 13, ink), FRect(left, lower - 8, edge - left, 16)
    if tip := if_cut(ui, name, style, place.w):
        ui.spot(Hotspot(("name", seat), place, tip=tip, focusable=False))
    ui.text(name, place.midleft, style, width=place.w)
    _draw_leader(ui, table, seat)


def _draw_leader(ui: Frame, table: "NuclearWarTable", seat: int) -> None:
    own, pose = table.state.seats[seat], table.panel(seat).portrait
    area = around(pose.at, pose.width)
    ui.put(portrait(table.players[seat].portrait), *pose)
    facts = [f"{table.name(seat)} holds {counted(len(own.hand), 'card')}."]
    known = [CARDS[card].name for card in own.hand if card != HIDDEN]
    if known and seat != table.viewer:
        facts.append(f"Seen going into the hand: {listed(known)}.")
    if seat in table.show.out:
        ui.disc(pose.at, pose.width / 2, "#17191fa8")
        ui.icon("skull", pose.at, pose.width * 0.5, PAPER)
    elif own.turns_owed:
        facts.append(f"Will lose {counted(own.turns_owed, 'turn')}.")
        tag(ui, str(own.turns_owed), (area.centerx, area.bottom - 9), RED, icon="hourglass")
    if own.sheltered:
        facts.append("Fair warning protects their last million.")
        ui.disc((area.right - 7, area.y + 11), 9, PAPER, INK, 1.5)
        ui.icon("shield", (area.right - 7, area.y + 11), 12, INK)
    ui.spot(Hotspot(("leader", seat), area, tip=" ".join(facts), focusable=False))


def draw_population(ui: Frame, table: "NuclearWarTable", seat: int) -> None:
    panel, own = table.panel(seat), table.state.seats[seat]
    rect, each = panel.people, population_figures.millions_each(table.state)
    at_risk = min(own.exposed, table.show.at_risk.get(seat, 0))
    ink, size = STEEL if seat in table.show.out else PAPER, 34 if panel.roomy else 27
    middle = rect.centery - 10 * panel.roomy
    figures = [Span(str(own.population), slab(size, ink)), Span("M", slab(size * 0.56, ink))]
    if table.show.dealing and not own.population:
        figures = [Span("?", slab(size, STEEL))]
    ui.text(figures, (rect.x, middle), width=80)
    if panel.roomy:
        note = bold(14, lighter(RED, 0.35) if at_risk else MUTED)
        ui.text(f"{at_risk}M at risk" if at_risk else "population", (rect.x, middle + 27), note)
    if seat == table.show.avenger:
        for index, card in enumerate(own.salvo):
            ui.put(faces.thumbnail(card), *table.locate(Zone("salvo", seat), index))
        return
    safe = (own.population - at_risk) / each
    people = population_figures.crowd(
        panel.crowd.size, own.population / each, safe, table.colour(seat)
    )
    ui.put(people, panel.crowd.center)
    tip = f"{own.population} million people. Each figure stands for {each} million."
    ui.spot(Hotspot(("people", seat), rect, tip=tip, focusable=False))
