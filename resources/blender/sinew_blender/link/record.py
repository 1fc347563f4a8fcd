"""The file by which Sinew finds this Blender and learns its token, in a folder that only the user can enter."""

import fcntl
import json
import os
import secrets
from pathlib import Path
from typing import IO, Optional


def _private_folder() -> Path:
    # The XDG specification has a relative path ignored.
    # A Flatpak has a state folder of its own, where Sinew would not look, and is told the user's under another name.
    chosen = Path(os.environ.get("HOST_XDG_STATE_HOME" if "FLATPAK_ID" in os.environ else "XDG_STATE_HOME", ""))
    folder = (chosen if chosen.is_absolute() else Path.home() / ".local/state") / "sinew/blenders"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if folder.stat().st_uid != os.getuid():
        raise PermissionError(f"{folder} belongs to another user")
    folder.chmod(0o700)
    return folder


class Record:
    """It is locked while it is true, so that one which a crash left behind can be told apart."""

    def __init__(self, port: int) -> None:
        self.id = f"{os.getpid()}-{secrets.token_hex(4)}"
        self.token = secrets.token_hex(32)
        self._port = port
        self._path = _private_folder() / f"{self.id}.json"
        self._file: Optional[IO[str]] = None
        self._published: dict[str, str] = {}

    def publish(self, **facts: str) -> None:
        if facts == self._published and self._path.exists():
            return
        draft = _private_folder() / f"{self.id}.draft"
        file = os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_NOFOLLOW, 0o600), "w")
        fcntl.flock(file, fcntl.LOCK_EX)
        json.dump({"port": self._port, "token": self.token, **facts}, file)
        file.flush()
        draft.replace(self._path)
        if self._file:
            self._file.close()
        self._file, self._published = file, facts

    def copy_path(self, number: int) -> Path:
        return self._path.with_name(f"{self.id}.{number}.blend")

    def withdraw(self) -> None:
        """With the copies that Sinew has not taken."""
        for path in self._path.parent.glob(f"{self.id}.*"):
            path.unlink(missing_ok=True)
        if self._file:
            self._file.close()
