"""Listening sockets, and this computer's own addresses."""

import errno
import ipaddress
import os
import socket

import ifaddr

from tia.rules import Text, TiaError

DEFAULT_PORT = 8410
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "vethernet", "hyper-v")


def listen(host: str, port: int | None) -> socket.socket:
    """Without a port, the default one or else a free one. A near one keeps the address the same next time."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + 10), 0] if port is None else [port]
    for each in ports:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            both = host == "::" and socket.has_dualstack_ipv6()
            return socket.create_server((host, each), family=family, backlog=2048, dualstack_ipv6=both)
        except (OSError, TypeError, UnicodeError) as error:
            number = getattr(error, "errno", None)
            # Windows sets ranges of ports aside, and refuses them with EACCES.
            if number != errno.EADDRINUSE and not (number == errno.EACCES and port is None and each):
                cause = os.strerror(number) if number and number > 0 else str(error)
                message = Text(
                    "Tía cannot listen on {address}: {cause}", address=f"{host}:{each}", cause=cause
                )
                raise TiaError("unavailable", message) from None
    raise TiaError("unavailable", Text("Port {port} is in use. Choose another with --port.", port=str(port)))


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def home_address() -> str | None:
    """This computer's likeliest address on a home network, found without opening a connection."""
    if chosen := os.environ.get("TIA_SHARE_ADDRESS"):
        return chosen
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_home(ipaddress.IPv4Address(ip.ip))
    ]
    return min(found)[2] if found else None


def _is_home(address: ipaddress.IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local or address.is_unspecified)
