"""Where phones can find this computer. It asks the system, and sends nothing."""

import os
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from shipboard.model.errors import Refusal

SETTING = "SHIPBOARD_SHARE_ADDRESS"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg", "tailscale")
_VIRTUAL_ON_WINDOWS = ("virtual", "vmware", "vpn", "tap-")


class Address(NamedTuple):
    host: str
    network: str

    @property
    def public(self) -> bool:
        return IPv4Address(self.host).is_global


THIS_COMPUTER = Address("127.0.0.1", "this computer only")


def addresses() -> list[Address]:
    """The likeliest to be the table's Wi-Fi comes first, and this computer alone comes last."""
    found = [
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _reachable(IPv4Address(ip.ip))
    ]
    return [*sorted(found, key=_unlikeliness), THIS_COMPUTER]


def usual(found: list[Address]) -> Address | None:
    """Where to share without asking: as the setting says, or on the only private network."""
    if wanted := os.environ.get(SETTING, "").strip():
        if address := next((address for address in found if address.host == wanted), None):
            return address
        hosts = ", ".join(address.host for address in found)
        raise Refusal(f"{SETTING} is {wanted}, but this computer has only {hosts}.")
    return found[0] if len(found) <= 2 and not found[0].public else None


def _reachable(ip: IPv4Address) -> bool:
    return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def _unlikeliness(address: Address) -> tuple[bool, bool, bool]:
    name = address.network.lower()
    virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
    return address.public, virtual, not address.host.startswith("192.168.")
