"""A seat's settlement, and what answers the pointer there. It stays put in a seat swap."""

import math
from collections import Counter
from collections.abc import Mapping
from functools import partial

from pygame import FRect, Vector2

from game.core.decision import Ref
from game.core.zones import HIDDEN
from game.games.nuked.decisions import move_of
from game.games.nuked.rules.cards import BOMBER, BUNKER, CARDS, MOTHER, SCORERS, SUPPLIES, worth
from game.games.nuked.rules.moves import Move
from game.games.nuked.rules.state import State
from game.games.nuked.ui import faces
from game.games.nuked.ui.display import Display
from game.games.nuked.ui.teams import colour_of
from game.games.nuked.ui.town import Resident, Town
from game.games.nuked.ui.town_art import building, plane
from game.games.nuked.ui.town_plan import TownPlan
from game.games.nuked.words import captions, prompts
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import dashed, tag
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import AQUA, DEEP_RED, INK, PAPER, PINK, YELLOW, faded, lighter
from game.ui.input.controls import Hotspot
from game.ui.input.frame import Frame
from game.ui.table.base import Table


class Settlement:
    def __init__(self, ui: Frame, table: Table[State], display: Display, seat: int) -> None:
        self._ui, self._table, self._display, self._seat = ui, table, display, seat
        self._panel, self._own = display.panel(seat), table.state.seats[seat]
        self._corner = Vector2(self._panel.body.topleft)

    def draw(self, planned: Move | None, liftable: Mapping[Ref, bool]) -> None:
        """`planned` is this seat's move in preview. `liftable` says which cards have a use."""
        ui, seat, corner = self._ui, self._seat, self._corner
        arriving = planned.card if planned and planned.verb in ("play", "steal") else ""
        is_lodger = arriving in SUPPLIES or arriving in SCORERS or arriving == MOTHER
        plan = self._display.town(seat, arriving * is_lodger)
        town = Town(ui, self._table, self._display, seat, plan)
        town.draw_land()
        tip = captions.STOREROOM_TIP.format(worth=worth(self._own.settlement, SUPPLIES))
        tip = captions.CRATER_TIP if town.in_ruins else tip
        place = self._panel.body if town.in_ruins else plan.storehouse.move(corner)
        ui.spot(Hotspot(("storehouse", seat), place, tip=tip, focusable=False))
        if plan.streets == 1 and not town.in_ruins:
            self._draw_vacancies(plan)
        town.draw(self._residents(plan, planned, liftable))
        if plan.score is not None:
            place = plan.score.move(corner)
            town.draw_total(self._own.score, place.center, place.w - 1, "person", PINK)
            ui.spot(Hotspot(("share", seat), place, tip=captions.SHARE_TIP, focusable=False))
        if plan.bunker is not None:
            self._draw_bunker_sign(plan.bunker.move(corner))
        sky = plan.sky.move(corner) if plan.sky and plan.sky.w > 90 and plan.bombers else None
        if sky is not None:
            dashed(ui, sky.inflate(-40, -12), faded(PAPER, 0.6), sky.h, 1.5)
        for number, (owner, rect) in enumerate(zip(self._own.bombers, plan.bombers, strict=True)):
            lifts = Ref("bombers", seat, card=BOMBER) in liftable
            self._draw_bomber(number, owner, rect.move(corner), lifts, sky)
        if seat == self._table.state.players - 1:
            self._draw_dealer(plan)

    def _residents(
        self, plan: TownPlan, planned: Move | None, liftable: Mapping[Ref, bool]
    ) -> list[Resident]:
        ui, table, seat, residents = self._ui, self._table, self._seat, []
        spent, seen = Counter(planned.spent if planned else ()), Counter[str]()
        currency = CARDS[planned.spent[0]].kind if planned and planned.spent else None
        lots = Counter(lot.card for lot in plan.lots)
        for lot in plan.lots:
            card, rect = lot.card, lot.rect.move(self._corner)
            if not lot.copies:
                residents.append(Resident(lot._replace(rect=rect)))
                continue
            key, step = ("card", seat, card, seen[card]), Ref("settlement", seat, card=card)
            seen[card] += 1
            paid = min(lot.copies, spent[card])
            spent[card] -= paid
            if CARDS[card].kind == currency and table.picker.selected:
                ui.spot(Hotspot(key, rect, partial(self._toggle_payment, card, bool(paid))))
            else:
                lifts = step if step in liftable else None
                ui.spot(Hotspot(key, rect, lifts=lifts, closeup=faces.closeup(card)))
            lit = ui.is_held(key) or (liftable.get(step, False) and ui.held is None)
            if not table.calm:
                shape = (self._panel.rect.size, plan.streets, plan.type_size)
                at = table.animator.glide((key, shape), lot.rect.center)
                rect = around(self._corner + at, *rect.size)
            residents.append(Resident(lot._replace(rect=rect), paid, lit, seen[card] == lots[card]))
        # A previewed card appears once its neighbours have made room.
        taken = [it.lot.rect.inflate(-6, -6) for it in residents if it.lot.copies]
        return [it for it in residents if it.lot.copies or it.lot.rect.collidelist(taken) < 0]

    def _draw_vacancies(self, plan: TownPlan) -> None:
        """An empty district has its name on a sign."""
        ui, body, size = self._ui, self._panel.body, round(13 * (1 + self._ui.growth) / 2)
        y = body.bottom - size / 2 - 9
        if not any(lot.card in SUPPLIES for lot in plan.lots):
            width = min(plan.storeroom.w + 2, size * 6)
            place = around((body.x + plan.storeroom.centerx, y), width, size + 9)
            ui.box(place, lighter(AQUA, 0.35), 7, INK, 1.5)
            ui.text(captions.STOREROOM, place.center, bold(size, INK), "centre", place.w - 5)
        if all(lot.card in SUPPLIES for lot in plan.lots) and plan.barracks.w > size * 8:
            x, side = body.x + plan.barracks.x + size * 4.6, round(body.h * 0.36)
            ui.put(building("for-sale", side, side), (x, y - size / 2 - side / 2 - 2))
            tag(ui, captions.BARRACKS, (x, y), lighter(PINK, 0.35), size=size)

    def _draw_bunker_sign(self, place: FRect) -> None:
        ui, size = self._ui, round(13 * self._ui.growth)
        if place.w >= 6 * size:
            tag(ui, CARDS[BUNKER].name, place.center, YELLOW, size=size, icon="shield")
        else:
            side = min(place.w - 2, 2.2 * size)
            ui.box(around(place.center, side), YELLOW, 7, INK, 2)
            ui.icon("shield", place.center, side * 0.7, INK)
        ui.spot(Hotspot((BUNKER, self._seat), place, closeup=faces.closeup(BUNKER)))

    def _draw_dealer(self, plan: TownPlan) -> None:
        """Its sign stands at the end of the street until the settlers need its place."""
        ui, body = self._ui, self._panel.body
        place = FRect(body.w - 68, body.h - 27, 64, 24)
        if place.collidelist([lot.rect for lot in plan.lots]) < 0:
            place = tag(ui, "DEALER", place.move(self._corner).center, PAPER, ink=DEEP_RED)
            ui.spot(Hotspot("dealer", place, tip=captions.DEALER_TIP, focusable=False))

    def _toggle_payment(self, card: str, paid: bool) -> None:
        """Switch to the least wasteful way that spends more of this card, or fewer."""
        table, picker = self._table, self._table.picker
        if picker.selected is None:
            return
        copies = {way: move_of(way).spent.count(card) for way in picker.finished()}
        now, sign = copies[picker.selected], -1 if paid else 1
        if others := [way for way in copies if (copies[way] - now) * sign > 0]:
            picker.selected, table.refusal = others[0], ""
        else:
            table.refuse(prompts.NEEDED if paid else prompts.NOT_NEEDED)

    def _draw_bomber(
        self, number: int, owner: int, rect: FRect, liftable: bool, sky: FRect | None
    ) -> None:
        """It circles the `sky`, but keeps to its own place while it may be dragged."""
        ui, table, key = self._ui, self._table, (BOMBER, self._seat, number)
        player, decision = table.state.seats[owner].player, table.picker.decision
        colour = colour_of(table.state, player)
        mine = bool(decision and decision.options) and not self._display.question
        mine &= owner == table.state.turn
        lifts = Ref("bombers", self._seat, card=BOMBER) if mine and liftable else None
        tip = captions.BOMBER_TIP.format(name=table.name(player), seat=owner + 1)
        ui.spot(Hotspot(key, rect, lifts=lifts, tip=tip, closeup=faces.closeup(BOMBER)))
        if mine:
            ui.box(rect.inflate(-1, -1), faded(YELLOW, 0.14), 9, YELLOW, 2)
        turn = table.clock * 1.5 + 1.7 * number + 2.2
        width = 6 * round(min(max(rect.w, 36), rect.h * 1.4) / 6)
        circuit = rect.move(0, -rect.h * 0.14) if mine or sky is None else sky
        reach = (max(7, (circuit.w - width) / 2 + 4), max(5, circuit.h * 0.14))
        at = Vector2(circuit.center) + (reach[0] * math.cos(turn), reach[1] * math.sin(turn))
        at = Vector2(around(at, width, width * 0.57).clamp(self._panel.body).center)
        if not table.calm:
            at = self._corner + table.animator.glide(
                (key, self._panel.rect.size), at - self._corner
            )
        if not (ui.is_held(key) and ui.controls.dragging):
            ui.put(plane(colour, math.sin(turn) > 0), at, width)
        size = round(14 * (1 + ui.growth) / 2)
        badge = (rect.centerx if rect.h > rect.w else rect.x + size * 0.8, rect.bottom - size * 0.8)
        ui.disc(badge, size * 0.68, colour, INK, 1.5)
        ui.text(str(owner + 1), badge, slab(size, INK), "centre")

    def draw_known_cards(self) -> None:
        """A reminder, for the viewer alone, of the cards that they know this hand still holds."""
        ui, table, display = self._ui, self._table, self._display
        own, rect, seat = self._own, self._panel.rect, self._seat
        known = [card for card in own.hand if card != HIDDEN]
        if table.viewer in (None, own.player) or display.on_radar or not known:
            return
        labels = [faces.face(card).number or CARDS[card].name for card in known]
        widths = [ui.measure(label, bold(13)) + 10 for label in labels]
        y = rect.bottom + 7 if rect.centery < display.layout.middle.centery else rect.y - 6
        strip = around((0, y), sum(widths) + 2 * len(known) + 30, 25)
        strip.right = rect.right - 6
        ui.box(strip, INK, 8, AQUA, 1.5)
        ui.icon("eye", (strip.x + 15, y), 17, AQUA)
        x = strip.x + 27
        for number, (card, label, width) in enumerate(zip(known, labels, widths, strict=True)):
            chip, face = FRect(x, y - 9, width, 18), faces.face(card)
            ui.box(chip, face.colour if face.number else PAPER, 4)
            ui.text(label, chip.center, bold(13, INK), "centre")
            tip = captions.KNOWN_TIP.format(name=table.name(own.player))
            ui.spot(Hotspot(("known", seat, number), chip, tip=tip, closeup=faces.closeup(card)))
            x += width + 2
