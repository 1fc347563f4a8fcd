#include <sinew/io/blend/assemble_scene.h>

#include <sinew/rig/soundness.h>

namespace sinew::io::blend {
namespace {

/// `points` are in order of x.
float distanceToNearest(const std::vector<glm::vec3>& points, glm::vec3 from) {
    float nearest = std::numeric_limits<float>::max();
    const auto search = [&](auto point, const auto& end) {
        for (; point != end && std::abs(point->x - from.x) < nearest; ++point) {
            nearest = std::min(nearest, glm::distance(*point, from));
        }
    };
    const auto middle = std::ranges::lower_bound(points, from.x, {}, [](glm::vec3 point) { return point.x; });
    search(middle, points.end());
    search(std::reverse_iterator(middle), points.rend());
    return nearest;
}

/// For each of the mesh's vertices, Blender's own number. Empty if the mesh is no longer the one that Blender has.
std::vector<std::vector<std::uint32_t>> sourcesOf(const Answer& part, const rig::Mesh& mesh) {
    std::vector<std::vector<std::uint32_t>> sources;
    for (const nlohmann::json& primitive : part.header.at("primitives")) {
        sources.push_back(part.list<std::uint32_t>(primitive.at("sources")));
    }
    const auto fits = [](const auto& list, const rig::Primitive& own) { return list.size() == own.positions.size(); };
    return std::ranges::equal(sources, mesh.primitives, fits) ? sources : decltype(sources)();
}

void compareMesh(const std::string& object, const Answer& part, std::vector<glm::vec3> points, const rig::Model& model,
                 const rig::PosedModel& pose, Comparison& result) {
    const std::string place = "object \"" + object + '"';
    const std::optional<std::size_t> joint = findJoint(model.skeleton, object);
    const rig::MeshInstance* instance = joint ? model.instanceOn(*joint) : nullptr;
    if (instance == nullptr) {
        addWarning(result.notes, place, "Blender draws it and Sinew does not, so it is not compared");
        return;
    }
    const rig::Mesh& mesh = model.meshes[instance->mesh];
    const std::vector<std::vector<std::uint32_t>> sources = sourcesOf(part, mesh);
    const bool isPaired = !sources.empty() && points.size() == part.header.at("vertices").get<std::size_t>();
    if (!isPaired) {
        addWarning(result.notes, place,
                   "it has other vertices in Blender at this frame, so each of ours is measured to the nearest");
        std::ranges::sort(points, {}, [](glm::vec3 point) { return point.x; });
    }
    for (std::size_t index = 0; index < mesh.primitives.size(); ++index) {
        const std::vector<glm::vec3> ours = rig::posedPositions(pose, *instance, mesh.primitives[index]);
        for (std::size_t vertex = 0; vertex < ours.size(); ++vertex) {
            const double error = isPaired
                                     ? glm::distance(ours[vertex], itemAt(points, sources[index][vertex], "vertex"))
                                     : distanceToNearest(points, ours[vertex]);
            if (error > result.largestError || result.object.empty()) {
                result.largestError = error;
                result.object = object;
                result.place = ours[vertex];
            }
        }
        result.vertices += ours.size();
    }
}

} // namespace

Comparison compareMeshes(const Answer& scene, const Parts& parts, const rig::Model& model,
                         const rig::PosedModel& pose) {
    Comparison result;
    rig::Bounds bounds;
    for (const nlohmann::json& mesh : scene.header.at("meshes")) {
        const Answer& part = partNamed(parts, mesh.at("part"));
        std::vector<glm::vec3> points = scene.list<glm::vec3>(mesh.at("points"));
        const std::string object = mesh.at("object");
        if (part.header.at("primitives").empty()) {
            continue;
        }
        if (points.empty() || !rig::allFinite<glm::vec3>(points)) {
            addWarning(result.notes, "object \"" + object + '"', "Blender draws nothing of it at this frame");
            continue;
        }
        std::ranges::for_each(points, [&](glm::vec3 point) { bounds.include(point); });
        compareMesh(object, part, std::move(points), model, pose, result);
    }
    result.modelSize = bounds.isEmpty() ? 0.0 : glm::distance(bounds.min, bounds.max);
    return result;
}

} // namespace sinew::io::blend
