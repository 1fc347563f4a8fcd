#include <sinew/author/library/import_advice.h>

#include <sinew/author/humanoid/geometry.h>
#include <sinew/author/humanoid/stance.h>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

constexpr std::size_t posesJudged = 24;

/// A body in one pose, in our space.
struct Attitude {
    glm::vec3 up;
    glm::vec3 facing;
    rig::Bounds bounds;
};

bool isFarOff(double factor) {
    return std::isnormal(factor) && (factor > 8.0 || factor < 1.0 / 8.0);
}

/// The lowest joint that carries the whole body, as the hips do. The fit must have a pair.
std::uint32_t bodyJoint(const SkeletonFit& fit) {
    const JointPair* body = fit.pairs.data();
    for (const JointPair& pair : fit.pairs) {
        body = pair.carries && pair.above == body - fit.pairs.data() ? &pair : body;
    }
    return body->target;
}

rig::Bounds boundsBelow(const rig::Skeleton& skeleton, std::span<const Affine> world, std::size_t top) {
    rig::Bounds bounds;
    for (std::size_t joint = top, end = skeleton.subtreeEnd(top); joint < end; ++joint) {
        bounds.include(world[joint].position());
    }
    return bounds;
}

float lowestAlong(const rig::Bounds& bounds, glm::vec3 axis) {
    return std::min(glm::dot(bounds.min, axis), glm::dot(bounds.max, axis));
}

/// The turn that stands up a body which stays along another axis. One that swims or sleeps is tipped too, but it lies
/// on the ground, or else would not stand on it if it were turned.
std::optional<glm::quat> standingTurn(std::span<const Attitude> poses, float restLevel, float size) {
    glm::vec3 sumOfUps(0.0F);
    glm::vec3 sumOfFacings(0.0F);
    for (const Attitude& pose : poses) {
        sumOfUps += pose.up;
        sumOfFacings += pose.facing;
    }
    const glm::vec3 up = nearestAxis(sumOfUps);
    const auto isGrounded = [&](const Attitude& pose, glm::vec3 axis, float below, float above) {
        return std::ranges::any_of(std::array{0.0F, restLevel}, [&](float ground) {
            const float height = (lowestAlong(pose.bounds, axis) - ground) / size;
            return height > -below && height < above;
        });
    };
    const auto standsAlong = [&](const Attitude& pose) {
        return degreesApart(pose.up, up) < 40.0F && isGrounded(pose, up, 0.15F, 0.2F);
    };
    const auto isOffTheGround = [&](const Attitude& pose) { return !isGrounded(pose, upward, 0.04F, 0.2F); };
    if (up == upward || 3 * std::ranges::count_if(poses, standsAlong) <= 2 * std::ssize(poses) ||
        2 * std::ranges::count_if(poses, isOffTheGround) <= std::ssize(poses)) {
        return std::nullopt;
    }
    const glm::vec3 facing = nearestAxis(unitOr(across(sumOfFacings, up), {up.y, up.z, up.x}));
    return glm::conjugate(glm::quat_cast(glm::mat3(glm::cross(up, facing), up, facing)));
}

/// `toOurs` is the turn that the file's clips are played with now.
void adviseOnTurn(std::span<const Attitude> poses, const rig::Bounds& rest, glm::quat toOurs, project::Space space,
                  std::vector<SpaceAdvice>& advice) {
    const glm::vec3 sides = rest.max - rest.min;
    const std::optional<glm::quat> turn = standingTurn(poses, rest.min.y, std::max({sides.x, sides.y, sides.z}));
    if (!turn) {
        return;
    }
    const glm::quat toFile = glm::conjugate(*turn * toOurs);
    const project::Space mended{space.scale, axisAlong(nearestAxis(toFile * upward)),
                                axisAlong(nearestAxis(toFile * forward))};
    if (mended != space) {
        advice.push_back({SpaceAdvice::Kind::Orientation,
                          fmt::format("Its clips play {}: its file seems to have {} up.",
                                      (*turn * upward).y < -0.5F ? "upside down" : "tipped over", axisLabel(mended.up)),
                          "Stand it up", mended});
    }
}

