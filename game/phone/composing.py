"""Putting together the screen of a phone that has a seat, from its player's view alone."""

from collections.abc import Collection, Sequence
from itertools import islice

from game.core.decision import Option, Ref
from game.core.match import AnyView
from game.core.wording import listed
from game.core.zones import HIDDEN
from game.phone.chooser import SEAT, Chooser
from game.phone.layout import PhoneLayout, place_of
from game.phone.messages import Hint, Pick, Play
from game.phone.phone_game import PhoneGame
from game.phone.screen import Alarm, Choice, Control, Group, Hold, Person, Screen, StandingOrder
from game.phone.seat import PhoneSeat

_NEWS, _PEOPLE = 2, 4


def compose(game: PhoneGame, seat: PhoneSeat, away: Collection[int], paused: bool) -> Screen:
    view, chooser, deciding = seat.situation()
    layout, player, referee = game.layout, game.players[seat.player], game.referee
    deciding &= not paused
    pending = option.move if deciding and (option := chooser.likeliest) else None
    move = next((it for it in view.legal_moves if str(it) == pending), None) if pending else None
    own = layout.belongings(view, referee.names_for(seat.player), seat.player, move)
    screen = Screen(
        state="over" if game.over else "deciding" if deciding else "waiting",
        me=_person(game, seat.player),
        banner=chooser.decision.title if deciding else _banner(game, seat, paused),
        game=referee.lineup.game,
        decision=chooser.name,
        backdrop=layout.backdrop,
        status=own.status,
        score=own.score,
        progress=own.progress,
        groups=own.groups,
        notebook=own.notebook,
        private_news=own.news,
        warning=seat.notice,
        hold=_hold(game, seat, paused),
        hint=Control(why="A hint comes when it is your move."),
        orders=[
            StandingOrder(question, label, player.orders.get(question, "ask"))
            for question, label in layout.orders(view).items()
        ],
    )
    if deciding:
        _ask(screen, game, seat, view, chooser)
    else:
        _wait(screen, game, seat, away)
        screen.prompt = "A menu is open at the table." if paused else screen.prompt
    return screen


def _person(game: PhoneGame, number: int, note: str = "", away: bool = False) -> Person:
    return Person(game.players[number].name, game.players[number].portrait, note, away)


def _banner(game: PhoneGame, seat: PhoneSeat, paused: bool) -> str:
    assert seat.view is not None
    awaited, winners = seat.view.to_move, seat.view.state.winners
    if awaited is not None:
        if paused:
            return "Paused"
        if awaited == seat.player:
            return "Watch the table"
        return f"{game.players[awaited].name} is playing"
    if seat.player in winners:
        return "You win!"
    names = listed(game.players[winner].name for winner in winners)
    return "Nobody wins" if not winners else f"{names} win" if winners[1:] else f"{names} wins"


def _hold(game: PhoneGame, seat: PhoneSeat, paused: bool) -> Hold | None:
    move, layout = game.referee.policy.out_of_turn, game.layout
    if move is None or game.over:
        return None
    if seat.player in game.referee.pressed:
        control, note = Control(why="It comes as soon as this action is over."), "Coming up"
    elif why := "The game is paused." if paused else seat.why_no_press:
        control, note = Control(why=why), "Not now"
    else:
        control, note = Control(Play(seat.name, move)), "Press and hold"
    return Hold(layout.hold_label, layout.hold_art, layout.hold_colour, control, note)


def _wait(screen: Screen, game: PhoneGame, seat: PhoneSeat, away: Collection[int]) -> None:
    assert seat.view is not None
    latest = islice((line for line in reversed(game.log) if line.tone != "heading"), _NEWS)
    screen.news = list(latest)[::-1]
    if game.over:
        screen.prompt = "Keep this page open for the next game."
        return
    playing = list(game.layout.still_playing(seat.view))
    start = playing.index(seat.view.to_move) if seat.view.to_move in playing else 0
    coming = playing[start:] + playing[:start]
    shown = [*coming[: _PEOPLE - 1], seat.player] if seat.player in coming[_PEOPLE:] else coming
    screen.people = [
        _person(game, each, "You" if each == seat.player else "", each in away)
        for each in shown[:_PEOPLE]
    ]


