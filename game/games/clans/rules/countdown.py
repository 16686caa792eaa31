"""When play next stops for a reveal, and who gets the card that is given."""

from game.games.clans.rules.state import State


def round_due_if_called(state: State) -> int:
    """The round at whose end a call made now would fall due."""
    if state.due_round is not None:
        return state.due_round
    return state.round + 1 if state.turn == state.dealer else state.round


def call_is_checked(state: State) -> bool:
    """Whether a call made now can put its caller out. In the last round it only breaks ties."""
    return state.last_round is None or round_due_if_called(state) < state.last_round


def turns_through(state: State, last_round: int) -> list[int]:
    """Whose turns end from now to the end of that round, this one included."""
    living = state.living
    return living[living.index(state.turn) :] + living * (last_round - state.round)


def turns_to_come(state: State) -> list[int] | None:
    """Whose turns end before the next reveal, this one included; `None` if none is on its way."""
    due, last = state.due_round, state.last_round
    number = min(due, last) if due and last else due or last
    if not number or state.winners is not None:
        return None
    # No reveal is further off than the next round, whatever a replay's state may say.
    return turns_through(state, min(number, state.round + 1))


def turns_left(state: State) -> int | None:
    """How many turns end before the calls fall due or time runs out, this one included."""
    turns = turns_to_come(state)
    return None if turns is None else len(turns)


def catcher(state: State) -> int | None:
    """The seat that this turn's `give` goes to. `None` when it goes on top of the deck."""
    if state.round in (state.due_round, state.last_round) and state.turn == state.dealer:
        return None
    left = (state.turn + 1) % len(state.seats)
    return state.rivals_of(state.turn)[0] if state.seats[left].out else left
