#include <sinew/render/picking.h>

#include <algorithm>
#include <map>

namespace sinew::render {
namespace {

// In logical pixels.
constexpr float pickReach = 8.0F;
constexpr float linkPenalty = 3.0F; ///< So that a bone wins over a link that runs beside it.
constexpr float jointGrip = 3.0F;   ///< So that a joint belongs to the bone that starts there, not the one that ends.

float distanceToSegment(glm::vec2 point, glm::vec2 start, glm::vec2 end) {
    const glm::vec2 span = end - start;
    const float along = std::clamp(glm::dot(point - start, span) / std::max(glm::dot(span, span), 1e-6F), 0.0F, 1.0F);
    return glm::distance(point, start + along * span);
}

struct TriangleHit {
    float distance = 0.0F;
    glm::vec3 cornerWeights{0.0F};
};

/// From either side. glm's own test has a fixed epsilon, which misses the triangles of a small model.
std::optional<TriangleHit> intersect(const Ray& ray, glm::vec3 a, glm::vec3 b, glm::vec3 c) {
    const glm::vec3 normal = glm::cross(b - a, c - a);
    const float approach = -glm::dot(ray.direction, normal);
    if (approach == 0.0F) {
        return std::nullopt;
    }
    const glm::vec3 sweep = glm::cross(ray.origin - a, ray.direction);
    const float u = glm::dot(c - a, sweep) / approach;
    const float v = -glm::dot(b - a, sweep) / approach;
    const float distance = glm::dot(ray.origin - a, normal) / approach;
    if (u >= 0.0F && v >= 0.0F && u + v <= 1.0F && distance > 0.0F) {
        return TriangleHit{distance, {1.0F - u - v, u, v}};
    }
    return std::nullopt;
}

} // namespace

Picker::Picker(rig::ModelPtr model, std::shared_ptr<const rig::PosedModel> pose)
    : model_(std::move(model)), pose_(std::move(pose)), segments_(BoneLayout(*model_).segments(*pose_)) {}

std::int32_t Picker::pick(const Camera& camera, glm::vec2 pixel, glm::vec2 size, bool showsSkeleton) {
    const bool showsBones = showsSkeleton || model_->instances.empty();
    const std::int32_t bone = showsBones ? nearestBone(camera, pixel, size) : rig::absent;
    return bone != rig::absent ? bone : jointOfSurface(camera.rayThrough(pixel, size));
}

std::int32_t Picker::nearestBone(const Camera& camera, glm::vec2 pixel, glm::vec2 size) const {
    std::int32_t nearest = rig::absent;
    float least = std::numeric_limits<float>::max();
    const glm::vec3 right = camera.axes()[0];
    for (const BoneSegment& segment : segments_) {
        const std::optional<glm::vec2> head = camera.toPixel(segment.head, size);
        const std::optional<glm::vec2> tail = camera.toPixel(segment.tail, size);
        const std::optional<glm::vec2> side = camera.toPixel(segment.head + segment.radius * right, size);
        if (!head || !tail || !side) {
            continue;
        }
        const float away = distanceToSegment(pixel, *head, *tail);
        const float score =
            std::min(away + (segment.isLink ? linkPenalty : 0.0F), glm::distance(pixel, *head) - jointGrip);
        if (away <= std::max(pickReach, glm::distance(*head, *side)) && score <= least) {
            least = score;
            nearest = static_cast<std::int32_t>(segment.joint);
        }
    }
    return nearest;
}

std::int32_t Picker::jointOfSurface(const Ray& ray) {
    if (parts_.empty()) {
        for (const rig::MeshInstance& instance : model_->instances) {
            for (const rig::Primitive& primitive : model_->meshes[instance.mesh].primitives) {
                parts_.push_back({&instance, &primitive, rig::posedPositions(*pose_, instance, primitive)});
            }
        }
    }
    std::int32_t joint = rig::absent;
    float nearest = std::numeric_limits<float>::max();
    for (const PosedPrimitive& part : parts_) {
        const std::vector<std::uint32_t>& indices = part.primitive->indices;
        for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
            const auto hit = intersect(ray, part.positions[indices[first]], part.positions[indices[first + 1]],
                                       part.positions[indices[first + 2]]);
            if (hit && hit->distance < nearest) {
                nearest = hit->distance;
                joint = heaviestJoint(part, first, hit->cornerWeights);
            }
        }
    }
    return joint;
}

std::int32_t Picker::heaviestJoint(const PosedPrimitive& part, std::size_t firstIndex, glm::vec3 cornerWeights) const {
    const std::size_t count = part.primitive->influencesPerVertex;
    if (part.instance->skin == rig::absent || count == 0) {
        // A rigid piece stands for the bone that carries it, if there is one.
        const std::vector<rig::Joint>& joints = model_->skeleton.joints;
        auto carrier = static_cast<std::int32_t>(part.instance->joint);
        while (carrier != rig::absent && !joints[carrier].isBone) {
            carrier = joints[carrier].parent;
        }
        return carrier != rig::absent ? carrier : static_cast<std::int32_t>(part.instance->joint);
    }
    std::map<std::uint32_t, float> weights;
    for (int corner = 0; corner < 3; ++corner) {
        const std::size_t vertex = part.primitive->indices[firstIndex + corner];
        for (const rig::Influence& influence : std::span(part.primitive->influences).subspan(vertex * count, count)) {
            weights[influence.skinJoint] += cornerWeights[corner] * influence.weight;
        }
    }
    const auto heaviest = std::ranges::max_element(weights, {}, [](const auto& entry) { return entry.second; });
    return static_cast<std::int32_t>(model_->skins[part.instance->skin].joints[heaviest->first]);
}

} // namespace sinew::render
