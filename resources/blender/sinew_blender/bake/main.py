"""What the background Blender runs: it answers requests until Sinew goes away."""

import contextlib
import gc
import os
import sys
from pathlib import Path

import bpy

# The package is known by its own name, wherever Sinew keeps it.
sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).absolute().parents[2]))

from sinew_blender.bake.channel import Channel, Refusal  # noqa: E402


def answer(channel: Channel, request: dict[str, object]) -> None:
    try:
        from sinew_blender.bake.reading import serve
    except ModuleNotFoundError as error:
        raise Refusal(f"Blender's Python lacks {error.name}. Install it: on Debian, `python3-numpy`") from error
    serve(channel, request)


def main() -> None:
    # Sinew ends Blender without notice, which would leave this empty folder behind.
    with contextlib.suppress(OSError):
        os.rmdir(bpy.app.tempdir)
    channel = Channel()
    channel.send({"kind": "hello", "version": list(bpy.app.version)})
    # Reading makes many small objects and few cycles, so collecting waits until the answer has gone.
    gc.disable()
    for request in channel.requests():
        try:
            answer(channel, request)
        except Refusal as refusal:
            channel.send({"kind": "error", "message": str(refusal)})
        except MemoryError:
            channel.send({"kind": "error", "message": "there is not enough memory to read the file"})
        except Exception as error:
            message = f"Blender {bpy.app.version_string} could not read it ({error!r}). Export it from Blender as glTF"
            channel.send({"kind": "error", "message": message})
        gc.collect()


if __name__ == "__main__":
    main()
