#include <sinew/author/retarget/flesh.h>

#include <sinew/author/humanoid/geometry.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace sinew::author {
namespace {

/// For each joint, the nearest linked one at or above it, or else the hips.
std::vector<int> carriersOf(const rig::Skeleton& skeleton, std::span<const Link> links) {
    std::vector<int> carriers(skeleton.joints.size(), rig::absent);
    for (const Link& link : links) {
        carriers[link.joint] = link.joint;
    }
    for (std::size_t joint = 0; joint < carriers.size(); ++joint) {
        if (const int parent = skeleton.joints[joint].parent; carriers[joint] == rig::absent) {
            carriers[joint] = parent == rig::absent ? links.front().joint : carriers[parent];
        }
    }
    return carriers;
}

bool isWithinEither(const Body& body, int joint, int (*roleOf)(int)) {
    return std::ranges::any_of(
        role::sides, [&](int side) { return isWithin(body.model.skeleton, joint, body.figure.joints[roleOf(side)]); });
}

/// The bone that a rigid mesh is a part of, or rig::absent for one that is held or that stands by itself.
int boneUnder(const Body& body, int joint, std::span<const int> carriers) {
    const std::vector<rig::Joint>& joints = body.model.skeleton.joints;
    while (joint != rig::absent && !joints[joint].isBone && carriers[joint] != joint) {
        joint = joints[joint].parent;
    }
    return isWithinEither(body, joint, role::hand) ? rig::absent : joint;
}

/// No direction is more than about 15° from one of these.
std::vector<glm::vec3> allAround() {
    constexpr int count = 96;
    constexpr float goldenAngle = 2.39996F;
    std::vector<glm::vec3> directions;
    for (int index = 0; index < count; ++index) {
        const float height = 1.0F - 2.0F * static_cast<float>(index) / (count - 1);
        const float radius = std::sqrt(std::max(0.0F, 1.0F - height * height));
        const float angle = goldenAngle * static_cast<float>(index);
        directions.emplace_back(radius * std::cos(angle), height, radius * std::sin(angle));
    }
    return directions;
}

} // namespace

Flesh::Flesh(const Body& body, std::span<const Link> links) : body_(body) {
    const rig::Model& model = body.model;
    const rig::PosedModel pose = posedModel(model, body.figure.world);
    const std::vector<int> carriers = carriersOf(model.skeleton, links);
    std::vector<std::vector<Point>> byJoint(carriers.size());
    for (const rig::MeshInstance& instance : model.instances) {
        const int bone = boneUnder(body, static_cast<int>(instance.joint), carriers);
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            const std::vector<glm::vec3> positions = posedPositions(pose, instance, primitive);
            for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
                std::vector<Pull> pulls = pullsOf(model, instance, primitive, vertex);
                if (pulls.empty()) {
                    pulls = {{bone, 1.0F}};
                }
                if (const int joint = std::ranges::max(pulls, {}, &Pull::weight).joint; joint != rig::absent) {
                    byJoint[joint].push_back({positions[vertex], std::move(pulls)});
                }
            }
        }
    }
    for (const Link& link : links) {
        if (!byJoint[link.joint].empty() && !isWithinEither(body, link.joint, role::foot)) {
            addPart(link.joint, byJoint[link.joint], carriers);
        }
    }
}

std::vector<Flesh::Pull> Flesh::pullsOf(const rig::Model& model, const rig::MeshInstance& instance,
                                        const rig::Primitive& primitive, std::size_t vertex) {
    const std::size_t count = instance.skin == rig::absent ? 0 : primitive.influencesPerVertex;
    std::vector<Pull> pulls;
    for (const rig::Influence& influence : std::span(primitive.influences).subspan(vertex * count, count)) {
        if (influence.weight > 0.0F) {
            pulls.push_back(
                {static_cast<int>(model.skins[instance.skin].joints[influence.skinJoint]), influence.weight});
        }
    }
    return pulls;
}

void Flesh::addPart(int joint, std::span<const Point> points, std::span<const int> carriers) {
    static const std::vector<glm::vec3> directions = allAround();
    std::set<const Point*> outermost;
    for (const glm::vec3 direction : directions) {
        outermost.insert(&*std::ranges::max_element(
            points, {}, [&](const Point& point) { return glm::dot(point.position, direction); }));
    }
    Part& part = parts_.emplace_back(Part{.joint = joint, .isOfArm = isWithinEither(body_, joint, role::upperArm)});
    for (const Point* point : outermost) {
        part.reach = std::max(part.reach, glm::distance(point->position, body_.figure.world[joint].position()));
        for (Pull& pull : part.points.emplace_back(*point).pulls) {
            pull.joint = carriers[pull.joint];
        }
    }
}

float Flesh::depth(const BodyPose& pose, const Supports& wanted) const {
    const float leg = body_.legLength;
    const auto at = [&](int part) { return pose.positions[body_.figure.joints[part]]; };
    const glm::vec3 lean = at(role::hips) - (at(role::foot(role::left)) + at(role::foot(role::right))) / 2.0F;
    const float aloft = glm::smoothstep(0.05F, 0.4F, wanted.feet() / leg);
    const float isDown = 1.0F - glm::smoothstep(0.1F, 0.3F, wanted.others / leg);
    const float isPropped =
        isDown *
        glm::smoothstep(0.5F, 0.8F, std::max(glm::length(across(lean, upward)), std::ranges::max(wanted.soles)) / leg);
    float deepest = 0.0F;
    for (const Part& part : parts_) {
        const bool isHead = part.joint == body_.figure.joints[role::head];
        const float share = isHead ? 1.0F : std::max(aloft, part.isOfArm ? isPropped : isDown);
        if (share > 0.0F && pose.positions[part.joint].y < part.reach) {
            deepest = std::max(deepest, share * depthOf(part, pose));
        }
    }
    return deepest;
}

float Flesh::depthOf(const Part& part, const BodyPose& pose) const {
    float lowest = 0.0F;
    for (const Point& point : part.points) {
        float height = 0.0F;
        for (const auto& [joint, weight] : point.pulls) {
            const glm::vec3 offset = point.position - body_.figure.world[joint].position();
            height += weight * (pose.positions[joint] + pose.turns[joint] * offset).y;
        }
        lowest = std::min(lowest, height);
    }
    return -lowest;
}

std::vector<float> smoothLifts(std::span<const float> depths, std::span<const float> times) {
    constexpr float ease = 0.08F; // Seconds.
    const auto keysNear = [&](std::size_t key) {
        return std::pair(std::ranges::lower_bound(times, times[key] - ease) - times.begin(),
                         std::ranges::upper_bound(times, times[key] + ease) - times.begin());
    };
    // A mean of the peaks that are near a key is never below its own depth.
    std::vector<float> peaks(depths.size());
    for (std::size_t key = 0; key < depths.size(); ++key) {
        const auto [first, end] = keysNear(key);
        peaks[key] = *std::max_element(depths.begin() + first, depths.begin() + end);
    }
    std::vector<float> lifts(depths.size());
    for (std::size_t key = 0; key < depths.size(); ++key) {
        const auto [first, end] = keysNear(key);
        for (auto other = first; other < end; ++other) {
            lifts[key] += peaks[other] / static_cast<float>(end - first);
        }
    }
    return lifts;
}

} // namespace sinew::author
