#include <sinew/io/blend/assemble_scene.h>

#include <sinew/io/import/finish.h>
#include <sinew/io/import/limits.h>
#include <sinew/trace/pack/invariants.h>

#include <fmt/format.h>

namespace sinew::io::blend {
namespace {

rig::Joint jointIn(const nlohmann::json& json) {
    const auto rest = json.at("rest").get<std::array<float, 10>>();
    return {.name = json.at("name"),
            .parent = json.at("parent"),
            .rest = {{rest[0], rest[1], rest[2]}, {rest[6], rest[3], rest[4], rest[5]}, {rest[7], rest[8], rest[9]}},
            .isBone = json.at("isBone"),
            .ignoresParentScale = json.at("ignoresParentScale"),
            .isControl = json.at("isControl")};
}

rig::Primitive primitiveIn(const Answer& part, const nlohmann::json& json) {
    const auto placeOf = [&](const char* name) { return json.value(name, nlohmann::json{0, 0}); };
    rig::Primitive primitive{.positions = part.list<glm::vec3>(json.at("positions")),
                             .normals = part.list<glm::vec3>(json.at("normals")),
                             .uvs = part.list<glm::vec2>(placeOf("uvs")),
                             .secondUvs = part.list<glm::vec2>(placeOf("secondUvs")),
                             .colors = part.list<glm::vec4>(placeOf("colors")),
                             .indices = part.list<std::uint32_t>(json.at("indices"))};
    const auto joints = part.list<std::uint32_t>(placeOf("joints"));
    const auto shares = part.list<float>(placeOf("shares"));
    if (joints.size() != shares.size() || primitive.positions.empty()) {
        refuseGarbled();
    }
    primitive.influencesPerVertex = static_cast<std::uint32_t>(joints.size() / primitive.positions.size());
    primitive.influences.resize(joints.size());
    std::ranges::transform(joints, shares, primitive.influences.begin(),
                           [](std::uint32_t joint, float share) { return rig::Influence{joint, share}; });
    for (const nlohmann::json& target : json.at("targets")) {
        primitive.targets.push_back({part.list<glm::vec3>(target.at(0)), part.list<glm::vec3>(target.at(1))});
    }
    return primitive;
}

rig::Skin skinIn(const nlohmann::json& json, const rig::Mesh& mesh) {
    rig::Skin skin{json.at("name"), json.at("skin"), {}};
    // The last joint is the armature itself, which is no bone unless a vertex needs it.
    const auto isOnLast = [&](rig::Influence influence) { return influence.skinJoint + 1 == skin.joints.size(); };
    if (std::ranges::none_of(mesh.primitives,
                             [&](const auto& part) { return std::ranges::any_of(part.influences, isOnLast); })) {
        skin.joints.pop_back();
    }
    for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
        const auto rows = json.at("inverseBinds").at(joint).get<std::array<float, 12>>();
        skin.inverseBinds.push_back(std::bit_cast<Affine>(rows));
    }
    return skin;
}

class SceneAssembler {
public:
    SceneAssembler(const Answer& scene, const Parts& parts, ImportedModel& draft)
        : scene_(scene.header), parts_(parts), draft_(draft) {}

    void run() {
        limits::joints.check(static_cast<double>(scene_.at("joints").size()));
        std::ranges::transform(scene_.at("joints"), std::back_inserter(draft_.model.skeleton.joints), jointIn);
        addWarnings(scene_);
        for (const nlohmann::json& mesh : scene_.at("meshes")) {
            addMesh(mesh);
        }
        std::vector<std::string> keys;
        for (const nlohmann::json& clip : scene_.at("clips")) {
            addClip(clip);
            keys.push_back(originalKeysOf(clip));
        }
        // The keys can be many, so they are passed on as the text that they came as.
        const std::string facts = scene_.at("facts").dump();
        draft_.sceneFacts = fmt::format("{{\"keys\":{{{}}},{}", fmt::join(keys, ","), facts.substr(1));
        for (const nlohmann::json& file : scene_.at("dependencies")) {
            draft_.files.emplace_back(file.get<std::string>());
        }
    }

private:
    void addWarnings(const nlohmann::json& holder) {
        for (const nlohmann::json& warning : holder.at("warnings")) {
            addWarning(draft_.warnings, warning.at(0), warning.at(1));
        }
    }

    const Answer& use(const nlohmann::json& key) {
        const Answer& part = partNamed(parts_, key);
        limits::checkDecodedBytes(bytes_ += static_cast<double>(part.data.size()));
        return part;
    }

