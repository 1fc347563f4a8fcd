#pragma once

#include <tests/support/paths.h>

namespace sinew::test {

/// `slide.bvh`: Hips moves from X = 0 to 10 in one second, with Head 2 above it.
inline std::string writeSlideTake(const ScratchFolder& folder) {
    return folder
        .write("slide.bvh", R"(HIERARCHY
ROOT Hips
{
  OFFSET 0 0 0
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Head
  {
    OFFSET 0 2 0
    CHANNELS 3 Zrotation Xrotation Yrotation
    End Site
    {
      OFFSET 0 1 0
    }
  }
}
MOTION
Frames: 3
Frame Time: 0.5
0 0 0 0 0 0 0 0 0
5 0 0 0 0 0 0 0 0
10 0 0 0 0 0 0 0 0
)")
        .string();
}

/// A project over that take, with further keys.
inline std::string writeSlideProject(const ScratchFolder& folder, const std::string& keys) {
    writeSlideTake(folder);
    return folder.write("slide.sinew", R"({"sinew": 1, "model": "slide.bvh", )" + keys + "}").string();
}

} // namespace sinew::test
