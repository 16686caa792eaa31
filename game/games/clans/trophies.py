"""The stories of Nuke! that earn a trophy."""

from game.core.events import GameOver
from game.games.clans.measures import MEASURES, Game
from game.games.clans.rules.cards import clan_of
from game.games.clans.rules.events import Called, PutOut, Revealed
from game.games.clans.rules.state import State
from game.host.trophies import GameTrophy, ended_by, winning


def _beat_own_clan(game: Game) -> bool:
    clans = {it.seat: clan_of(it.character) for it in game.events(Revealed)}
    return game.player in clans and [*clans.values()].count(clans[game.player]) > 1


def _kept_quiet(game: Game) -> bool:
    was_called = bool(game.events(Called)) and ended_by(game, "most-goals")
    return was_called and not MEASURES["calls"](game)


def _lost_three_fights(game: Game) -> bool:
    return MEASURES["fights_lost"](game) >= 3


def _won_every_fight(game: Game) -> bool:
    return MEASURES["fights_won"](game) >= 3 and not MEASURES["fights_lost"](game)


TROPHIES: tuple[GameTrophy[State], ...] = (
    GameTrophy(
        "full-set", "The Full Set", "Show four Goal Cards at a showdown.",
        "clans/tide-3", Revealed, lambda game, it: it.seat == game.player and len(it.goals) >= 4,
    ),
    GameTrophy(
        "cried-wolf", "Cried Wolf", "Call Nuke!, and be put out for it.",
        "clans/siren", PutOut, lambda game, it: it.seat == game.player,
    ),
    GameTrophy(
        "quick-draw", "Quick Draw", "Win a tied showdown because you called first.",
        "clans/red-button", GameOver, winning(lambda game: ended_by(game, "first-call")),
    ),
    GameTrophy(
        "quiet-one", "The Quiet One", "Never call, and beat a caller on Goal Cards.",
        "clans/peek", GameOver, winning(_kept_quiet),
    ),
    GameTrophy(
        "family-feud", "Family Feud", "Win a showdown against someone of your own clan.",
        "clans/frost-clone", GameOver, winning(_beat_own_clan),
    ),
    GameTrophy(
        "undefeated", "Undefeated", "Win the game and three fights, and lose none.",
        "clans/ember", GameOver, winning(_won_every_fight),
    ),
    GameTrophy(
        "black-and-blue", "Black and Blue", "Lose three fights, and win the game anyway.",
        "clans/scrap", GameOver, winning(_lost_three_fights),
    ),
    GameTrophy(
        "last-standing", "Called Their Bluff", "Win because every rival has been put out.",
        "clans/x-ray", GameOver, winning(lambda game: ended_by(game, "last-standing")),
    ),
)  # fmt: skip
