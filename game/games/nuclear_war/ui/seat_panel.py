"""The top of a power's panel: who it is, what it is doing, and how many people it has."""

from pygame import FRect

from game.games.nuclear_war.ui import faces, population_figures
from game.games.nuclear_war.ui.display import Display
from game.games.nuclear_war.words import captions
from game.ui.gfx.canvas import Canvas, Sprite, around
from game.ui.gfx.decor import sunburst, tag
from game.ui.gfx.fonts import Span, bold, slab
from game.ui.gfx.theme import INK, MUTED, PAPER, RED, SLATE, STEEL, ink_on, lighter
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.parts import draw_level, draw_seat_number
from game.ui.widgets.text_fitting import if_cut


def _band(size: tuple[float, float], colour: str) -> Sprite:
    def paint(canvas: Canvas) -> None:
        with canvas.clipped(canvas.bounds):
            sunburst(canvas, around((36, 30), 2 * size[0], 130), colour, lighter(colour, 0.16), 14)
        whole = FRect(0, 0, size[0], size[1] + 30)
        canvas.keep_inside(whole.inflate(-2, -2), 13)
        canvas.box(whole, None, 14, INK, 3)
        canvas.fill(FRect(0, size[1] - 2.5, size[0], 2.5), INK)

    return Sprite(("power band", colour), size, paint)


def _status(display: Display, seat: int) -> tuple[str, str] | None:
    state = display.state
    if seat == display.avenger:
        return "LAST STRIKE", RED
    if seat in display.out:
        return ("WILL STRIKE", RED) if seat in state.fallen else ("OUT", INK)
    if state.winners:
        return ("WINNER", PAPER) if seat in state.winners else None
    if display.attack is not None and seat == display.attack.target:
        return "TARGET", RED
    if display.attack is not None and seat == display.attack.attacker:
        return "ATTACKING", PAPER
    return ("TO PLAY", PAPER) if seat == display.actor and not display.dealing else None


def draw_nameplate(ui: Frame, display: Display, seat: int) -> None:
    panel, player = display.panel(seat), display.players[seat]
    header, colour = panel.header, SLATE if seat in display.out else display.colour(seat)
    ui.put(_band(header.size, colour), header.center)
    left, right = header.x + panel.portrait.width + 12, header.right - 9
    if panel.large:
        _draw_large_name(ui, display, seat, FRect(left, header.y, right - left, header.h), colour)
        _draw_leader(ui, display, seat)
        return
    upper, lower = (header.y + 19, header.y + 40) if panel.tall else (header.y + 13, header.y + 29)
    badge = (right, lower if panel.tall else header.centery)
    if status := _status(display, seat):
        edge = tag(ui, status[0], badge, status[1], "right").left - 5
    else:
        edge = right if player.is_person else draw_level(ui, player, badge).left - 5
    title, ink = slab(18 if panel.tall else 15, ink_on(colour)), ink_on(colour)
    width = (right - 24 if panel.tall else edge) - left
    ui.text(captions.HOMELANDS[player.portrait], (left, upper), title, width=width)
    name = f"You ({player.name})" if seat == display.names.you else player.name
    if panel.tall and not display.unseated:
        draw_seat_number(ui, seat, (right - 9, upper - 2))
    elif not display.unseated:
        name = f"{seat + 1} · {name}"
    style, place = bold(15 if panel.tall else 13, ink), FRect(left, lower - 8, edge - left, 16)
    if tip := if_cut(ui, name, style, place.w):
        ui.spot(Hotspot(("name", seat), place, tip=tip, focusable=False))
    ui.text(name, place.midleft, style, width=place.w)
    _draw_leader(ui, display, seat)


def _draw_large_name(ui: Frame, display: Display, seat: int, rect: FRect, colour: str) -> None:
    """The homeland and the level give way to the name, and are in its tip."""
    player, panel = display.players[seat], display.panel(seat)
    if not display.unseated:
        draw_seat_number(ui, seat, (rect.right - 9, rect.centery))
    style = bold((19 if panel.tall else 16) * ui.growth, ink_on(colour))
    ui.text(player.name, rect.midleft, style, width=rect.w - 26)
    level = "" if player.is_person else f", {player.level} AI"
    tip = f"{player.name} of {captions.HOMELANDS[player.portrait]}{level}"
    ui.spot(Hotspot(("name", seat), rect, tip=tip, focusable=False))


def _draw_leader(ui: Frame, display: Display, seat: int) -> None:
    own, pose = display.state.seats[seat], display.panel(seat).portrait
    area = around(pose.at, pose.width)
    ui.put(display.face(seat), *pose)
    tip = captions.leader_tip(
        own, display.names.of[seat], seat == display.viewer, seat in display.out
    )
    if seat in display.out:
        ui.disc(pose.at, pose.width / 2, "#17191fa8")
        ui.icon("skull", pose.at, pose.width * 0.5, PAPER)
    elif own.turns_owed:
        tag(ui, str(own.turns_owed), (area.centerx, area.bottom - 9), RED, icon="hourglass")
    if own.sheltered:
        ui.disc((area.right - 7, area.y + 11), 9, PAPER, INK, 1.5)
        ui.icon("shield", (area.right - 7, area.y + 11), 12, INK)
    ui.spot(Hotspot(("leader", seat), area, tip=tip, focusable=False))


def draw_population(ui: Frame, display: Display, seat: int) -> None:
    panel, own = display.panel(seat), display.state.seats[seat]
    rect, each = panel.people, population_figures.millions_each(display.state)
    at_risk = min(own.exposed, display.at_risk.get(seat, 0))
    ink, size = STEEL if seat in display.out else PAPER, 34.0 if panel.tall else 27.0
    size *= ui.growth if panel.tall else 1 + (ui.growth - 1) / 2
    middle = rect.centery - 10 * (panel.tall and not panel.large)
    figures = [Span(str(own.population), slab(size, ink)), Span("M", slab(size * 0.56, ink))]
    if display.dealing and not own.population:
        figures = [Span("?", slab(size, STEEL))]
    ui.text(figures, (rect.x, middle), width=panel.figure_width - 4)
    if panel.tall and not panel.large:
        note = bold(14, lighter(RED, 0.35) if at_risk else MUTED)
        ui.text(f"{at_risk}M at risk" if at_risk else "population", (rect.x, middle + 27), note)
    if seat == display.avenger:
        for index, card in enumerate(own.salvo):
            ui.put(faces.thumbnail(card), *panel.card_pose("salvo", index, len(own.salvo)))
        return
    safe = (own.population - at_risk) / each
    people = population_figures.crowd(
        panel.crowd.size, own.population / each, safe, display.colour(seat)
    )
    ui.put(people, panel.crowd.center)
    if panel.large and (status := _status(display, seat)):
        tag(ui, status[0], (rect.right, rect.bottom - 14), status[1], "right", 16)
    tip = captions.PEOPLE_TIP.format(millions=own.population, each=each)
    ui.spot(Hotspot(("people", seat), rect, tip=tip, focusable=False))
