#pragma once

#include <sinew/io/blend/baker.h>
#include <sinew/io/blend/scene_facts.h>

#include <tests/io/import_checks.h>
#include <tests/support/blend_files.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// Gives a variable of the environment a value for as long as it lives.
class Variable {
public:
    Variable(const char* name, const std::string& value);
    ~Variable();

private:
    const char* name_;
    std::optional<QByteArray> before_;
};

/// A folder for files, with the user's cache and settings inside it.
class BlendFolder : public ScratchFolder {
public:
    std::filesystem::path generate(const std::string& script, std::string_view name = "scene.blend") const {
        return generateBlend(path(name), script);
    }
    /// A shell script in Blender's place.
    std::filesystem::path standIn(const std::string& script) const;

private:
    Variable cache_{"XDG_CACHE_HOME", path("cache")};
    Variable settings_{"XDG_CONFIG_HOME", path("settings")};
};

/// As the runtime poses it, at one of Blender's frames.
rig::PosedModel poseAtFrame(const rig::Model& model, std::string_view clip, double frame);

/// The largest distances from what Blender evaluated, as shares of the model's size, and where they are.
struct BlendErrors {
    double joints = 0.0;
    double meshes = 0.0;
    std::string places;
    std::size_t poses = 0;
};

/// For a file that was generated with its truth.
BlendErrors errorsFromBlender(const rig::Model& model, const std::filesystem::path& file);

/// Of the joints that have a mesh, in order of name.
QStringList drawnObjects(const rig::Model& model);

} // namespace sinew::test
