"""The stories of Nuclear War that earn a trophy."""

from game.core.events import GameOver
from game.games.nuclear_war.measures import MEASURES, Game
from game.games.nuclear_war.rules.cards import MEGATONS, PROPAGANDA, WARHEADS
from game.games.nuclear_war.rules.events import Eliminated, Intercepted, PopulationChanged, Rolled
from game.games.nuclear_war.rules.fallout import STOCKPILE
from game.games.nuclear_war.rules.state import State
from game.host.trophies import GameTrophy, winning


def _finished_off(game: Game, event: PopulationChanged) -> bool:
    return event.other == game.player != event.seat and event.change < 0 == event.total


def _had_the_last_word(game: Game, event: PopulationChanged) -> bool:
    is_out = any(it.seat == game.player for it in game.events(Eliminated))
    return is_out and event.cause in WARHEADS and _finished_off(game, event)


def _was_spared(game: Game, event: Rolled) -> bool:
    is_large = event.attack.target == game.player and MEGATONS[event.attack.warhead] >= 50
    return is_large and event.blast.result == "dud"


TROPHIES: tuple[GameTrophy[State], ...] = (
    GameTrophy(
        "silver-tongue", "Silver Tongue", "Take a rival's last people with propaganda.",
        "nuclear-war/propaganda-10", PopulationChanged,
        lambda game, it: it.cause in PROPAGANDA and _finished_off(game, it),
    ),
    GameTrophy(
        "last-word", "The Last Word", "Wipe out a rival with your final retaliation.",
        "trophies/mushroom-cloud", PopulationChanged, _had_the_last_word,
    ),
    GameTrophy(
        "own-goal", "This Way Up", "Have one of your missiles blow up at home.",
        "nuclear-war/polaris", Rolled,
        lambda game, it: it.attack.attacker == game.player and it.blast.result == "backfire",
    ),
    GameTrophy(
        "clunk", "Clunk", "Be hit by a dud of 50 megatons or more.",
        "trophies/dud", Rolled, _was_spared,
    ),
    GameTrophy(
        "jackpot", "Jackpot", "Hit a rival's stockpile.",
        "trophies/dice", Rolled,
        lambda game, it: it.attack.attacker == game.player and it.blast.row == STOCKPILE,
    ),
    GameTrophy(
        "swatted", "Swatted", "Intercept a warhead of 50 megatons or more.",
        "nuclear-war/anti-s", Intercepted,
        lambda game, it: it.attack.target == game.player and MEGATONS[it.attack.warhead] >= 50,
    ),
    GameTrophy(
        "skeleton-crew", "Skeleton Crew", "Win with 3 million people or fewer.",
        "nuclear-war/ruin", GameOver, winning(lambda game: MEASURES["people"](game) <= 3),
    ),
    GameTrophy(
        "lights-out", "Lights Out", "Play a war that nobody survives.",
        "nuclear-war/earth-cracked", GameOver, lambda game, end: not game.state.survivors(),
    ),
)  # fmt: skip
