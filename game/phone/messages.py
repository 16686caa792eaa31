"""What a phone may send, and the refusal that it gets for anything else."""

import re
from http import HTTPStatus
from itertools import accumulate
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.storage.lineup import Order

LARGEST_BODY = 4096
DEEPEST_BODY = 4
_STRING = re.compile(rb'"(?:[^"\\]|\\.?)*+"?', re.DOTALL)

Text = Annotated[str, Meta(max_length=200)]


class Refused(Exception):
    """Nothing was changed. The reason is written for the person holding the phone."""

    def __init__(self, reason: str, status: HTTPStatus = HTTPStatus.CONFLICT) -> None:
        super().__init__(reason)
        self.status = status


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Hello(_Message, frozen=True):
    """Asks whether this phone has joined, and if not, what it could join."""

    code: Text = ""


class Join(_Message, frozen=True):
    code: Text
    name: Text
    face: Text = ""


class Beat(_Message, frozen=True):
    """The page is awake."""


class Sit(_Message, frozen=True):
    """Asks the window for a seat in a game under way."""

    player: int


class Pick(_Message, frozen=True):
    """All that has been tapped towards a move, so sending it twice changes nothing."""

    decision: Text
    taps: Annotated[tuple[Text, ...], Meta(max_length=12)]
    move: Text = ""
    """Which of several moves with the same steps, such as ways to pay."""


class Play(_Message, frozen=True):
    decision: Text
    move: Text


class Hint(_Message, frozen=True):
    decision: Text


class Log(_Message, frozen=True):
    pass


class SetOrder(_Message, frozen=True, tag="order"):
    question: Text
    order: Order


class Consent(_Message, frozen=True):
    request: int
    agrees: bool


class Leave(_Message, frozen=True):
    pass


Message = Hello | Join | Beat | Sit | Pick | Play | Hint | Log | SetOrder | Consent | Leave
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def read_message(body: bytes) -> Message:
    brackets = re.findall(rb"[\[\]{}]", _STRING.sub(b"", body))
    if max(accumulate(1 if it in b"[{" else -1 for it in brackets), default=0) > DEEPEST_BODY:
        reason = f"A message may be nested at most {DEEPEST_BODY} deep."
        raise Refused(reason, HTTPStatus.BAD_REQUEST)
    try:
        return _DECODER.decode(body)
    except (msgspec.DecodeError, UnicodeError) as problem:
        reason = f"That message cannot be read: {str(problem)[:200]}."
        raise Refused(reason, HTTPStatus.BAD_REQUEST) from None
