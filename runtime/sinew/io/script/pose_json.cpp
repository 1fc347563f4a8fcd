#include <sinew/io/script/pose_json.h>

#include <charconv>

namespace sinew::io {
namespace {

/// Each as the shortest decimal that reads back as the same float: 0.1, not 0.10000000149011612.
Json floatsToJson(std::span<const float> values) {
    Json list = Json::array();
    for (const float value : values) {
        std::array<char, 32> digits{};
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
        double shortest = 0.0;
        std::from_chars(digits.data(), end, shortest);
        list.push_back(shortest + 0.0); // Adding 0 turns -0 into 0.
    }
    return list;
}

Json vectorToJson(glm::vec3 vector) {
    return floatsToJson(std::array{vector.x, vector.y, vector.z});
}

} // namespace

void addJoints(const rig::Model& model, const rig::PosedModel& pose, Json& object) {
    // Labels are unique, so they are appended without the search that inserting does.
    Json::object_t positions;
    Json::object_t rotations;
    positions.reserve(pose.joints.size());
    rotations.reserve(pose.joints.size());
    for (std::size_t joint = 0; joint < pose.joints.size(); ++joint) {
        const std::string& label = model.skeleton.joints[joint].label;
        const Transform world = decompose(pose.joints[joint]);
        const glm::quat q = world.rotation.w < 0.0F ? -world.rotation : world.rotation;
        positions.emplace_back(label, vectorToJson(world.translation));
        rotations.emplace_back(label, floatsToJson(std::array{q.x, q.y, q.z, q.w}));
    }
    object["joints"] = std::move(positions);
    object["rotations"] = std::move(rotations);
}

Json poseToJson(const rig::Model& model, const rig::PosedModel& pose) {
    Json json = Json::object();
    addJoints(model, pose, json);
    json["morphs"] = Json::object();
    for (const rig::MeshInstance& instance : model.instances) {
        if (const std::size_t count = model.morphCount(instance); count > 0) {
            json["morphs"][model.skeleton.joints[instance.joint].label] =
                floatsToJson(std::span(pose.morphWeights).subspan(instance.firstMorph, count));
        }
    }
    rig::Bounds bounds = rig::meshBounds(model, pose);
    bounds = bounds.isEmpty() ? rig::jointBounds(pose) : bounds;
    bounds = bounds.isEmpty() ? rig::Bounds{glm::vec3(0.0F), glm::vec3(0.0F)} : bounds;
    json["bounds"] = {{"min", vectorToJson(bounds.min)}, {"max", vectorToJson(bounds.max)}};
    return json;
}

std::string toLine(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace sinew::io
