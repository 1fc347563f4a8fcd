#pragma once

#include <sinew/io/import_model.h>
#include <sinew/rig/posed_model.h>

#include <chrono>

namespace sinew::io::blend {

/// SINEW_BLENDER, else the setting, else `blender` on PATH. Empty if there is none.
std::filesystem::path findBlender();
/// Writes the setting, which is the first line of `$XDG_CONFIG_HOME/sinew/blender`. An empty path removes it.
Result<void> setBlender(const std::filesystem::path& program);
/// The Python package `sinew_blender`.
std::filesystem::path addOnFolder();

/// The joint of a Blender object, or of one of its bones. An object that has a bone's name is "NAME (object)" here.
std::optional<std::size_t> findJoint(const rig::Skeleton& skeleton, std::string_view object,
                                     std::string_view bone = {});

struct BakerSettings {
    std::filesystem::path program;                                 ///< By default that of findBlender.
    std::chrono::milliseconds patience = std::chrono::seconds(90); ///< This long without progress is a hang.
};

struct Source {
    std::filesystem::path file;
    std::string scene;              ///< By default the one that the file was saved in.
    std::filesystem::path original; ///< For a copy: the file that its relative paths start from.
    /// Unless it is empty, it changes whenever anything but the actions does, which saves hashing the meshes again.
    std::string objects;
    /// The Blender that wrote it, if that is known. It reads the file when ours is older or missing.
    std::filesystem::path writer;
};

struct Comparison {
    double largestError = 0.0; ///< Metres.
    std::string object;        ///< Where that error is.
    glm::vec3 place{0.0F};     ///< Our vertex there.
    double modelSize = 0.0;    ///< The diagonal of Blender's meshes at this frame, in metres.
    std::size_t vertices = 0;  ///< How many were compared.
    Diagnostics notes;         ///< What could not be compared vertex by vertex.
};

/// A Blender in the background, which reads files with their scripts disabled and never saves. It is for one thread at
/// a time, and ends with this object or with our process.
class Baker {
public:
    explicit Baker(BakerSettings settings = {});
    ~Baker();

    /// Optional: spares the first read the wait for Blender.
    Result<void> start();

    /// The model is finished and verified. A Blender that has died is started again. What has not changed since the
    /// last read is not worked out again.
    Result<ImportedModel> read(const Source& source, const ImportOptions& options = {});
    /// What the last read did work out, such as "mesh Body", "clip Walk", "keys Walk" and "image skin.png".
    std::vector<std::string> partsLastRead() const;

    /// Measures our vertices against those that Blender evaluates for a frame of a clip, or at rest if `clip` is empty.
    /// `pose` is one of `model`, in the model's own space.
    Result<Comparison> compare(const Source& source, const std::string& clip, double frame, const rig::Model& model,
                               const rig::PosedModel& pose, const ImportOptions& options = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// What importModel does with a .blend: it takes the cache's answer, or else that of a Blender of its own.
Result<ImportedModel> importBlend(const std::filesystem::path& file, const ImportOptions& options);

} // namespace sinew::io::blend
