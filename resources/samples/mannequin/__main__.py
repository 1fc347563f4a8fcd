"""Writes the mannequin and its clips as one glTF binary, and ball.glb beside it."""

import argparse
from pathlib import Path

from . import gait_styles, gestures
from .ball import ball_panels
from .body import body_sheets
from .gait import gait_clip
from .glb import encode_ball, encode_glb
from .mesh import assemble
from .strafes import strafe_clips
from .texture import Atlas


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m mannequin", description=__doc__)
    parser.add_argument("output", type=Path, help="the .glb file to write")
    output: Path = parser.parse_args().output

    sheets = body_sheets()
    atlas = Atlas(sheets)
    gaits = [gait_clip(style) for style in (gait_styles.WALK, gait_styles.RUN)]
    clips = [gestures.idle_clip(), *gaits, gestures.wave_clip(), gestures.breath_clip(), *strafe_clips()]
    content = encode_glb(assemble(sheets, atlas), atlas.png(), clips)
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(content)
    output.with_name("ball.glb").write_bytes(encode_ball(ball_panels()))


if __name__ == "__main__":
    main()
