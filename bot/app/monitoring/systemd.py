"""systemd's notification protocol: one datagram to the socket that it names, if it names one."""

import logging
import os
import socket
import sys
from typing import Literal

log = logging.getLogger(__name__)


def notify(state: Literal["READY=1", "WATCHDOG=1", "STOPPING=1"]) -> None:
    if sys.platform == "win32" or not (address := os.environ.get("NOTIFY_SOCKET")):
        return
    if address.startswith("@"):  # Linux's abstract namespace
        address = f"\0{address[1:]}"
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            sender.sendto(state.encode(), address)
    except OSError as error:
        log.warning("systemd could not be told %s: %s", state, error)
