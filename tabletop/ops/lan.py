"""The addresses at which phones in the same room can reach this machine."""

from ipaddress import ip_address

import ifaddr

# Adapters that lead to containers, virtual machines or tunnels rather than to the room.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")


def on_this_network() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to reach a phone first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str))
        if not (address.is_loopback or address.is_link_local)
    ]
    return [address for *_, address in sorted(found, key=lambda each: each[:2])]
