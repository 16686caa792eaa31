"""Banners, tips and notices at the table, and the words of the set-up and results screens."""

from game.core.events import GameOver
from game.core.wording import counted, listed
from game.core.zones import HIDDEN
from game.games.nuclear_war.rules.cards import CARDS
from game.games.nuclear_war.rules.fallout import Blast
from game.games.nuclear_war.rules.setup import POPULATION_CARDS_EACH
from game.games.nuclear_war.rules.state import OPENING_ROUND, Seat, State
from game.storage.lineup import Lineup

HOMELANDS = {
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
"""By portrait."""

DRAWING_LOTS = "Drawing lots for the first seat…"
GOES_FIRST = ("You go first", "{name} goes first")
FIRST_SEAT = ("You go first, in seat 1.", "{name} goes first, in seat 1.")
DEALING_PEOPLE, DEALING_CARDS = "Dealing the population cards.", "Dealing nine cards each."
SECRET = ("You draw a secret: {card}.", "{name} draws a secret: {card}.")
DICE_DECIDE = "No interception. The dice decide."
NO_LAUNCH = (
    "You launch nothing. It takes a carrier, and a warhead that fits it.",
    "{name} launches nothing. It takes a carrier, and a warhead that fits it.",
)
WAR, PEACE, DOOMSDAY = "THIS MEANS WAR!", "PEACE RETURNS", "SUPER CHAIN REACTION"
RETALIATION, LATER_RETALIATION = "FINAL RETALIATION", "RETALIATION No. {number}"
NOTHING_LAUNCHED = "NOTHING LAUNCHED"
MISSES = {"dud": "Dud!", "out-of-fuel": "Out of fuel!", "hit": "All safe!"}
MISHAPS = {"backfire": "A missile blew up at home", "chain-reaction": "Super Chain Reaction"}

DETERRENT_TIP = "A card dragged here is on show, to scare the rivals. It can still be used."
BOMBER_TIP = "The {card} has room for {megatons} Mt more."
PEOPLE_TIP = "{millions} million people. Each figure stands for {each} million."
NOT_LAID, LAID_NOW = "Not chosen yet", "The card you lay now"
SKIP, WATCH = "Skip to the result", "Watch instead"
SKIPPING, POWERS_LEFT = "Skipping to the result", "Powers left: {number}"
BOMBER_ROOM, SUGGESTION = "Room for {megatons} Mt", "Dashed: our suggestion"
STOPPED_BY, AIMED_AT = "Stopped by Anti-{letters}", "at {name}"

INVITATION, SEATING = "Who has the button?", "Play goes down the list. Lots decide who starts."
OPTIONS = {
    "even_start": ("Even start", "Everyone begins with the average population."),
    "short_war": (
        "Short war",
        "Populations are halved. Only recommended for two or three players.",
    ),
    "fair_warning": (
        "Fair warning",
        "Your last million is safe until your first turn. Recommended for five or six.",
    ),
    "chain_reaction": (
        "Chain reaction",
        "100 Mt on a roll of 95–99 ends the world, and nobody wins.",
    ),
}
FAIR_WARNING_SUITS, _SHORT_WAR_SUITS = (5, 6), (2, 3)


def leader_tip(own: Seat, name: str, is_viewer: bool, is_out: bool) -> str:
    facts = [f"{name} holds {counted(len(own.hand), 'card')}."]
    known = [CARDS[card].name for card in own.hand if card != HIDDEN]
    if known and not is_viewer:
        facts.append(f"Seen going into the hand: {listed(known)}.")
    if own.turns_owed and not is_out:
        facts.append(f"Will lose {counted(own.turns_owed, 'turn')}.")
    if own.sheltered:
        facts.append("Fair warning protects their last million.")
    return " ".join(facts)


def rolled(blast: Blast) -> tuple[str, str]:
    """The sum, and apart from it the total, which is drawn larger."""
    total = f"{blast.damage}M" if blast.result == "hit" else ""
    return f"Rolled {blast.roll:02}:  {blast.sum.removesuffix(total)}", total


def watching(state: State, people: int) -> tuple[str, str]:
    if state.winners is not None:
        return "It is all over", "The log tells the whole story."
    headlines = ("The computers are playing", "You are out", "Every person is out")
    return headlines[min(people, 2)], "Stay and watch, or skip ahead."


def summary(lineup: Lineup) -> tuple[str, str]:
    seats, options = len(lineup.players), lineup.options
    advice = f"Each is dealt {POPULATION_CARDS_EACH[seats]} population cards."
    if seats in FAIR_WARNING_SUITS and not options.get("fair_warning"):
        advice = "Turn on Fair warning, or someone may be out before their first turn."
    elif seats not in _SHORT_WAR_SUITS and options.get("short_war"):
        advice = "Short war is best with two or three: this many may fall very fast."
    covered = " Hands are covered between people." * (len(lineup.at_screen) > 1)
    return f"{seats} powers. The last with people wins.", advice + covered


def _when(state: State) -> str:
    return "the opening round" if state.round == OPENING_ROUND else f"round {state.round}"


def countdown(state: State) -> str:
    """Empty with no round limit."""
    if (limit := state.options.round_limit) is None:
        return ""
    return "Last round" if state.round == limit else f"Round {max(1, state.round)} of {limit}"


def progress(state: State) -> str:
    words = "War in {when}  ·  {powers} left" if state.war else "Peace in {when}  ·  {powers} left"
    return words.format(when=_when(state), powers=counted(len(state.survivors()), "power"))


def standing(millions: int) -> str:
    return f"{millions} million" if millions else "Nobody left"


def verdict(state: State, ending: GameOver) -> str:
    if ending.why == "held-out":
        return f"Still standing when time ran out, after {_when(state)}."
    if ending.why == "round-limit":
        return f"The most people when time ran out, after {_when(state)}."
    if ending.winners:
        return f"The only power with anyone left, in {_when(state)}."
    if ending.why == "chain-reaction":
        return f"The Super Chain Reaction took the whole planet in {_when(state)}."
    return f"The last powers wiped each other out in {_when(state)}."