/// Where there are no bones to measure, the places of the two files' nodes still tell their units apart.
void adviseOnUnit(const rig::Model& source, project::Space space, const SkeletonFit& fit, const rig::Model& target,
                  std::vector<SpaceAdvice>& advice) {
    const std::vector<glm::dmat4> from = restMatrices(source.skeleton);
    const std::vector<glm::dmat4> to = restMatrices(target.skeleton);
    const auto reachOf = [&](const JointPair& pair) { return glm::length(glm::dvec3(to[pair.target][3])); };
    const JointPair furthest = std::ranges::max(fit.pairs, {}, reachOf);
    const double ratio = reachOf(furthest) / glm::length(glm::dmat3(fit.world) * glm::dvec3(from[furthest.source][3]));
    for (const double factor : {0.001, 0.01, 0.0254, 100.0, 1000.0}) {
        if (std::abs(ratio / factor - 1.0) < 0.3) {
            space.scale *= factor;
            advice.push_back({SpaceAdvice::Kind::Size,
                              fmt::format("Its motion is {:.0f} times too {} for the model.",
                                          std::max(factor, 1.0 / factor), factor < 1.0 ? "large" : "small"),
                              fmt::format("Scale by {:g}", factor), space});
            return;
        }
    }
}

} // namespace

std::vector<SpaceAdvice> adviseOnBound(const rig::Model& source, const project::Space& space, const SkeletonFit& fit,
                                       std::span<const rig::Clip> clips, const HumanoidRig& target) {
    std::vector<SpaceAdvice> advice;
    if (fit.pairs.empty()) {
        return advice;
    }
    if (!fit.hasBonesToMeasure) {
        adviseOnUnit(source, space, fit, target.model, advice);
        return advice;
    }
    const rig::Skeleton& skeleton = target.model.skeleton;
    const Transform toOurs = project::toModelSpace(target.space);
    const std::uint32_t body = bodyJoint(fit);
    const std::vector<Affine> rest = worldMatrices(skeleton, restLocals(skeleton), toAffine(toOurs));
    std::vector<Attitude> poses;
    for (const Locals& locals : spreadPoses(skeleton, clips, posesJudged)) {
        const std::vector<Affine> world = worldMatrices(skeleton, locals, toAffine(toOurs));
        const glm::quat turn = orientationOf(world[body]) * glm::conjugate(orientationOf(rest[body]));
        poses.push_back({turn * upward, turn * forward, boundsBelow(skeleton, world, body)});
    }
    const glm::quat played = toOurs.rotation * orientationOf(toAffine(glm::mat4(fit.world)));
    adviseOnTurn(poses, boundsBelow(skeleton, rest, body), played, space, advice);
    return advice;
}

std::vector<SpaceAdvice> adviseOnRetargeted(const HumanoidRig& source) {
    const HumanoidRig seen = asSourceIsSeen(source);
    const Transform toOurs = project::toModelSpace(seen.space);
    const auto attitudeOf = [&](Locals locals) {
        const Figure figure(seen.model, seen.map, std::move(locals), toAffine(toOurs));
        return Attitude{figure.up(), figure.facing(figure.up()),
                        boundsBelow(seen.model.skeleton, figure.world, figure.joints[role::hips])};
    };
    std::vector<Attitude> poses;
    for (Locals& locals : spreadPoses(seen.model.skeleton, seen.model.clips, posesJudged)) {
        poses.push_back(attitudeOf(std::move(locals)));
    }
    // The rest pose of a take can hang anywhere, so it gives a size and no ground.
    const rig::Bounds rest = attitudeOf(restLocals(seen.model.skeleton)).bounds;
    std::vector<SpaceAdvice> advice;
    adviseOnTurn(poses, {glm::vec3(0.0F), rest.max - rest.min}, toOurs.rotation, source.space, advice);
    return advice;
}

double heldSize(const SkeletonFit& fit, std::span<const rig::Clip> clips, const rig::Skeleton& target) {
    if (fit.pairs.empty() || !fit.hasBonesToMeasure) {
        return 1.0;
    }
    const auto sizeIn = [&](const Locals& locals) {
        return sizeOf(glm::dmat4(toMat4(worldMatrices(target, locals)[bodyJoint(fit)])));
    };
    const double own = sizeIn(restLocals(target));
    std::vector<double> factors;
    for (const Locals& locals : spreadPoses(target, clips, posesJudged)) {
        factors.push_back(sizeIn(locals) / own);
    }
    const auto [least, most] = std::ranges::minmax(factors);
    return isFarOff(least) && most < 1.01 * least ? least : 1.0;
}

} // namespace sinew::author
