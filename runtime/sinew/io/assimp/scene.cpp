#include <sinew/io/assimp/scene.h>

#include <sinew/io/assimp/conversions.h>
#include <sinew/io/files.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <unordered_map>

namespace sinew::io::assimp {
namespace {

/// Serves the tidied model and material library. Assimp can open nothing else.
class ModelFiles : public Assimp::IOSystem {
public:
    ModelFiles(const SourceFile& file, std::string_view bytes, std::string_view library)
        : file_(file), bytes_(bytes), library_(library) {}

    std::string modelName() const { return "model" + extensionOf(file_.path); }

    bool Exists(const char* name) const override { return name == modelName() || name == Scene::libraryName; }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const std::string_view bytes = name == modelName() ? bytes_ : library_;
        return Exists(name)
                   ? new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size())
                   : nullptr;
    }

private:
    const SourceFile& file_;
    std::string_view bytes_;
    std::string_view library_;
};

void appendValue(const aiVector3D& value, std::vector<float>& values) {
    values.insert(values.end(), {value.x, value.y, value.z});
}

void appendValue(const aiQuaternion& value, std::vector<float>& values) {
    values.insert(values.end(), {value.x, value.y, value.z, value.w});
}

template <class Key>
void addCurve(rig::Curve curve, std::span<Key> keys, double ticksPerSecond, rig::Clip& clip) {
    for (const Key& key : keys) {
        curve.times.push_back(static_cast<float>(key.mTime / ticksPerSecond));
        appendValue(key.mValue, curve.values);
    }
    if (!keys.empty()) {
        clip.curves.push_back(std::move(curve));
    }
}

} // namespace

Scene::Scene(const SourceFile& file, std::string_view bytes, std::string_view library)
    : file_(file), importer_(std::make_unique<Assimp::Importer>()) {
    file.progress.report(0.3, "Reading the scene");
    auto* files = new ModelFiles(file, bytes, library);
    importer_->SetIOHandler(files); // Takes ownership.
    importer_->SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer_->SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer_->SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    // No preset: they cut weights, and weld vertices of different bones.
    scene_ = importer_->ReadFile(files->modelName(), 0);
    if (scene_ != nullptr && scene_->HasMeshes()) {
        scene_ = importer_->ApplyPostProcessing(aiProcess_Triangulate);
    }
    if (scene_ == nullptr || scene_->mRootNode == nullptr) {
        const std::string_view cause = trimmed(importer_->GetErrorString());
        refuseDamaged("its content cannot be read ({})", cause);
    }
    const auto addChildren = [&](const aiNode& node) {
        nodes_.insert(nodes_.end(), node.mChildren, node.mChildren + node.mNumChildren);
    };
    addChildren(*scene_->mRootNode);
    for (std::size_t next = 0; next != nodes_.size();) {
        addChildren(*nodes_[next++]);
    }
}

Scene::~Scene() = default;

void Scene::readJoints(ImportedModel& draft) const {
    std::vector<rig::Joint>& joints = draft.model.skeleton.joints;
    std::unordered_map<const aiNode*, std::int32_t> indices{{scene_->mRootNode, rig::absent}};
    for (const aiNode* node : nodes_) {
        indices.emplace(node, static_cast<std::int32_t>(joints.size()));
        const Transform rest = decompose(toAffine(toGlm(node->mTransformation)));
        joints.push_back({.name = node->mName.C_Str(), .parent = indices.at(node->mParent), .rest = rest});
    }
}

void Scene::readClips(ImportedModel& draft) const {
    std::unordered_multimap<std::string, std::uint32_t> jointsByName;
    for (std::uint32_t joint = 0; joint < nodes_.size(); ++joint) {
        jointsByName.emplace(nodes_[joint]->mName.C_Str(), joint);
    }
    for (const aiAnimation* animation : std::span(scene_->mAnimations, scene_->mNumAnimations)) {
        const double rate = animation->mTicksPerSecond;
        rig::Clip clip{.name = animation->mName.C_Str(), .fps = 0.0};
        std::vector<bool> isDriven(nodes_.size());
        for (const aiNodeAnim* track : std::span(animation->mChannels, animation->mNumChannels)) {
            // A node that the file places twice has one name and two equal tracks.
            for (auto [at, end] = jointsByName.equal_range(track->mNodeName.C_Str()); at != end; ++at) {
                if (const std::uint32_t joint = at->second; !isDriven[joint]) {
                    isDriven[joint] = true;
                    addCurve({joint, rig::Channel::Translation},
                             std::span(track->mPositionKeys, track->mNumPositionKeys), rate, clip);
                    addCurve({joint, rig::Channel::Rotation, rig::Interpolation::Linear, 4},
                             std::span(track->mRotationKeys, track->mNumRotationKeys), rate, clip);
                    addCurve({joint, rig::Channel::Scale}, std::span(track->mScalingKeys, track->mNumScalingKeys), rate,
                             clip);
                }
            }
        }
        draft.model.clips.push_back(std::move(clip));
    }
}

} // namespace sinew::io::assimp
