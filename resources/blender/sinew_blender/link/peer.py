"""One connection. No call here waits."""

import socket
import time
from typing import Any

from . import protocol

_BYTES_A_TICK = 8 << 20
# Some releases leave SIGPIPE fatal, so a write to a peer that has left would end Blender.
_NO_SIGNAL = getattr(socket, "MSG_NOSIGNAL", 0)


class Peer:
    def __init__(self, connection: socket.socket) -> None:
        connection.setblocking(False)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket = connection
        self._unsent = bytearray()
        self.received = bytearray()
        self.has_left = False
        self.arrived_at = self.spoken_to_at = time.monotonic()

    @property
    def is_listening(self) -> bool:
        """False while it has not taken what it was sent, so that news never piles up."""
        return not self._unsent

    def receive(self) -> None:
        limit = min(len(self.received) + _BYTES_A_TICK, protocol.MAX_TEXT + protocol.MAX_DATA + _BYTES_A_TICK)
        try:
            while len(self.received) < limit and not self.has_left:
                chunk = self._socket.recv(1 << 20)
                self.received += chunk
                self.has_left = not chunk
        except BlockingIOError:
            pass
        except OSError:
            self.has_left = True

    def send(self, kind: str, **fields: Any) -> None:
        self._unsent += protocol.encode(kind, **fields)
        self.spoken_to_at = time.monotonic()
        self.flush()

    def flush(self) -> None:
        try:
            while self._unsent:
                del self._unsent[: self._socket.send(self._unsent, _NO_SIGNAL)]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent.clear()
            self.has_left = True

    def close(self, reason: str) -> None:
        self.send("bye", reason=reason)
        # Closing on unread bytes resets the connection, which can lose the reason.
        self.receive()
        self._socket.close()
