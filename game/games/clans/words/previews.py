"""What a move is called, and what it would do as far as its player can tell."""

from collections.abc import Sequence

from game.core.decision import Names
from game.core.zones import HIDDEN, without
from game.games.clans.rules.cards import CARDS, FLASHES, OBJECT_CLAN, beats, title
from game.games.clans.rules.countdown import call_is_checked, catcher
from game.games.clans.rules.goals import goal_cards
from game.games.clans.rules.moves import TABLE, Move
from game.games.clans.rules.state import Seat, State
from game.games.clans.words.captions import goals, prey_in_words
from game.games.clans.words.prompts import LABELS


def label(state: State, move: Move, names: Names) -> str:
    match move.verb, move.target:
        case "give", _:
            return give_label(state, names)
        case "fight", int(target):
            return f"Fight {names.of[target]}"
        case "flash", int(target):
            return f"Play {title(move.card)} on {names.of[target]}"
        case "flash", _:
            return play_label(move.card)
        case "swap", _:
            return LABELS["their-table" if move.theirs == TABLE else "their-hand"]
    return LABELS["lay" if move.verb == "table" else move.verb]


def give_label(state: State, names: Names) -> str:
    left = catcher(state)
    return LABELS["deck"] if left is None else f"Give to {names.of[left]}"


def play_label(card: str) -> str:
    return f"Play {title(card)}"


def preview(state: State, seat: int, move: Move, names: Names) -> str:
    card, own = move.card and title(move.card), state.seats[seat]
    match move.verb:
        case "nuke":
            return call(state, seat)
        case "flip":
            return "Your table card is turned face down again."
        case "pass":
            return "Both table cards stay where they are, face up."
        case "table":
            return f"{card} goes face down on your table, and you pick up {title(own.table[0])}."
        case "discard":
            words = f"Discard {card} unplayed." if move.card in FLASHES else f"Discard {card}."
            return _with_goals(words, own, move.card)
        case "give":
            words = f"Give {card} to the top of the deck, ending your turn."
            if (left := catcher(state)) is not None:
                words = f"Give {card} to {names.of[left]}, ending your turn."
            return _with_goals(words, own, move.card)
        case "fight":
            assert move.target is not None
            outcome = _fight(own.table[0], state.seats[move.target].table[0])
            return f"Fight {names.of[move.target]}. {outcome}"
        case "swap":
            assert state.reward is not None
            mine, loser = own.table[0] if move.mine == TABLE else move.mine, state.reward.loser
            if move.theirs != TABLE:
                words = f"Swap {title(mine)} for a random card of {names.of[loser]}'s hand."
                return _with_goals(words, own, mine)
            theirs = state.seats[loser].table
            return _with_goals(f"Swap {title(mine)} for {title(theirs[0])}.", own, mine, theirs)
    if move.theirs:
        words = f"Trade {title(move.mine)} for {title(move.theirs)}."
        return _with_goals(words, own, move.mine, [move.theirs])
    if move.mine:
        return _with_goals(f"Take a random card, and leave {title(move.mine)}.", own, move.mine)
    return flash(move.card, move.target, names)


def flash(card: str, target: int | None, names: Names) -> str:
    if target is None:
        return f"{title(card)}: {CARDS[card].brief}"
    return f"{title(card)} on {names.of[target]}: {CARDS[card].brief}"


def call(state: State, seat: int) -> str:
    if not call_is_checked(state):
        return "This late, a call cannot put you out. It only breaks ties."
    held, needed = goals(len(state.seats[seat].goals)), state.options.goals_to_call
    return f"You hold {held}. Show {needed} at the reveal, or you are out."


def _with_goals(sentence: str, own: Seat, lost: str, gained: Sequence[str] = ()) -> str:
    before = len(own.goals)
    after = len(goal_cards(own.character[0], [*without(own.held, [lost]), *gained]))
    return sentence if after == before else f"{sentence} Goal Cards: from {before} to {after}."


def _fight(mine: str, theirs: str) -> str:
    if theirs == HIDDEN and mine in OBJECT_CLAN:
        return f"Their card is hidden. Yours beats {prey_in_words(OBJECT_CLAN[mine])}."
    if theirs == HIDDEN:
        return f"Their card is hidden. Your {title(mine)} has no clan, so it cannot win."
    if beats(mine, theirs):
        return f"You would win: your {title(mine)} against their {title(theirs)}."
    if beats(theirs, mine):
        return f"You would lose: your {title(mine)} against their {title(theirs)}."
    return f"You would tie: your {title(mine)} against their {title(theirs)}."
