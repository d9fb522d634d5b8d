"""The addresses and names at which this machine can be reached."""

import re
import socket
from collections.abc import Iterator
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

# Adapters that lead to containers, virtual machines or tunnels rather than to the room. Windows
# names them by their drivers, as in "Hyper-V Virtual Ethernet Adapter".
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]br|podman|cni|u?tun|tap|wg|zt)"
    r"|virtual|vmware|vpn|tailscale|wireguard|wintun|zerotier|bluetooth",
    re.IGNORECASE,
)


def _addresses() -> Iterator[tuple[str, IPv4Address | IPv6Address]]:
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            yield adapter.nice_name, ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])


def in_a_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def on_this_network(version: int = 4) -> dict[str, str]:
    """This machine's addresses, the likeliest to reach a phone first, with their adapters."""
    found = [
        (bool(_VIRTUAL.search(adapter)), not address.is_private, str(address), adapter)
        for adapter, address in _addresses()
        if address.version == version and not (address.is_loopback or address.is_link_local)
    ]
    return {address: adapter for *_, address, adapter in sorted(found, key=lambda each: each[:2])}


def own_names() -> list[str]:
    """None that a stranger's site could point at this machine, to read it through a browser."""
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return [name, short, f"{short}.local", *(in_a_url(str(each)) for _, each in _addresses())]