    void addMesh(const nlohmann::json& json) {
        const Answer& part = use(json.at("part"));
        addWarnings(part.header);
        rig::Mesh mesh{.name = json.at("name"), .targetNames = json.at("targets")};
        for (const nlohmann::json& primitive : part.header.at("primitives")) {
            mesh.primitives.push_back(primitiveIn(part, primitive));
            mesh.primitives.back().material = json.at("materials").at(primitive.at("slot").get<std::size_t>());
            limits::vertices.check(vertices_ += static_cast<double>(mesh.primitives.back().positions.size()));
        }
        if (mesh.primitives.empty() && mesh.targetNames.empty()) {
            return;
        }
        rig::Model& model = draft_.model;
        rig::MeshInstance instance{json.at("joint"), static_cast<std::uint32_t>(model.meshes.size())};
        if (!json.at("skin").empty()) {
            instance.skin = static_cast<std::int32_t>(model.skins.size());
            model.skins.push_back(skinIn(json, mesh));
        }
        for (std::size_t target = 0; target < mesh.targetNames.size(); ++target) {
            model.restMorphWeights.push_back(json.at("weights").at(target));
        }
        model.instances.push_back(instance);
        model.meshes.push_back(std::move(mesh));
    }

    void addClip(const nlohmann::json& json) {
        const Answer& part = use(json.at("part"));
        addWarnings(part.header);
        rig::Clip clip{.name = json.at("name"),
                       .duration = json.at("duration"),
                       .fps = scene_.at("facts").at("fps"),
                       .firstFrame = json.at("firstFrame")};
        limits::checkClipLength(clip.duration);
        for (const nlohmann::json& curve : part.header.at("curves")) {
            clip.curves.push_back({.joint = scene_.at("movers").at(curve.at("joint").get<std::size_t>()),
                                   .channel = static_cast<rig::Channel>(curve.at("channel").get<unsigned>() % 4),
                                   .times = part.list<float>(curve.at("times")),
                                   .values = part.list<float>(curve.at("values"))});
            limits::keys.check(keys_ += static_cast<double>(clip.curves.back().times.size()));
        }
        for (const nlohmann::json& bookmark : json.at("bookmarks")) {
            clip.marks.bookmarks.push_back({.name = bookmark.at(0), .time = bookmark.at(1)});
        }
        draft_.model.clips.push_back(std::move(clip));
    }

    /// A member of a JSON object.
    std::string originalKeysOf(const nlohmann::json& clip) {
        std::vector<std::string_view> channels;
        for (const nlohmann::json& key : clip.at("keys")) {
            const Answer& part = use(key);
            if (const std::string_view list = part.bytes(part.header.at("bytes")); list.size() > 2) {
                channels.push_back(list.substr(1, list.size() - 2));
            }
        }
        return fmt::format("{}:[{}]", clip.at("name").dump(), fmt::join(channels, ","));
    }

    const nlohmann::json& scene_;
    const Parts& parts_;
    ImportedModel& draft_;
    double bytes_ = 0.0;
    double vertices_ = 0.0;
    double keys_ = 0.0;
};

} // namespace

ImportedModel assembleScene(const Answer& scene, const Parts& parts, ImportedModel looks) {
    SceneAssembler(scene, parts, looks).run();
    finishModel(looks, "Action");
    if (const std::string fault = trace::brokenPromise(looks.model); !fault.empty()) {
        refuse("Blender made a faulty model of it ({}). Export it from Blender as glTF", fault);
    }
    return looks;
}

std::optional<std::size_t> findJoint(const rig::Skeleton& skeleton, std::string_view object, std::string_view bone) {
    const std::vector<rig::Joint>& joints = skeleton.joints;
    std::vector<std::size_t> found = skeleton.findAll(std::string(object) + " (object)");
    found = found.empty() ? skeleton.findAll(object) : found;
    if (found.empty() || bone.empty()) {
        return found.empty() ? std::nullopt : std::optional(found.front());
    }
    // Another armature can hang below this one, with bones of the same names.
    for (std::size_t joint = found.front() + 1, end = skeleton.subtreeEnd(found.front()); joint < end;) {
        if (joints[joint].name == bone) {
            return joint;
        }
        joint = joints[joint].isBone ? joint + 1 : skeleton.subtreeEnd(joint);
    }
    return std::nullopt;
}

} // namespace sinew::io::blend
