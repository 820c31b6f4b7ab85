"""Which of the laptop's addresses a phone is likeliest to reach. Nothing is sent to find out."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import Final, NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

_HOME_NETWORKS: Final = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Docker's bridges and the like say that they are Ethernet.
_VIRTUAL: Final = re.compile(
    r"docker|^br-|bridge|veth|vir(br|tual)|vmnet|vmware|vbox|hyper-v|wsl|^(tun|tap|wg|zt|lx)", re.I
)


class Address(NamedTuple):
    ip: str
    # The network's, for people.
    label: str = ""
    # What phones call it, where that is not the address itself.
    name: str = ""

    def host(self, port: int) -> str:
        """As a browser writes it."""
        return (self.name or self.ip) + ("" if port == 80 else f":{port}")


class Interface(NamedTuple):
    name: str
    ip: str
    wifi: bool = False
    running: bool = True
    point_to_point: bool = False


def is_at_home(ip: str) -> bool:
    return any(IPv4Address(ip) in network for network in _HOME_NETWORKS)


def ranked(found: Iterable[Interface]) -> list[Address]:
    usable = (i for i in found if i.running and not i.point_to_point and is_at_home(i.ip))
    best_first = sorted(usable, key=lambda each: (bool(_VIRTUAL.search(each.name)), not each.wifi))
    return [Address(each.ip, each.name) for each in best_first]


def home_addresses() -> list[Address]:
    flag = QNetworkInterface.InterfaceFlag
    return ranked(
        Interface(
            each.humanReadableName(),
            entry.ip().toString(),
            wifi=each.type() == QNetworkInterface.InterfaceType.Wifi,
            running=flag.IsRunning in each.flags(),
            point_to_point=flag.IsPointToPoint in each.flags(),
        )
        for each in QNetworkInterface.allInterfaces()
        for entry in each.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    )


def parse_address(text: str) -> tuple[Address, int]:
    """ADDRESS:PORT, as `--phones` takes it. Raises ValueError with the cause."""
    ip, colon, port = text.strip().rpartition(":")
    if not (colon and re.fullmatch(r"[0-9]{1,5}", port) and int(port) < 2**16):
        raise ValueError("expected ADDRESS:PORT, such as 192.168.1.20:0")
    try:
        address = IPv4Address(ip)
    except ValueError:
        raise ValueError(f"{ip!r} is not an IPv4 address") from None
    if not (is_at_home(ip) or address.is_loopback or address.is_link_local):
        raise ValueError(f"{ip} is not a private address")
    return Address(ip), int(port)
