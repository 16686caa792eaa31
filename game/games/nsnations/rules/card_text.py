"""A card's rule text, worded from its data so that the two cannot disagree."""

from game.core.wording import counted
from game.games.nsnations.rules.cards import (
    AIMS,
    LAST_EARLY_ROUND,
    LOCATIONS,
    NATIONS,
    Attack,
    Bonus,
    Card,
    Effect,
)

CONDITIONS = {
    "damaged": "while damaged",
    "undamaged": "while undamaged",
    "outnumbered": "while outnumbered",
    "behind": "while behind on Influence",
    "second": "if you went second",
    "late": f"after round {LAST_EARLY_ROUND}",
}
_ADJECTIVES = ("damaged", "undamaged", "outnumbered")
_TRIGGERS = {
    "attacked": "when attacked",
    "friend-attacked": "when a friend is attacked",
    "friend-attacks": "when a friend attacks",
    "friend-lost": "when you lose a nation",
}
_AIMS = {
    "self": "",
    "yours": "your nations",
    "chosen-friend": "one of your nations",
    "rivals": "every rival",
    "chosen-rival": "a rival",
    "weakest": "the weakest rival",
    "strongest": "the strongest rival",
}
_EACH = {
    "friend": " per friend",
    "larger-friend": " per friend with more printed Defense",
    "rival": " per rival",
}


def heading(card: Card) -> str:
    """What stands above the rule text: "Once per card", "Second attack", "Region"."""
    if card.id not in NATIONS or card.ability:
        return (card.ability or card.kind).replace("-", " ").capitalize()
    if len(card.attacks) > 1:
        return "Second attack"
    return "When it attacks" if rule_text(card) else "No ability"


def rule_text(card: Card) -> str:
    """All that the card does beyond its printed numbers; empty for a plain nation."""
    parts = [_bonus(card.bonus)] if card.bonus else []
    opening = _TRIGGERS[card.trigger] if card.trigger else ""
    timing = "as your turn begins" if card.id in LOCATIONS else opening
    for number, effect in enumerate(card.effects):
        chosen_before = effect.to in [it.to for it in card.effects[:number]]
        aim = "it" if chosen_before and card.id in AIMS else _AIMS.get(effect.to or "")
        clause = " ".join(filter(None, (timing, CONDITIONS.get(effect.when or ""))))
        parts.append(", ".join(filter(None, (clause, _effect(effect, aim or "")))))
    for number, attack in enumerate(card.attacks):
        if number or _strings(attack):
            parts.append(attack_text(attack) if number else f"its attack {_strings(attack)}")
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts)


def attack_text(attack: Attack) -> str:
    """Such as "5 damage; costs 2 Influence"."""
    return "; ".join(filter(None, (f"{attack.damage} damage", _strings(attack))))


def _strings(attack: Attack) -> str:
    """The strings attached to an attack."""
    parts = (
        attack.when and f"works only {CONDITIONS[attack.when]}",
        attack.damaged_target and "needs a damaged target",
        attack.cost and f"costs {attack.cost} Influence",
        attack.recoil and f"also does {attack.recoil} damage to itself",
        attack.splash and f"also does {attack.splash} damage to each side of the target",
    )
    return " and ".join(part for part in parts if isinstance(part, str))


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _bonus(bonus: Bonus) -> str:
    adjective = bonus.when if bonus.to != "self" and bonus.when in _ADJECTIVES else None
    nations = " ".join(filter(None, (adjective, bonus.type, "nations")))
    whom = {"others": f"your other {nations}", "yours": f"your {nations}", "all": f"all {nations}"}
    subject, amount = whom.get(bonus.to), _signed(bonus.amount)
    if bonus.stat == "shield":
        text = f"attacks on {subject or 'it'} do {bonus.amount} less"
    elif bonus.stat == "attack":
        text = f"{subject} attack for {amount}" if subject else f"{amount} attack"
    else:
        text = f"{subject} have {amount} Defense" if subject else f"{amount} Defense"
    if bonus.when and not adjective:
        text += f" {CONDITIONS[bonus.when]}"
    return f"{text}. {'Stacks' if bonus.stacks else 'No stacking'}" if subject else text


def _effect(effect: Effect, aim: str) -> str:
    amount, each = effect.amount, _EACH.get(effect.per or "", "")
    return {
        "damage": f"{amount} damage{each} to {aim or 'itself'}",
        "boost": f"+{amount} attack this turn{each}{aim and f' for {aim}'}",
        "stall": f"{aim or 'it'} must pass next turn",
        "draw": f"draw {counted(amount, 'card')}{each}",
        "influence": f"gain {amount} Influence{each}",
        "recover": "take back your last discarded nation with no once-per-card ability",
        "shred": f"discard the top {amount}{each} of both decks",
        "demolish": "discard your opponent's locations",
        "soften": f"the attack does {amount} less",
        "cheer": f"the attack does {amount} more",
        "counter": f"{amount} damage to the attacker",
        "guard": "take the attack in its place",
    }[effect.do]
