"""Which of this computer's addresses the phones are most likely to reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import NamedTuple

from game.core.errors import require
from game.core.wording import quoted

USUAL_PORT = 7420
NO_NETWORK = (
    "This computer is not on a network. Join the Wi-Fi that the phones use, "
    "or a phone's hotspot, and try again."
)
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|lx[cd]|ppp|tap|tun|utun|veth|virbr|wg|zt)"
    r"|bluetooth|hamachi|hyper-v|tailscale|vbox|virtual|vmnet|vmware|vpn|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)


class CannotServe(Exception):
    """The message gives the cause, for the person at the window."""


class Network(NamedTuple):
    address: str
    adapter: str


class Listen(NamedTuple):
    address: str
    port: int | None = None
    """With none, the usual port, or any other if that is in use."""


def ranked(networks: Iterable[Network]) -> list[Network]:
    def doubts(network: Network) -> tuple[bool, ...]:
        address = IPv4Address(network.address)
        return (
            bool(_VIRTUAL.search(network.adapter)),
            address.is_link_local or not address.is_private,
            not _WIRELESS.search(network.adapter),
            not network.address.startswith("192.168."),
        )

    return sorted((it for it in networks if not IPv4Address(it.address).is_loopback), key=doubts)


def networks() -> list[Network]:
    """The likeliest first."""
    import ifaddr

    return ranked(
        Network(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    )


def read_listen(text: str) -> Listen:
    """From `ADDRESS` or `ADDRESS:PORT`. Raises a `ValueError` that says what is wrong."""
    host, colon, port = text.strip().partition(":")
    try:
        address = IPv4Address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        raise ValueError(f"{quoted(text)} is not an address such as 192.168.1.23:7420.") from None
    require(not address.is_unspecified, f"Phones cannot reach {host}: name one address.")
    require(
        not colon or (re.fullmatch(r"[0-9]{1,5}", port) and int(port) < 2**16),
        f"A port is a number from 0 to 65535, not {quoted(port)}.",
    )
    return Listen(str(address), int(port) if colon else None)
