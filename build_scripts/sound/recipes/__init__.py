"""Every sound by name. Most tunes are in C, so those that overlap agree."""

from build_scripts.sound.recipes import cards, combat, interface, stings, weapons

RECIPES = {
    recipe.name: recipe
    for recipe in (
        *interface.RECIPES,
        *cards.RECIPES,
        *weapons.RECIPES,
        *combat.RECIPES,
        *stings.RECIPES,
    )
}
