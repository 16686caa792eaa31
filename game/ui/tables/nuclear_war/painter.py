"""One frame of Nuclear War's table: what is drawn over what, and what answers the pointer."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.zones import HIDDEN
from game.rules.nuclear_war.cards import CARDS, SECRETS, WARHEADS
from game.rules.nuclear_war.moves import Move
from game.rules.nuclear_war.queue import forecast
from game.rules.nuclear_war.state import Aim, Commit, Intercept, Plan, Replace
from game.rules.nuclear_war.table import OPEN_SECRETS
from game.ui.canvas import around
from game.ui.controls import Spot
from game.ui.decor import glow, panel, ribbon, tag
from game.ui.frame import Frame
from game.ui.tables.cover import draw_cover
from game.ui.tables.dice import draw_dice
from game.ui.tables.hand import Look, dragged_pose, draw_dragged
from game.ui.tables.nuclear_war import armoury, charts, console, faces, gallery, sky, world
from game.ui.tables.nuclear_war.choices import Lifted
from game.ui.tables.nuclear_war.nameplate import draw_nameplate, draw_population
from game.ui.tables.nuclear_war.placemat import draw_placemat
from game.ui.tables.nuclear_war.prompts import cover_reason, prompt_for
from game.ui.tables.nuclear_war.words import aim_preview
from game.ui.tables.parts import area_of, draw_bulletin, draw_pile, draw_toolbar
from game.ui.theme import EDGE, INK, RED, YELLOW, faded

if TYPE_CHECKING:
    from game.ui.tables.nuclear_war.table import NuclearWarTable

_PREVIEWS = {
    "deter": "Show your {} to everyone. You still lay a card afterwards.",
    "undeter": "Take your {} back into your hand.",
    "intercept": "Stop the attack with your {}.",
    "place": "Lay your {} face down.",
    "replace": "Swap your {} for this card.",
}


class Painter:
    def __init__(self, ui: Frame, table: "NuclearWarTable") -> None:
        self._ui, self._table = ui, table
        self._layout, self._state, self._show = table.layout, table.state, table.show
        self._choices = table.choices
        self._planned = None if table.choices.doubted is None else table.choices.doubted[0]
        self._note = (table.refusal, RED)

    def draw(self) -> None:
        ui, table = self._ui, self._table
        wall = world.WAR_WALL if self._state.war or table.skipping else world.PEACE_WALL
        if table.skipping:
            world.draw_wall(ui, self._layout, wall)
            gallery.draw_skipping(ui, table)
            return
        if ui.held is not None and ui.held.kind != "aim":
            self._choices.clear()
        world.draw_wall(ui, self._layout, wall if self._show.avenger is None else world.ALERT_WALL)
        world.draw_radar(ui, table)
        self._draw_piles()
        for seat in range(self._state.players):
            self._draw_power(seat)
        self._draw_sheets()
        sky.draw_sky(ui, table)
        self._draw_banner()
        self._draw_hub()
        self._offer_targets()
        self._offer_drops()
        self._draw_console()
        self._draw_hand()
        draw_toolbar(ui, table, self._layout.toolbar)
        self._place_focus()

    def draw_dragged(self) -> None:
        ui, lifted = self._ui, self._ui.held
        self._table.hand.draw_dragged(ui)
        if lifted is not None and lifted.kind != "hand" and ui.controls.dragging:
            draw_dragged(ui, faces.small(lifted.card), dragged_pose(ui, 58))

    def _place_focus(self) -> None:
        """Each new decision puts the keyboard on its first control, and never leaves it on Undo."""
        table, controls = self._table, self._ui.controls
        decision = (self._state.question, self._choices.pair, self._choices.doubted)
        moment = decision if table.moves else None
        if moment != table.focused_for:
            table.focused_for = moment
            wanted = ["Lay it anyway", "Intercept", "Take the hit"] if table.moves else ["line"]
            wanted += [("seat", seat) for seat in range(self._state.players)]
            usable = (key for key in wanted if key in controls.spots and controls.spots[key].click)
            controls.focus = next(usable, None)

    # The table

    def _draw_piles(self) -> None:
        ui, state, layout = self._ui, self._state, self._layout
        top = state.discards[-1] if state.discards else HIDDEN
        piles = (
            ("Deck", layout.deck, state.deck, HIDDEN),
            ("Used", layout.discards, state.discards, top),
        )
        for name, pose, cards, card in piles:
            area = draw_pile(ui, pose, faces.small(card), min(len(cards), 10))
            tag(ui, f"{name} {len(cards)}", (area.centerx, area.bottom + 16), INK)
            if card != HIDDEN:
                ui.spot(Spot(name, area, closeup=faces.closeup(card)))

    def _draw_power(self, seat: int) -> None:
        ui, table, show = self._ui, self._table, self._show
        rect = table.panel(seat).rect
        edge = YELLOW if seat == show.actor and not show.dealing else EDGE
        edge = RED if seat in show.at_risk else edge
        if edge != EDGE and self._state.winners is None:
            glow(ui, rect.inflate(-6, -6), 11, edge)
        panel(ui, rect, edge)
        draw_population(ui, table, seat)
        draw_placemat(ui, table, seat)
        draw_nameplate(ui, table, seat)

    def _draw_sheets(self) -> None:
        ui, layout, blast = self._ui, self._layout, self._show.landed
        if self._show.arming:
            armoury.draw_salvo(ui, self._table)
        else:
            charts.draw_chart(ui, layout.chart, None if blast is None else blast.row)
        if layout.bulletin is not None:
            draw_bulletin(ui, self._table, layout.bulletin, "World Service")
        if layout.guide is not None:
            charts.draw_guide(ui, layout.guide)

    def _draw_banner(self) -> None:
        radar = self._layout.radar
        if self._show.arming:
            self._ui.put(ribbon("FINAL RETALIATION", 350, RED, 24), (radar.centerx, radar.y + 2))
        else:
            world.draw_banner(self._ui, self._table)

    def _draw_hub(self) -> None:
        """The card that is being aimed, or the secret that is being carried out."""
        question, secrets = self._state.question, self._state.secrets
        card = secrets[-1] if secrets and self._show.avenger is None else None
        card = question.card if isinstance(question, Aim) else card
        if card is None:
            return
        pose, lifts = self._table.locate(OPEN_SECRETS, 0), Lifted("aim", card)
        aiming = self._choices.aimed_card == card
        if card in SECRETS or aiming:
            area = area_of(pose, faces.small(card))
            self._ui.spot(
                Spot(
                    "aim",
                    area,
                    None,
                    lifts if aiming else None,
                    closeup=faces.closeup(card),
                    focusable=not aiming,
                )
            )
            self._ui.put(faces.small(card), *pose)

    # What can be done

    def _offer_targets(self) -> None:
        ui, table, card = self._ui, self._table, self._choices.aimed_card
        for seat in range(self._state.players) if card is not None and table.moves else ():
            move, island = self._choices.at(seat), table.island(seat)
            legal, play = self._choices.is_legal(move), partial(table.play, move)
            aimed = False
            for key, area in (("panel", table.panel(seat).header), ("seat", island.rect)):
                stop = legal and key == "seat"
                aimed |= ui.spot(Spot((key, seat), area, play, focusable=stop))
            for key, area in (("panel", table.panel(seat).rect), ("seat", island.rect)):
                aimed |= ui.held is not None and ui.target((key, seat), area, play, legal)
            if legal and card is not None:
                self._draw_target(seat, card, aimed)

    def _draw_target(self, seat: int, card: str, aimed: bool) -> None:
        ui, table, actor = self._ui, self._table, self._show.actor
        island = table.island(seat)
        if aimed:
            glow(ui, table.panel(seat).rect.inflate(-6, -6), 11, RED)
            sky.draw_dots(ui, sky.course(table, actor, seat))
            craft = self._choices.pair or self._state.seats[actor].face_up or [""]
            self._note = (aim_preview(self._state, card, craft[0], seat, table.name(seat)), YELLOW)
        ui.put(sky.crosshair(), island.at, island.radius * (1.45 if aimed else 1))
        people = f"{self._state.seats[seat].population}M"
        tag(ui, people, (island.at.x, island.rect.bottom), YELLOW, size=14)

    def _offer_drops(self) -> None:
        ui, table, choices, lifted = self._ui, self._table, self._choices, self._ui.held
        if lifted is None or not table.moves:
            return
        ui.controls.missed = partial(table.refuse, "Drop it on a lit place.")
        if lifted.kind not in ("hand", "deterrent"):
            return
        drops = choices.drops(lifted)
        self._planned = drops[0].move if drops[0].key == "queue" else None
        for key, area, move in drops:
            legal = choices.is_legal(move)
            aimed = ui.target(key, area, partial(choices.attempt, move, lifted), legal)
            aimed |= ui.controls.aimed == ("schedule", move.slot) and move.verb in (
                "place",
                "replace",
            )
            if legal:
                glow(ui, area.inflate(-4, -4), 8)
            if aimed and legal:
                ui.box(area, faded(YELLOW, 0.2), 8)
                self._planned = move
                self._note = (_PREVIEWS[move.verb].format(CARDS[move.card].name), YELLOW)
            elif not legal and (aimed or len(drops) == 1):
                self._note = (table.director.why_not(move) or "", RED)
        if self._planned is not None and (warning := choices.warning(self._planned)):
            self._note = self._note if self._note[0] and self._note[1] == RED else (warning, RED)

    def _draw_console(self) -> None:
        ui, table, show, layout = self._ui, self._table, self._show, self._layout
        prompt = prompt_for(table)
        if self._note[0]:
            prompt = prompt._replace(line=self._note[0], colour=self._note[1])
        if table.moves:
            console.draw_schedule(
                ui, table, self._planned or self._hovered_move(), bool(prompt.choices)
            )
        else:
            ui.spot(Spot("line", layout.line, table.app.scene.accept, sound=""))
        console.draw_line(ui, table, prompt)
        if table.stage.paused:
            ui.spot(Spot("dice", layout.dice, table.stage.resume, sound=""))
            glow(ui, layout.dice.inflate(8, -8), 30)
            draw_dice(ui, layout.dice.center, layout.dice.h, None)
        elif show.blast is not None:
            draw_dice(ui, layout.dice.center, layout.dice.h, show.blast.roll, show.thrown)

    def _hovered_move(self) -> Move | None:
        spot = self._ui.controls.hovered
        for index, card in enumerate(self._table.hand.cards):
            if spot == ("hand", index) and self._choices.is_legal(Move("place", card)):
                return Move("place", card)
        return None

    # The hand

    def _draw_hand(self) -> None:
        ui, table, layout = self._ui, self._table, self._layout
        table.hand.show([] if table.viewer is None else self._state.seats[table.viewer].hand)
        shutter = around(layout.hand.center, min(layout.hand.w, 1000), layout.hand.h - 26)
        if table.in_armoury:
            armoury.draw_armoury(ui, table)
        elif table.only_watching and not table.hand.cards:
            gallery.draw_gallery(ui, table, shutter)
        elif table.viewer is None:
            draw_cover(ui, table, shutter, cover_reason(table))
        else:
            table.hand.draw(ui, layout.hand.move(0, -2), layout.card_width, self._look)

    def _look(self, index: int, card: str) -> Look:
        choices, question = self._choices, self._state.question
        look, lifted = Look(faces.full(card), faces.closeup(card)), Lifted("hand", card, index)
        if not self._table.moves or not isinstance(question, Commit | Plan | Replace | Intercept):
            return look
        look = look._replace(lifts=lifted)
        if choices.doubted is not None and choices.doubted[1] == lifted:
            return look._replace(label="WILL BE WASTED", colour=RED)
        if isinstance(question, Intercept):
            stops = choices.is_legal(Move("intercept", card))
            return look._replace(dim=not stops, label="STOPS IT" if stops else "")
        if card in WARHEADS and choices.is_legal(laying := choices.laying(lifted)):
            flies = forecast(self._state, question.seat, laying)[-1].outcome == "attack"
            return look._replace(label="WILL FLY" if flies else "")
        return look
