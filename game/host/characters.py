"""The computer's characters: a face, a name, a temperament, and a few things to say."""

from typing import NamedTuple


class Character(NamedTuple):
    name: str
    temperament: str
    attacking: tuple[str, ...]
    attacked: tuple[str, ...]


CHARACTERS = {
    "granny": Character(
        "Granny Gamma", "vengeful",
        ("This is for your own good, dear.", "Have some more, you look thin."),
        ("That's you out of the will.", "I never forget, dear."),
    ),
    "robot": Character(
        "Mr. Static", "cautious",
        ("Do not adjust your set.", "We interrupt your programme."),
        ("Please stand by.", "I am having technical difficulties."),
    ),
    "general": Character(
        "General Muddle", "reckless",
        ("Ready, fire, aim!", "Was that the coffee button?"),
        ("All part of the plan!", "Advance to the rear!"),
    ),
    "king": Character(
        "King Ego IV", "vengeful",
        ("You may thank us later.", "We are slightly amused."),
        ("Do you know who we are?", "Somebody fetch our other army."),
    ),
    "chef": Character(
        "Chef Fondue", "reckless",
        ("Flambé!", "Careful, the plate is hot."),
        ("My soufflé!", "Overdone. Send it back."),
    ),
    "cat": Character(
        "Miss Whiskers", "vengeful",
        ("It was near the edge of the table.", "Oh. Did that fall?"),
        ("I know where you sleep.", "Eight lives left."),
    ),
    "sheriff": Character(
        "Sheriff Dot", "vengeful",
        ("This crater ain't big enough.", "Consider that a warning."),
        ("You just made the poster.", "I'm writing that down."),
    ),
    "captain": Character(
        "Captain Brine", "cautious",
        ("A shot across your bows. Nearly.", "Weather's turning, for you."),
        ("Batten down whatever's left!", "I've sunk in worse."),
    ),
    "alien": Character(
        "Zib", "reckless",
        ("We come in pieces.", "Is this how you say hello?"),
        ("One star. Would not invade again.", "Take me to your manager."),
    ),
    "astronaut": Character(
        "Major Drift", "cautious",
        ("You'll see that from orbit.", "Splashdown confirmed."),
        ("Control, I'd like to stay up here.", "That was not on the checklist."),
    ),
    "punk": Character(
        "Spike", "reckless",
        ("One, two, three, four!", "This one's called Sorry."),
        ("Louder!", "Honestly, it looks better now."),
    ),
    "beanie": Character(
        "Woolly Pete", "cautious",
        ("No hard feelings, neighbour.", "That'll keep you warm."),
        ("Well, that's a dropped stitch.", "And I'd just put the kettle on."),
    ),
    "pilot": Character(
        "Ace Amelia", "reckless",
        ("Special delivery!", "Look, no hands!"),
        ("Just a spot of turbulence.", "Any landing you can crawl from."),
    ),
    "warden": Character(
        "Warden Wren", "cautious",
        ("This is not a drill.", "Put that light out!"),
        ("Remain calm. Especially me.", "There is a form for this."),
    ),
}  # fmt: skip
"""By portrait. The computer takes them from the start, and people from the end."""

EARNED_CHARACTERS = {
    "dog": Character(
        "Geiger", "reckless", ("Fetch!", "I buried it for you."), ("Was I a bad dog?", "Grr."),
    ),
    "cockroach": Character(
        "The Survivor", "cautious",
        ("You get used to it.", "I'll have the kitchen."), ("Missed.", "Is it warm in here?"),
    ),
    "mushroom": Character(
        "Little Cloud", "reckless",
        ("Say hello to my mum!", "Boom, I think."), ("That tickles!", "Are we related?"),
    ),
    "penguin": Character(
        "The Emperor", "vengeful",
        ("Served cold.", "Black tie, please."), ("My ice!", "I can wait all winter."),
    ),
    "scientist": Character(
        "Doctor Oops", "reckless",
        ("For science!", "What does this one do?"), ("Fascinating.", "I forgot to carry the one."),
    ),
    "viking": Character(
        "Ragnar Ock", "vengeful",
        ("Knock, knock!", "A gift from the north."), ("This goes in the saga.", "My good boat!"),
    ),
}  # fmt: skip
"""Portraits that stars earn. One speaks only if the computer takes over its person's seat."""
ALL_CHARACTERS = CHARACTERS | EARNED_CHARACTERS
