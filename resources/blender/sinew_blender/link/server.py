"""Listens on loopback for the file that is loaded now, and gives each peer with the token a session."""

import hmac
import itertools
import os
import socket
import time
import traceback
from typing import Optional

import bpy

from . import protocol
from .peer import Peer
from .record import Record
from .session import Session

_MAX_STRANGERS = 8
_HELLO_SECONDS = 5.0
# After a stall this long, the last words of a peer that has left are too old to act on.
_STALL_SECONDS = 2.0


class Server:
    def __init__(self) -> None:
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.setblocking(False)
        self.record = Record(self._listener.getsockname()[1])
        self._peers: dict[Peer, Optional[Session]] = {}
        self._copies = map(self.record.copy_path, itertools.count())
        self._served_at = time.monotonic()

    @property
    def sessions(self) -> list[Session]:
        return [session for session in self._peers.values() if session]

    def publish(self) -> None:
        version = ".".join(map(str, bpy.app.version))
        # A Flatpak's path means nothing outside it.
        program = "" if "FLATPAK_ID" in os.environ else bpy.app.binary_path
        self.record.publish(file=bpy.data.filepath, scene=bpy.context.scene.name, blender=version, program=program)

    def serve(self) -> None:
        has_stalled = time.monotonic() - self._served_at > _STALL_SECONDS
        self._accept()
        for peer in list(self._peers):
            try:
                peer.flush()
                peer.receive()
                if not (peer.has_left and has_stalled):
                    self._serve_peer(peer)
                if peer.has_left:
                    self._drop(peer, "left")
            except protocol.Refusal as refusal:
                self._drop(peer, str(refusal))
            except Exception:
                # An exception would end Blender's timer, and with it the link for every peer.
                traceback.print_exc()
                self._drop(peer, "error")
        self._served_at = time.monotonic()

    def close(self, reason: str) -> None:
        self.record.withdraw()
        self._listener.close()
        for peer in list(self._peers):
            self._drop(peer, reason)

    def _accept(self) -> None:
        try:
            connection, _ = self._listener.accept()
        except OSError:
            return
        strangers = [peer for peer, session in self._peers.items() if not session]
        if len(strangers) >= _MAX_STRANGERS:
            self._drop(strangers[0], "token")
        self._peers[Peer(connection)] = None

    def _serve_peer(self, peer: Peer) -> None:
        session = self._peers[peer] or self._greet(peer)
        if not session:
            return
        while peer.is_listening and (request := protocol.take_request(peer.received, is_trusted=True)):
            session.accept(request)
        session.work()

    def _greet(self, peer: Peer) -> Optional[Session]:
        hello = protocol.take_request(peer.received, is_trusted=False)
        if not hello:
            if time.monotonic() - peer.arrived_at > _HELLO_SECONDS:
                raise protocol.Refusal("token")
            return None
        offered = hello["token"].encode(errors="replace") if hello["type"] == "hello" else b""
        if not hmac.compare_digest(offered, self.record.token.encode()):
            raise protocol.Refusal("token")
        session = self._peers[peer] = Session(peer, hello["scene"], self._copies)
        return session

    def _drop(self, peer: Peer, reason: str) -> None:
        del self._peers[peer]
        peer.close(reason)
