#pragma once

#include <sinew/io/import/source_file.h>
#include <sinew/io/import_model.h>

#include <functional>
#include <memory>

// NOLINTBEGIN(readability-identifier-naming): these names are Assimp's.
struct aiNode;
struct aiScene;

namespace Assimp {
class Importer;
} // namespace Assimp
// NOLINTEND(readability-identifier-naming)

namespace sinew::io::assimp {

/// What Assimp reads from bytes that a format's reader has checked and tidied.
class Scene {
public:
    /// Finds a joint of the draft by the name that Assimp knows it by; `absent` if there is none.
    using JointFinder = std::function<std::int32_t(const std::string&)>;

    static constexpr std::string_view libraryName = "materials.mtl";

    /// `file` gives the format. `library` is what the bytes find under `libraryName`.
    Scene(const SourceFile& file, std::string_view bytes, std::string_view library = {});
    ~Scene();

    const aiScene& get() const { return *scene_; }
    /// Every node below the root, which is Assimp's own. Parents come first.
    const std::vector<const aiNode*>& nodes() const { return nodes_; }

    /// Makes nodes() the draft's joints, at the same indices and under Assimp's names.
    void readJoints(ImportedModel& draft) const;
    /// Needs the joints.
    void readClips(ImportedModel& draft) const;
    /// Those that the draft's meshes use, so it needs the meshes.
    void readMaterials(ImportedModel& draft) const;
    /// Hangs all the node's meshes on the joint as one new mesh, with its skin and morph targets.
    void readMesh(const aiNode& node, std::uint32_t joint, const JointFinder& findJoint, ImportedModel& draft) const;

private:
    const SourceFile& file_;
    std::unique_ptr<Assimp::Importer> importer_;
    const aiScene* scene_ = nullptr;
    std::vector<const aiNode*> nodes_;
};

} // namespace sinew::io::assimp
