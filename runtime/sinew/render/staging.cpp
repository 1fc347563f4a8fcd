#include <sinew/render/staging.h>

#include <sinew/render/bone_layout.h>
#include <sinew/render/box.h>

#include <algorithm>

namespace sinew::render {
namespace {

// In sizes of the subject.
constexpr float leashSlack = 0.15F;
constexpr float jointMargin = 0.08F;

/// The median of the joints, which a root or controls left behind at the origin do not hold back.
glm::vec3 placeOf(const rig::PosedModel& pose) {
    glm::vec3 place(0.0F);
    std::vector<float> values(pose.joints.size());
    for (int axis = 0; axis < 3 && !values.empty(); ++axis) {
        std::ranges::transform(pose.joints, values.begin(),
                               [&](const Affine& joint) { return joint.position()[axis]; });
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        place[axis] = *middle;
    }
    return place;
}

} // namespace

rig::Bounds subjectBounds(const rig::Model& model, const rig::PosedModel& pose) {
    const rig::Bounds meshes = rig::meshBounds(model, pose);
    return meshes.isEmpty() ? boundsOf(BoneLayout(model).segments(pose)) : meshes;
}

rig::Bounds jointSurroundings(const rig::Model& model, const rig::PosedModel& pose, std::size_t joint) {
    std::vector<BoneSegment> segments = BoneLayout(model).segments(pose);
    std::erase_if(segments, [&](const BoneSegment& segment) { return segment.joint != joint || segment.isLink; });
    rig::Bounds bounds = boundsOf(segments);
    if (const rig::MeshInstance* instance = model.instanceOn(joint)) {
        for (const rig::Primitive& primitive : model.meshes[instance->mesh].primitives) {
            for (const glm::vec3& point : rig::posedPositions(pose, *instance, primitive)) {
                bounds.include(point);
            }
        }
    }
    if (bounds.isEmpty()) {
        bounds.include(pose.joints[joint].position());
    }
    const float margin = jointMargin * diagonalOf(subjectBounds(model, pose));
    return {bounds.min - margin, bounds.max + margin};
}

float groundHeightUnder(const rig::Bounds& posed, const rig::Bounds& atRest) {
    const auto isSunk = [](const rig::Bounds& box) {
        return !box.isEmpty() && box.min.y < -0.2F * (box.max.y - box.min.y);
    };
    return isSunk(posed) && isSunk(atRest) ? posed.min.y : 0.0F;
}

Leash::Leash(const rig::PosedModel& pose, float subjectSize)
    : anchor_(placeOf(pose)), lowestAnchor_(anchor_.y), slack_(leashSlack * subjectSize) {}

glm::vec3 Leash::pull(const rig::PosedModel& pose) {
    const glm::vec3 place = placeOf(pose);
    const glm::vec3 away = (place - anchor_) * glm::vec3(1.0F, 0.0F, 1.0F);
    const float length = glm::length(away);
    if (!std::isfinite(length)) {
        return glm::vec3(0.0F);
    }
    glm::vec3 shift(0.0F);
    if (length > slack_) {
        // After a jump in time, such as a loop's wrap, the character is put back in the middle.
        shift = length > 3 * slack_ ? away : away * (1.0F - slack_ / length);
    }
    // It rises with a leap or a climb, but does not sink with a crouch.
    shift.y = std::max(place.y - slack_, lowestAnchor_) - anchor_.y;
    anchor_ += shift;
    return shift;
}

Shoot planShoot(const rig::Model& model, std::size_t count, const std::function<rig::PosedModel(std::size_t)>& poseAt,
                Camera camera, glm::vec2 size, const std::stop_token& stop) {
    Leash leash;
    glm::vec3 travel(0.0F);
    std::vector<glm::vec3> travels;
    rig::Bounds swept; // As seen from the travelling camera.
    for (std::size_t index = 0; index < count && !stop.stop_requested(); ++index) {
        const rig::PosedModel pose = poseAt(index);
        const rig::Bounds subject = subjectBounds(model, pose);
        if (index == 0) {
            leash = Leash(pose, diagonalOf(subject));
        }
        travel += leash.pull(pose);
        travels.push_back(travel);
        swept = unite(swept, {subject.min - travel, subject.max - travel});
    }
    camera.frame(swept, size);
    Shoot shoot{{}, swept};
    for (const glm::vec3& offset : travels) {
        shoot.cameras.emplace_back(camera).target += offset;
    }
    return shoot;
}

std::size_t triangleCount(const rig::Model& model) {
    std::size_t corners = 0;
    for (const rig::MeshInstance& instance : model.instances) {
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            corners += primitive.indices.size();
        }
    }
    return corners / 3;
}

} // namespace sinew::render
