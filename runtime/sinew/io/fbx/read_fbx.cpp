#include <sinew/io/assimp/scene.h>
#include <sinew/io/fbx/baker.h>
#include <sinew/io/fbx/constraints.h>
#include <sinew/io/fbx/nodes.h>
#include <sinew/io/fbx/surfaces.h>
#include <sinew/io/import/convert_space.h>
#include <sinew/io/import/readers.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/still_curves.h>

#include <assimp/scene.h>
#include <fmt/format.h>

// Assimp reads the surfaces. Transforms and takes come from the file's own records, because Assimp plays pivots,
// unbaked curves, layers and scale inheritance wrongly, and keeps no trace from which that could be mended.
namespace sinew::io {
namespace fbx {
namespace {

class FbxReader {
public:
    explicit FbxReader(const SourceFile& file)
        : file_(file), document_(file.bytes), settings_(readSettings(document_)), nodes_(readHierarchy(document_)) {}

    ImportedModel read() {
        const Take still(document_);
        markIgnoredScales(document_, still, nodes_);
        std::deque<Take> takes;
        for (const Object* stack : document_.objects("AnimationStack")) {
            file_.progress.report(0.2, "Parsing");
            markIgnoredScales(document_, takes.emplace_back(document_, *stack, settings_, draft_.warnings), nodes_);
        }
        readJoints(NodeMotions(document_, nodes_, still));
        if (!document_.objects("Geometry").empty()) {
            readSurfaces();
        }
        for (const Take& take : takes) {
            file_.progress.report(0.8, "Reading clips");
            readTake(take);
        }
        if (draft_.model.clips.size() == 1) {
            draft_.model.clips.front().alias = file_.path.stem().string();
        }
        convertSpace(draft_.model, settings_.axes, settings_.metresPerUnit);
        return std::move(draft_);
    }

private:
    void readJoints(const NodeMotions& rest) {
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            const auto& [model, parent, ignoresParentScale] = nodes_[index];
            const bool isBone = subclassOf(*model).starts_with("Limb") || subclassOf(*model) == "Root";
            draft_.model.skeleton.joints.push_back(
                {nameOf(*model), {}, parent, rest.at(index, 0.0), isBone, {}, ignoresParentScale});
        }
    }

    void readSurfaces() {
        const std::string bytes = surfacesOnly(document_, draft_.warnings);
        const assimp::Scene scene(file_, bytes);
        std::unordered_map<std::string, std::int32_t> jointsById;
        for (std::int32_t joint = 0; joint < std::ssize(nodes_); ++joint) {
            jointsById.emplace(std::to_string(nodes_[joint].model->integer()), joint);
        }
        const auto findJoint = [&](const std::string& id) {
            return jointsById.contains(id) ? jointsById[id] : rig::absent;
        };
        for (const aiNode* node : scene.nodes()) {
            if (const std::int32_t joint = findJoint(node->mName.C_Str());
                joint != rig::absent && node->mNumMeshes > 0) {
                scene.readMesh(*node, joint, findJoint, draft_);
                transformMesh(draft_.model.meshes.back(), geometricTransform(document_, *nodes_[joint].model));
                nameMorphTargets(draft_.model.meshes.back());
            }
        }
        scene.readMaterials(draft_);
        warnOfLostMeshes();
    }

    /// For the mesh that was read last.
    void nameMorphTargets(rig::Mesh& mesh) {
        std::vector<const Object*>& channels = morphChannels_.emplace_back();
        auto weight = draft_.model.restMorphWeights.end() - std::ssize(mesh.targetNames);
        for (std::string& name : mesh.targetNames) {
            const Object* channel = document_.find(std::strtoll(name.c_str(), nullptr, 10));
            if (channel == nullptr) {
                refuseDamaged("a blend shape of mesh \"{}\" has no channel", mesh.name);
            }
            channels.push_back(channel);
            name = nameOf(*channel);
            *weight++ = static_cast<float>(document_.number(*channel, "DeformPercent", stillPercent(*channel)) / 100);
        }
    }

