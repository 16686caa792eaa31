"""One frame of the table: what is drawn over what, and where a lifted card may be dropped."""

from functools import partial

from pygame import FRect

from game.core.decision import Ref
from game.games.clans.decisions import DECK, DISCARD, LAY, PLAY, can_flash, recipient, table_card
from game.games.clans.rules.cards import OBJECT_CLAN, beats
from game.games.clans.rules.state import State
from game.games.clans.ui import centre, prompt_bar, sheets
from game.games.clans.ui.backdrop import draw_backdrop
from game.games.clans.ui.clan_ring import draw_ring
from game.games.clans.ui.display import Display
from game.games.clans.ui.notebook import draw_notebook
from game.games.clans.ui.own_area import draw_console
from game.games.clans.ui.seat_panel import draw_seat
from game.games.clans.ui.showdown_board import draw_board
from game.games.clans.words import previews, prompts
from game.ui.gfx.decor import glow, tag
from game.ui.gfx.theme import RED, YELLOW, faded
from game.ui.input.frame import Frame
from game.ui.screens.pile import open_discards
from game.ui.table.base import Table
from game.ui.table.hand import Hand
from game.ui.table.hint_arrow import HINT_COLOUR
from game.ui.table.parts import draw_toolbar


class Painter:
    def __init__(self, ui: Frame, table: Table[State], display: Display) -> None:
        self._ui, self._table, self._display = ui, table, display
        self._lit: dict[Ref, FRect] = {}
        self._refusal, self._preview = table.refusal, ""

    def draw(self, hand: Hand) -> None:
        ui, table, display = self._ui, self._table, self._display
        if ui.held is not None:
            self._offer_drops(ui.held)
        draw_backdrop(ui, display)
        for seat in range(display.state.players):
            draw_seat(ui, display, table.client, seat)
        centre.draw_piles(ui, display, self._open_discards)
        table.news.in_sight = centre.draw_ticker(ui, display, table.log, table.commands.log)
        draw_toolbar(ui, table, display.layout.toolbar)
        under_sheet = self._draw_sheet()
        if not under_sheet:
            draw_ring(ui, display.layout.ring, *self._ring_clans())
            centre.draw_arena(ui, display, table.animator, table.clock)
        self._draw_prompt(under_sheet)
        draw_console(ui, table, display, hand)
        self._draw_lights()
        if display.board is not None:
            draw_board(ui, display, display.board)

    def _open_discards(self) -> None:
        """What a hand lacks is marked only for a person alone, since everyone may look at this."""
        table = self._table
        wanted = [] if table.client.shared else sheets.wanted_cards(self._display)
        open_discards(table.app, table.view.rules.name, table.state.discards, wanted)

    def _places_for(self, held: Ref) -> list[Ref]:
        state, picker = self._display.state, self._display.picker
        seats = [Ref("seat", seat) for seat in range(state.players)]
        if picker.taken:
            return picker.next_steps(held)
        if state.reward is not None:
            return [table_card(state, state.reward.loser), seats[state.reward.loser]]
        if held.kind == "table":
            return seats
        deck = [DECK] if recipient(state) == DECK else []
        return [DISCARD, LAY, PLAY, *deck, *(seats[seat] for seat in state.rivals_of(state.turn))]

    def _offer_drops(self, held: Ref) -> None:
        ui, table, display = self._ui, self._table, self._display
        picker, places, self._refusal = display.picker, self._places_for(held), ""
        options = {option.steps[len(picker.taken) + 1]: option for option in picker.options(held)}
        discards = sheets.discard_areas(display) if display.scavenging else {}
        for place in discards or places:
            # The middle also takes the card that is given.
            gives = place == PLAY and not can_flash(display.state, held.card)
            step = recipient(display.state) if gives else place
            area, option = discards.get(place) or table.area_of(place), options.get(step)
            assert area is not None
            aimed = ui.target(place, area, partial(table.choose, held, step), option is not None)
            if option is not None:
                self._lit[place] = area
            if aimed and option is None:
                self._refusal = picker.why_not(held, step)
            elif aimed and option is not None:
                self._preview = option.preview
                if option.steps[-1] != step:
                    self._preview = previews.flash(held.card, step.seat, display.names)
        if not self._lit:
            self._refusal = picker.why_not(held, places[0])
        ui.controls.missed = partial(table.refuse, prompts.MISSED if self._lit else self._refusal)

    def _draw_lights(self) -> None:
        ui, state = self._ui, self._display.state
        for place, area in self._lit.items():
            aimed, label = place == ui.controls.aimed, prompts.DROP_TAGS.get(place.kind)
            if aimed or not self._display.scavenging:
                glow(ui, area.inflate(-2, -2), 11)
            if aimed:
                ui.box(area, faded(YELLOW, 0.18), 11)
            if place == PLAY:
                flashes = can_flash(state, ui.held.card)
                label = previews.play_label(ui.held.card) if flashes else prompts.DROP_TAGS["deck"]
            elif place.kind == "seat" and state.reward is not None:
                label = prompts.LABELS["their-hand"]
            if label:
                tag(ui, label, area.midtop, YELLOW, size=15)

    def _draw_sheet(self) -> bool:
        """True if something lies over the ring and the arena."""
        ui, display = self._ui, self._display
        browsing = display.sheet if ui.held is None else None
        if display.glimpse is not None:
            sheets.draw_glimpse(ui, display.layout.sheet, display.glimpse)
        elif display.scavenging:
            sheets.draw_discards(ui, display, self._table.cancel)
        elif browsing == "notebook" and display.viewer is not None:
            draw_notebook(ui, display, self._table.cancel)
        else:
            return False
        return True

    def _ring_clans(self) -> tuple[str | None, str | None]:
        """The clan whose arrows show, and the one that it beats in the fight at hand."""
        fight, held, aimed = self._display.fight, self._ui.held, self._ui.controls.aimed
        cards = [held.card] if held else []
        if fight is not None and fight.decided:
            cards = list(fight.cards.values())
        elif isinstance(aimed, Ref) and aimed in self._lit and held.kind == "table":
            cards += self._display.state.seats[aimed.seat or 0].table
        clans = [OBJECT_CLAN[card] for card in cards if card in OBJECT_CLAN]
        if len(set(clans)) < 2:
            return next(iter(clans), None), None
        return (clans[0], clans[1]) if beats(*cards) else (clans[1], clans[0])

    def _draw_prompt(self, under_sheet: bool) -> None:
        table, display = self._table, self._display
        prompt = prompt_bar.prompt_for(table, display)
        if self._refusal:
            prompt = prompt._replace(line=self._refusal, colour=RED)
        elif self._preview:
            prompt = prompt._replace(line=self._preview)
        elif table.hint is not None and not display.picker.taken:
            prompt = prompt._replace(line=table.hint.reason, colour=HINT_COLOUR)
        table.words_place = prompt_bar.draw_prompt_bar(self._ui, display, prompt, under_sheet)
