"""Secrets and propaganda: the cards that work without a carrier."""

from game.core.zones import DISCARDS, Zone
from game.games.nuclear_war.rules.cards import CARDS, Card
from game.games.nuclear_war.rules.eliminations import check_survivors, next_retaliation
from game.games.nuclear_war.rules.events import Eliminated, Fizzled, SecretRevealed, TurnOwed
from game.games.nuclear_war.rules.state import Aim
from game.games.nuclear_war.rules.table_actions import OPEN_SECRETS, Table, face_up


def reveal_secret(table: Table, seat: int, card: str, source: Zone) -> None:
    table.move([card], source, OPEN_SECRETS, "secret")
    table.events.append(SecretRevealed(seat, card))
    secret = CARDS[card]
    if secret.peace_only and table.state.war:
        table.events.append(Fizzled(seat, card))
    elif secret.needs_target:
        table.schedule(Aim(seat, card))
    else:
        resolve_secret(table, seat, secret, seat)


def resolve_secret(table: Table, seat: int, secret: Card, target: int) -> None:
    """The target of a secret that needs none is the seat that drew it."""
    match secret.effect:
        case "gain":
            table.add_people(seat, secret.people, secret.id)
        case "lose":
            table.kill(seat, secret.people, secret.id)
        case "kill":
            table.kill(target, secret.people, secret.id, by=seat)
        case "give":
            _migrate(table, secret, seat, target)
            table.note_fall(seat, secret.id)
        case "steal":
            table.blame(target, seat, _migrate(table, secret, target, seat))
            table.note_fall(target, secret.id)
        case "stall" | "delay":
            table.state.seats[target].turns_owed += 1
            table.events.append(TurnOwed(target, secret.id))
    if table.state.fallen:
        next_retaliation(table)


def spread_propaganda(table: Table, seat: int, propaganda: Card, target: int) -> None:
    table.blame(target, seat, _migrate(table, propaganda, target, seat))
    table.move([propaganda.id], face_up(seat), DISCARDS, "spent")
    if not table.state.seats[target].population:
        table.events.append(Eliminated(target, propaganda.id))
        table.clear_seat(target)
        check_survivors(table)


def _migrate(table: Table, card: Card, origin: int, home: int) -> int:
    people = table.take_people(origin, card.people, card.id, home)
    table.add_people(home, people, card.id, origin)
    return people
