"""What a phone is shown while it has no cards."""

from collections.abc import Sequence

from game.core.games import rules_for
from game.host.characters import CHARACTERS
from game.phone.guests import Guest
from game.phone.messages import Sit
from game.phone.screen import Choice, Control, Person, Screen, Welcome
from game.storage.lineup import Lineup


def welcome(code: str, lineup: Lineup | None, away: Sequence[int], is_dealt: bool) -> Welcome:
    players = lineup.players if lineup else []
    here = [it for number, it in enumerate(players) if it.is_person and number not in away]
    owners = {player.portrait: player.name for player in here}
    return Welcome(
        code,
        rules_for(lineup.game).title if lineup else "",
        {face: owners.get(face, "") for face in CHARACTERS},
        [players[number].name for number in away if is_dealt],
    )


def waiting_screen(
    guest: Guest, lineup: Lineup | None, away: Sequence[int], on_offer: Sequence[int]
) -> Screen:
    screen = Screen("waiting", Person(guest.name, guest.face or "robot"), "You're in!")
    screen.prompt = "Keep this page open for the next game."
    if lineup is None:
        return screen
    screen.game = lineup.game
    people = [Person(player.name, player.portrait) for player in lineup.players]
    if guest.wants is not None:
        screen.banner = "Waiting for a yes"
        screen.prompt = f"Someone at the table must let you take {people[guest.wants].name}'s seat."
    elif guest.player is not None:
        screen.status = f"Seat {guest.player + 1}"
        screen.prompt = f"Your cards will appear here when {rules_for(lineup.game).title} is dealt."
        screen.people = [people[number] for number in lineup.people if number not in away]
    elif on_offer:
        screen.banner, screen.prompt = "A game is under way", "Ask the table for a seat."
        screen.choices = [
            Choice(people[seat].name, Control(Sit(seat)), person=people[seat], radio=True)
            for seat in on_offer
        ]
    return screen
