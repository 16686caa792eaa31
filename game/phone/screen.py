"""All that a phone shows, as data. The page draws it, and `page/screen.d.ts` mirrors it."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from game.phone.messages import Message


class _Part(Struct, omit_defaults=True, gc=False):
    pass


class Look(_Part):
    """What is printed on a card."""

    heading: str
    colour: str = "#8d9aa5"
    sky: str = "#b4bdc9"
    art: str = ""
    number: str = ""
    icon: str = ""
    name: str = ""
    brief: str = ""
    rule: str = ""
    heading_ink: str = ""
    marks: Sequence[str] = ()
    """Small pictures that follow the brief."""
    full_bleed: bool = False
    """The picture has a background of its own."""


class Figure(_Part):
    value: str
    unit: str


class Person(_Part):
    name: str
    face: str
    note: str = ""
    away: bool = False


class Control(_Part):
    """What a tap does. The page sends `send` back as it is; with none, it shows `why`."""

    send: Message | None = None
    forward: bool = False
    """It takes the decision a step forward."""
    chosen: bool = False
    hinted: bool = False
    why: str = ""


class Card(_Part):
    id: str
    look: Look
    place: str = ""
    """Its name in a `Pick`."""
    caption: str = ""
    note: str = ""
    secret: str = ""
    """A mark that shows only while the secret is held open."""
    control: Control | None = None


class Cell(_Part):
    text: str
    state: Literal["none", "wanted", "held", "counts"]
    meaning: str


class Group(_Part):
    title: str
    cards: Sequence[Card]
    style: Literal["hand", "tray", "queue", "secret"] = "tray"
    note: str = ""
    grid: Sequence[Sequence[Cell]] = ()


class Choice(_Part):
    label: str
    control: Control
    note: str = ""
    person: Person | None = None
    figures: Sequence[Figure] = ()
    radio: bool = False
    winning: str = ""
    """A few words, if it may win the game."""


class Hold(_Part):
    """The out-of-turn move."""

    label: str
    art: str
    colour: str
    control: Control
    note: str = ""


class Line(_Part):
    text: str
    face: str = ""
    figure: str = ""
    tone: str = ""


class StandingOrder(_Part):
    question: str
    label: str
    order: str


class Page(_Part):
    title: str
    lines: Sequence[Line]


class Alarm(_Part):
    art: str
    source: Person


class Screen(_Part):
    state: Literal["waiting", "deciding", "over"]
    me: Person
    banner: str
    game: str = ""
    decision: str = ""
    backdrop: str = ""
    alarm: Alarm | None = None
    status: str = ""
    score: Figure | None = None
    progress: float | None = None
    groups: Sequence[Group] = ()
    notebook: Page | None = None
    private_news: str = ""
    prompt: str = ""
    warning: str = ""
    advice: str = ""
    choices: Sequence[Choice] = ()
    back: Control | None = None
    confirm: Choice | None = None
    people: Sequence[Person] = ()
    news: Sequence[Line] = ()
    hold: Hold | None = None
    hint: Control | None = None
    orders: Sequence[StandingOrder] = ()


class Welcome(Struct):
    """The answer to `Hello` from a phone that knows the code and has not joined."""

    code: str
    title: str
    faces: dict[str, str]
    """Every face, with the name of the person who has it, if anyone does."""
    names: Sequence[str]
    """The people whose seats in a game under way are waiting for their phones."""
