"""Reading the plain dict that `game.arrange` is given."""

from typing import TypeVar

import msgspec

T = TypeVar("T")


def read_position(position: object, shape: type[T]) -> T:
    """`shape` is a Struct with `forbid_unknown_fields`, so a misspelt key is named."""
    try:
        return msgspec.convert(position, shape)
    except msgspec.ValidationError as error:
        raise ValueError(f"That is not a position of this game: {error}.") from None
