"""When play next stops for a reveal, and who gets the card that is given."""

from game.rules.clans.state import State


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
    rounds = [number for number in (state.due_round, state.last_round) if number is not None]
    return turns_through(state, min(rounds)) if rounds and state.winners is None else None


def turns_left(state: State) -> int | None:
    """How many turns end before the calls fall due or time runs out, this one included."""
    turns = turns_to_come(state)
    return None if turns is None else len(turns)


def catcher(state: State) -> int | None:
    """The seat that this turn's `give` goes to. `None` when it goes on top of the deck."""
    if state.turn == state.dealer and state.round in (state.due_round, state.last_round):
        return None
    return state.rivals_of(state.turn)[0]
