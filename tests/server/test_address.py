import asyncio
import socket
from types import SimpleNamespace

import ifaddr
import psutil
import pytest
from starlette.requests import HTTPConnection

from tests.support.postgres import free_port
from tia.rules import TiaError
from tia.server.address import ServerAddress, read_public_url
from tia.server.listening import home_address


def asked(host, client="127.0.0.1"):
    return HTTPConnection(
        {"type": "http", "scheme": "http", "client": (client, 1), "headers": [(b"host", host.encode())]}
    )


@pytest.fixture
def adapters(monkeypatch):
    """The computer's network adapters, by name. Nothing here opens a socket."""
    given = {"lo": "127.0.0.1"}

    def listed():
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, "Ethernet 2")]) for name, ip in given.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", listed)
    monkeypatch.delenv("TIA_SHARE_ADDRESS", raising=False)
    return given


def test_the_home_network_is_preferred_to_virtual_ones(adapters):
    adapters |= {"eth1": "169.254.1.1"}
    assert home_address() is None
    adapters |= {
        "docker0": "172.17.0.1",
        "vboxnet0": "192.168.56.1",
        "wlan0": "192.168.1.7",
        "eth0": "10.0.0.2",
    }
    assert home_address() == "192.168.1.7"


@pytest.mark.parametrize(
    ("virtual", "address", "real", "home"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", "Intel(R) Wi-Fi 6 AX201", "192.168.68.104"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.147.1", "Realtek PCIe GbE", "10.0.0.23"),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1", "Qualcomm QCA9377", "192.168.8.20"),
        ("bridge100", "192.168.64.1", "en0", "192.168.86.20"),
        ("TAP-Windows Adapter V9", "10.8.0.6", "Realtek PCIe GbE", "172.20.10.3"),
        (
            "Hyper-V Virtual Ethernet Adapter",
            "172.19.0.1",
            "Hyper-V Virtual Ethernet Adapter #2",
            "172.20.1.4",
        ),
    ],
)
def test_windows_and_a_mac_name_their_virtual_adapters_otherwise(adapters, virtual, address, real, home):
    adapters |= {virtual: address, real: home}
    assert home_address() == home


def test_an_adapter_that_is_down_is_passed_over(adapters, monkeypatch):
    adapters |= {"Intel(R) Wi-Fi 6 AX201": "192.168.1.7", "Realtek PCIe GbE": "10.0.0.23"}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"Wi-Fi": SimpleNamespace(isup=False)})
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {"Wi-Fi": [SimpleNamespace(address="192.168.1.7")]})
    assert home_address() == "10.0.0.23"


def test_sharing_follows_a_change_of_address_and_offers_a_name_that_lasts(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Stofa.lan")
    address, listened = ServerAddress("127.0.0.1", port := free_port()), []

    async def serve_also(listener):
        with listener:
            listened.append(listener.getsockname()[0])

    address.serve_also = serve_also
    assert (asyncio.run(address.follow()), address.lasting()) == (False, None)
    monkeypatch.setenv("TIA_SHARE_ADDRESS", "127.0.0.2")
    asyncio.run(address.share())
    for home, changed in (("127.0.0.2", False), ("127.0.0.3", True), ("127.0.0.2", True)):
        monkeypatch.setenv("TIA_SHARE_ADDRESS", home)
        assert (asyncio.run(address.follow()), address.for_friends()) == (changed, f"http://{home}:{port}")
    assert listened == ["127.0.0.2", "127.0.0.3"]
    assert address.lasting() == f"http://stofa.local:{port}"
    assert address.answers_to(f"stofa.local:{port}")


def test_with_no_home_network_sharing_is_refused(adapters):
    with pytest.raises(TiaError, match="not on a home network"):
        asyncio.run(ServerAddress("127.0.0.1", 8410).share())


def test_an_invitation_never_points_at_this_computers_loopback(adapters):
    everywhere = ServerAddress("0.0.0.0", 8410)
    assert everywhere.for_friends(asked("localhost:8410")) is None
    adapters["wlan0"] = "192.168.1.7"
    for host in ("localhost:8410", "127.0.0.1:8410", "[::1]:8410", "0.0.0.0:8410"):
        assert everywhere.for_friends(asked(host)) == "http://192.168.1.7:8410"
        assert ServerAddress("127.0.0.1", 8410).for_friends(asked(host)) is None
    assert everywhere.for_friends(asked("stofa.local:8410")) == "http://stofa.local:8410"


def test_only_this_computer_may_start_sharing():
    address = ServerAddress("127.0.0.1", 8410)
    assert address.can_share(asked("localhost:8410"))
    assert not address.can_share(asked("localhost:8410", client="192.168.1.9"))


def test_a_public_url_is_read_as_a_browser_writes_its_origin():
    assert read_public_url(" HTTPS://Tía.Example:443/ ") == "https://xn--ta-nja.example"
    assert read_public_url("http://[::1]:8080") == "http://[::1]:8080"
    assert read_public_url("https://tia.example/spil/") == "https://tia.example/spil"
    for wrong in (
        "tia.example",
        "https://tia.example/a b",
        "https://tia.example/../a",
        "ftp://tia.example",
        "https://tia.example:x",
    ):
        with pytest.raises(TiaError, match="--public-url"):
            read_public_url(wrong)
