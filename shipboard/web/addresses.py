"""Where phones can find this computer. It asks the system, and sends nothing."""

from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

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


def _reachable(ip: IPv4Address) -> bool:
    return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def _unlikeliness(address: Address) -> tuple[bool, bool, bool]:
    name = address.network.lower()
    virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
    return address.public, virtual, not address.host.startswith("192.168.")
