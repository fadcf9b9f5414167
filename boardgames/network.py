"""Finds out where `serve` can listen, and by which addresses others reach it."""

import ipaddress
import socket

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")


def free_port(host: str, port: int) -> int:
    """The port, or for 0 any free one. Raises `OSError` if it cannot be listened on."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.create_server((host, port), family=family) as probe:
        return int(probe.getsockname()[1])


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def served_hosts(host: str) -> list[str]:
    """The names of what listens on `host`, as in a URL, the likeliest to reach a phone first."""
    if host not in EVERYWHERE:
        return [f"[{host}]" if ":" in host else host]
    found = [
        ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    ]
    version = ipaddress.ip_address(host).version
    usable = [a for a in found if a.version == version and not (a.is_loopback or a.is_link_local)]
    # Home networks are mostly 192.168, and containers' bridges 172.
    usable.sort(key=lambda a: (not str(a).startswith("192.168."), str(a).startswith("172.")))
    return [f"[{address}]" if version == 6 else str(address) for address in usable]
