"""What a player of NSNations can do now: the steps of each move, and of each near miss."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.decision import WINS, Decision, Names, Option, Ref, Refusal
from game.core.match import AnyView
from game.games.nsnations.rules.apply import apply
from game.games.nsnations.rules.cards import AIMS, CARDS, LOCATIONS, NATIONS
from game.games.nsnations.rules.legal import aimed_seat
from game.games.nsnations.rules.moves import END, PASS, Move
from game.games.nsnations.rules.previews import forecast
from game.games.nsnations.rules.refusals import refusal
from game.games.nsnations.rules.state import LOCATION_SLOTS, SET_UP, Piece, State
from game.games.nsnations.words import previews, prompts
from game.games.nsnations.words.cards import short_name, short_names

END_TURN = Ref("end", label="End turn")
READY = Ref("end", label="Ready")
DECLINE = Ref("pass", label="Pass")
RECALL = Ref("recall", label="Recall to the safe zone")
PLAY = Ref("play", label="Play")
_Steps = tuple[Ref, ...]


def reserve(state: State, seat: int, piece: Piece) -> Ref:
    """Copies with the same damage are one step, at the index of the first."""
    index = [str(each) for each in state.seats[seat].safe_zone].index(str(piece))
    name = short_name(piece.card)
    label = f"{name}, with {piece.damage} damage" if piece.damage else name
    return Ref("safe_zone", seat, index, piece.card, label, "Choose where it goes.")


def nation(state: State, seat: int, slot: int) -> Ref:
    if (piece := state.seats[seat].field.get(slot)) is None:
        return Ref("field", seat, slot, label=f"Slot {slot}")
    label = f"{short_name(piece.card)} in slot {slot}"
    return Ref("field", seat, slot, piece.card, label, "Choose a rival to attack, or recall it.")


def ability(seat: int, slot: int, card: str) -> Ref:
    return Ref("use", seat, slot, card, f"Use {short_name(card)}")


def second_attack(seat: int, slot: int, card: str) -> Ref:
    label = f"{short_name(card)}'s second attack"
    return Ref("second-attack", seat, slot, card, label, "Choose a rival to attack.")


def decide(view: AnyView, names: Names) -> Decision:
    state, seat, legal = view.state, view.player, view.legal_moves
    assert seat is not None
    tries = dict(_tries(state, seat)) if legal else {}
    steps_of = {move: steps for steps, move in tries.items()}
    idle = {it.slot: state.seats[seat].field[it.slot].card for it in legal if it.verb == "attack"}
    options = [
        replace(
            _option(state, move, steps_of[move], list(idle.values())),
            winning=_winning(state, seat, move),
        )
        for move in legal
    ]
    reasons = {move: refusal(state, seat, move) for move in steps_of.keys() - legal}
    refusals = [Refusal(steps, reasons[move]) for steps, move in tries.items() if move in reasons]
    # A card that leads nowhere is refused at once, for the likeliest thing that was meant.
    starts = {option.steps[:1] for option in options}
    stuck = {it.steps[:1]: it.reason for it in reversed(refusals) if it.steps[1:]}
    refusals += [Refusal(start, why) for start, why in stuck.items() if start not in starts]
    prompt = prompts.prompt(state, {move.verb for move in legal})
    return Decision(seat, prompts.title(state, names, bool(legal)), prompt, options, refusals)


def _winning(state: State, seat: int, move: Move) -> str:
    apply(after := state.clone(), seat, move)
    if after.winners == (seat,):
        return WINS
    held_up = after.strike if move.verb == "attack" else None
    return prompts.WINS_UNANSWERED if held_up and forecast(after, held_up).wins else ""


def _option(state: State, move: Move, steps: _Steps, idle: list[str]) -> Option:
    if move == PASS:
        return Option(str(move), steps, DECLINE.label, "None of your nations answers.")
    if move == END:
        warning = f"{short_names(idle)} could still attack, and will pass instead." if idle else ""
        label = READY.label if state.round == SET_UP else "End the turn"
        return Option(str(move), steps, label, "Your turn ends.", warning)
    headline, detail, *_ = previews.of_move(state, str(move))
    if isinstance(headline, str):
        return Option(str(move), steps, headline, detail)
    label = f"Attack {short_name(steps[1].card)}"
    return Option(str(move), steps, label, f"Damage: {headline}. {detail}".strip())


def _tries(state: State, seat: int) -> Iterator[tuple[_Steps, Move]]:
    """All that a hand may try, legal or not. A card's likeliest meaning comes first."""
    own = state.seats[seat]
    for slot, piece in own.field.items():
        if CARDS[piece.card].ability:
            yield (ability(seat, slot, piece.card),), Move("use", slot=slot)
    if state.question:
        yield (DECLINE,), PASS
        return
    yield (READY if state.round == SET_UP else END_TURN,), END
    for piece in own.safe_zone:
        lifted = reserve(state, seat, piece)
        yield from (((lifted, place), move) for place, move in _places(state, seat, piece))
    rivals = [nation(state, 1 - seat, slot) for slot in state.seats[1 - seat].field or (1,)]
    for slot, piece in own.field.items():
        grips = nation(state, seat, slot), second_attack(seat, slot, piece.card)
        for number, grip in enumerate(grips[: len(CARDS[piece.card].attacks)], start=1):
            yield from (((grip, it), Move("attack", "", slot, it.index, number)) for it in rivals)
        yield (grips[0], RECALL), Move("recall", slot=slot)


def _places(state: State, seat: int, piece: Piece) -> Iterator[tuple[Ref, Move]]:
    own, card = state.seats[seat], piece.card
    if card in AIMS and state.round != SET_UP:
        aimed = aimed_seat(state, card)
        for side in (aimed, 1 - aimed):
            for slot in state.seats[side].field:
                target = slot if side == aimed else None
                yield nation(state, side, slot), Move("play", card, target=target)
    elif card in NATIONS:
        free = Ref("free-slot", seat, own.free_slot or 1, label="Deploy")
        yield free, Move("deploy", card, damage=piece.damage)
    elif card not in LOCATIONS:
        yield PLAY, Move("play", card)
    elif len(own.locations) < LOCATION_SLOTS:
        yield Ref("free-location", seat, len(own.locations), label="Play"), Move("play", card)
    else:
        for old in own.locations:
            place = Ref(
                "locations", seat, own.locations.index(old), old, f"Replace {short_name(old)}"
            )
            yield place, Move("play", card, replacing=old)
