#pragma once

#include <sinew/project/detectors.h>
#include <sinew/project/library.h>
#include <sinew/project/locomotion.h>
#include <sinew/project/machine.h>
#include <sinew/project/playback.h>

namespace sinew::project {

/// What becomes of a control rig's bones that neither deform nor carry anything.
enum class ControlBones : std::uint8_t {
    Shown,   ///< In the editor and the commands, but not in packs and exports.
    Removed, ///< As soon as the files are read.
    Packed,  ///< They stay everywhere.
};

/// What a `.sinew` file says. A bare model plays as the default one.
struct Project {
    std::string model; ///< Relative to the project's file.
    Space space;
    std::vector<std::string> layers; ///< Bottom first. Empty: "base", then the others in document order.
    std::optional<Machine> machine;
    Playback playback;

    // What author::assembleModel applies before compiling.
    std::vector<Import> imports;
    std::vector<ClipEntry> clips;
    BoneMap bones;
    bool addRoot = false;                    ///< Gives the rig a root bone on the ground, which follows its hips.
    std::vector<std::string> hidden;         ///< The joints whose meshes are left out.
    std::vector<std::string> dualQuaternion; ///< The joints whose meshes are skinned so.
    std::vector<std::string> textureFolders; ///< Where to look for missing textures, relative to the project's file.
    ControlBones controlBones = ControlBones::Shown;

    Rigging rigging;
    std::optional<Locomotion> locomotion;

    Detectors detectors;    ///< A pack has them only in its text.
    std::string packedText; ///< The JSON of the pack that it came from, which a take passes on to the editor.
};

/// Every layer, bottom first: those that `layers` lists, or else "base", and then the others that states play on.
std::vector<std::string> layerNames(const Project& project);

/// The bones that masks name.
std::vector<std::string> maskedBones(const Project& project);
/// Those, and all that `rootBone`, the rigging and locomotion name.
std::vector<std::string> namedBones(const Project& project);

} // namespace sinew::project