    static double stillPercent(const Object& channel) { return channel.child("DeformPercent").number(); }

    /// Assimp skips a mesh that it cannot read, with only a line in its log.
    void warnOfLostMeshes() {
        for (std::size_t joint = 0; joint < nodes_.size(); ++joint) {
            for (const Link& mesh : document_.sources(*nodes_[joint].model, "Geometry", "Mesh")) {
                if (draft_.model.instanceOn(joint) == nullptr &&
                    !mesh.from->child("PolygonVertexIndex").array<std::int64_t>().empty()) {
                    addWarning(draft_.warnings, "mesh \"" + nameOf(*nodes_[joint].model) + "\"",
                               "its normals, UVs or colours are damaged, so it is not drawn. Export it again");
                }
            }
        }
    }

    void readTake(const Take& take) {
        rig::Clip clip{.name = take.name(), .duration = take.stop() - take.start(), .fps = take.fps()};
        const NodeMotions motions(document_, nodes_, take);
        std::set<const Object*> moving;
        for (std::size_t joint = 0; joint < nodes_.size(); ++joint) {
            if (!motions.curves(joint).empty()) {
                moving.insert(nodes_[joint].model);
            }
        }
        baker_.admit(take, moving.size());
        warnOfUnbakedConstraints(document_, take, moving, draft_.warnings);
        for (std::uint32_t joint = 0; joint < nodes_.size(); ++joint) {
            const auto sample = [&](double time, std::span<float> out) {
                const auto [move, turn, scale] = motions.at(joint, time);
                std::ranges::copy(
                    std::array{move.x, move.y, move.z, turn.x, turn.y, turn.z, turn.w, scale.x, scale.y, scale.z},
                    out.begin());
            };
            Baker::bake(take, motions.curves(joint), sample,
                        {{joint, rig::Channel::Translation},
                         {joint, rig::Channel::Rotation, rig::Interpolation::Linear, 4},
                         {joint, rig::Channel::Scale}},
                        clip);
        }
        for (std::size_t instance = 0; instance < morphChannels_.size(); ++instance) {
            bakeMorphs(take, draft_.model.instances[instance].joint, morphChannels_[instance], clip);
        }
        dropStillCurves(clip, draft_.model.skeleton);
        draft_.model.clips.push_back(std::move(clip));
    }

    void bakeMorphs(const Take& take, std::uint32_t joint, const std::vector<const Object*>& channels,
                    rig::Clip& clip) {
        std::deque<Motion> percents;
        std::vector<const KeyCurve*> sources;
        for (const Object* channel : channels) {
            percents.push_back(take.motion(*channel, "DeformPercent", glm::dvec3(stillPercent(*channel))));
            std::ranges::copy(percents.back().curves(), std::back_inserter(sources));
        }
        const auto sample = [&](double time, std::span<float> out) {
            std::ranges::transform(percents, out.begin(),
                                   [&](const Motion& percent) { return static_cast<float>(percent.at(time).x / 100); });
        };
        if (std::ranges::any_of(percents, &Motion::isKeyed)) {
            const auto width = static_cast<std::uint32_t>(channels.size());
            baker_.admit(take, sources.empty() ? 0 : width);
            Baker::bake(take, sources, sample, {{joint, rig::Channel::MorphWeights, rig::Interpolation::Linear, width}},
                        clip);
        }
    }

    const SourceFile& file_;
    Document document_;
    Settings settings_;
    std::vector<Node> nodes_;
    Baker baker_;
    ImportedModel draft_;
    std::vector<std::vector<const Object*>> morphChannels_; ///< For each mesh instance, one a target.
};

} // namespace
} // namespace fbx

ImportedModel readFbx(const SourceFile& file) {
    return fbx::FbxReader(file).read();
}

} // namespace sinew::io