def _ask(screen: Screen, game: PhoneGame, seat: PhoneSeat, view: AnyView, chooser: Chooser) -> None:
    hints, hinted = game.referee.hints, ""
    if seat.is_asked:
        screen.hint = Control(Hint(chooser.name), chosen=hints.wanted or hints.hint is not None)
        if hints.hint is not None:
            hinted, screen.advice = (
                str(hints.hint.move),
                f"{hints.hint.reason} {hints.hint.verdict}",
            )
        elif hints.wanted:
            screen.advice = "Thinking…"
    if screen.hold and hinted == game.referee.policy.out_of_turn:
        screen.hold.control.hinted = True
    if threat := game.layout.threat(view):
        screen.alarm = Alarm(threat.art, _person(game, threat.player))
    people = [_person(game, number) for number in range(len(game.players))]
    offer(screen, game.layout, people, view, chooser, hinted)


def offer(
    screen: Screen,
    layout: PhoneLayout,
    people: Sequence[Person],
    view: AnyView,
    chooser: Chooser,
    hinted: str,
) -> None:
    """Add the decision's next steps to a screen that has the player's cards."""
    places = _enliven(screen.groups, chooser, hinted)
    own = [card for group in screen.groups for card in group.cards]
    in_play = any(card.control and card.control.send for card in own)
    for card in () if in_play or screen.alarm else own:
        card.control = None  # The decision is not about them, so none is locked.
    own_seat = [layout.player_at(view, seat) for seat in range(len(people))].index(view.player or 0)
    steps = chooser.loose_steps(places, own_seat)
    buttons = [it for it in steps if it.card in ("", HIDDEN) or it.kind in layout.buttons]
    if cards := [step for step in steps if step not in buttons]:
        seats = [step.seat for step in cards]
        owners = [None if it is None else people[layout.player_at(view, it)] for it in seats]
        captions = [owner.name if owner else "" for owner in owners]
        group = Group("Choose from these", list(map(layout.card, cards, captions)))
        _enliven([group], chooser, hinted)
        screen.groups = [*screen.groups, group] if in_play else [group, *screen.groups]
    buttons = [step for step in buttons if step.kind == SEAT or chooser.selected is None]
    choices = [_choice(layout, people, view, chooser, step, hinted) for step in buttons]
    screen.prompt, screen.back = chooser.prompt, chooser.back
    if option := chooser.selected:
        ways = chooser.ways if chooser.ways[1:] else ()
        choices += [_way(chooser, way, hinted) for way in ways]
        screen.confirm = Choice(option.label, chooser.play(option, hinted), winning=option.winning)
        screen.warning = option.warning
        screen.prompt = "" if option.preview == option.warning else option.preview
    screen.choices = choices


def _enliven(groups: Sequence[Group], chooser: Chooser, hinted: str) -> list[str]:
    """Give each card its control. Returns their places."""
    for group in groups:
        for card in group.cards:
            card.control = chooser.control(card.place, hinted)
            if card.control is None and group.style == "hand":
                card.control = Control(why="This card is not part of this decision.")
    return [card.place for group in groups for card in group.cards]


def _choice(
    layout: PhoneLayout,
    people: Sequence[Person],
    view: AnyView,
    chooser: Chooser,
    step: Ref,
    hinted: str,
) -> Choice:
    if option := chooser.outright(step):
        return Choice(
            option.label, chooser.play(option, hinted), option.preview, winning=option.winning
        )
    control = chooser.control(place_of(step), hinted) or Control()
    if step.kind != SEAT or step.seat is None:
        note = control.why or chooser.warning_after(step)
        return Choice(step.label or step.kind.capitalize(), control, note)
    player = layout.player_at(view, step.seat)
    person, figures = people[player], () if step.label else layout.figures(view, player)
    return Choice(step.label or person.name, control, control.why, person, figures, radio=True)


def _way(chooser: Chooser, way: Option, hinted: str) -> Choice:
    pick = Pick(chooser.name, chooser.taps, way.move)
    control = Control(pick, chosen=way is chooser.selected, hinted=way.move == hinted)
    alike = sum(other.label == way.label for other in chooser.ways) > 1
    return Choice(way.preview if alike else way.label, control, radio=True)
