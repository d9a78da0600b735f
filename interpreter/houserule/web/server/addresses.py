"""This machine's address on its own network, read from its adapters. Nothing is sent."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr

# A home's router hands out the first, nearly always.
_HOME = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# No phone is on the networks of containers, virtual machines and tunnels.
_VIRTUAL = (
    "docker", "br-", "veth", "virbr", "vbox", "vmnet", "vmware", "virtualbox",
    "hyper-v", "tun", "utun", "tap", "wg",
)  # fmt: skip


def home_address() -> str | None:
    """It is never a public one."""
    found = [
        (each.nice_name.lower().startswith(_VIRTUAL), rank, address.ip)
        for each in ifaddr.get_adapters()
        for address in each.ips
        if isinstance(address.ip, str)
        for rank, network in enumerate(_HOME)
        if IPv4Address(address.ip) in network
    ]
    return min(found)[2] if found else None
