"""The words on Nuked's table and cards, and on its set-up and results screens."""

from game.core.wording import counted
from game.games.nuked.rules.cards import BACKUP, TRUCE
from game.games.nuked.rules.state import State

BULLETIN, INVITATION = "Wasteland Bulletin", "Who is moving in?"
FATE_TIP = (
    "Draw a FATE card, once a round and at any time. It is not your play, "
    "but a bad one can cost you cards or a turn, even this one."
)
LAST_FATE, READ_A_CARD = "The last FATE drawn.", "Point at a card to read its rule"
DEALER_TIP = "A new round begins once play has passed the dealer's seat."
STOREROOM, BARRACKS, RUINS, PAY, PAY_SOME = "Storeroom", "Barracks", "POP. 0", "PAY", "PAY {count}"
STOREROOM_TIP = "The Storeroom. Its supplies are worth {worth}."
SHARE_TIP = "What this town adds to its team's score."
CRATER_TIP = "A NUKE fell here. The first supply or settler begins the rebuilding."
FATE_COUNTS = {"help": "{count} help", "hurt": "{count} hurt"}
FATE_ODDS_TIP = "Of the cards left, {help} would help just now and {hurt} would hurt."
_FATE_GROUPS = {
    "help": "{count} would help {name}",
    "hurt": "{count} would hurt {name}",
    "neither": "{count} would do neither",
}
BOMBER_TIP = "A BOMBER of {name}, in seat {seat}."
KNOWN_TIP = "You know that {name} still holds this."
GOAL, DRAWN_BY, WALKING = "First to {goal} wins", "drawn by {name}", "{name} to {seat}"
TURN_LOST, TURN_OWED, FIZZLED = "Turn missed", "Miss a turn", "No effect"
CARD_RULES = {
    "supply": "Goes in your Storeroom, where it pays {value} toward a SETTLER.",
    "settler": "Worth {value} points. Moves into your Barracks for {value} in supplies.",
    "militia": "Worth {value} points. Costs {value} in SETTLERS. Can be spent to destroy "
    "a rival SETTLER worth up to {value}.",
}
ROBOT_RULE = "{rule} A robot."
ORDERS = {TRUCE: "TRUCE against a NUKE", BACKUP: "BACKUP against an EMP"}
OPTIONS = {
    "warmonger": ("Warmonger", "Adds MILITIA, BOMBERS and robot trouble."),
    "teams": ("Teams", "Partners add their scores and win together."),
    "no_teams": ("Teams", "Needs 4, 6 or 8 seats."),
    "fewer_nukes": ("Fewer NUKEs", "Two NUKEs fewer in each pack."),
    "free_discard": ("Free discard", "You may discard even when you could play."),
    "goal": ("Goal", "Points that a player needs to win."),
    "team_goal": ("Goal", "Points that a team needs to win."),
    "round_limit": ("Round limit", "After it, the highest score wins."),
    "express": ("Express", "A short game: goal 200, fewer NUKEs."),
    "team_express": ("Express", "A short game: teams, goal 200, fewer NUKEs."),
}


def round_number(state: State) -> str:
    limit = state.options.round_limit
    return f"Round {state.round} of {limit}" if limit else f"Round {state.round}"


def player_facts(state: State, seat: int, name: str, team: str | None) -> str:
    player = state.seats[seat].player
    facts = (
        f"{name} holds {counted(len(state.seats[seat].hand), 'card')}.",
        team and f"The {team} score together.",
        state.drew_fate[player] and "Has drawn FATE this round.",
        state.turns_owed[player] and f"Must miss {counted(state.turns_owed[player], 'turn')}.",
    )
    return " ".join(str(fact) for fact in facts if fact)


def headline(seats: int, teams: bool, goal: int) -> str:
    if teams:
        return f"{seats // 2} teams of two. First to {goal} wins."
    return f"{seats} settlements. First to {goal} wins."


def details(seats: int, people: int, cards: int, long: bool) -> str:
    facts = (
        f"One pack, {cards} cards." if seats <= 4 else f"Two packs, {cards} cards.",
        "This makes a long game: Express shortens it." * long,
        f"{people} people share this screen." * (people > 1),
    )
    return " ".join(filter(None, facts))


def fate_left(cards: int) -> str:
    return f"{counted(cards, 'FATE card')} to draw from"


def fate_group(verdict: str, count: int, name: str | None) -> str:
    return _FATE_GROUPS[verdict].format(count=count, name=name or "you")


def progress(state: State) -> str:
    best = max(state.team_scores())
    return f"Round {state.round}  ·  the leader has {best} of {state.options.goal}"


def verdict(state: State, why: str) -> str:
    rounds = counted(state.round, "round")
    if why == "round-limit":
        return f"The highest score when the {rounds} were up."
    return f"First to {state.options.goal} points, in {rounds}. The world is rebuilt."
