#include <sinew/author/humanoid/stance.h>

#include <sinew/author/humanoid/bone_name.h>
#include <sinew/author/humanoid/geometry.h>

#include <algorithm>
#include <numeric>

namespace sinew::author {
namespace {

/// As where a file's zero pose lays every bone along its parent's axis. No shrug goes so far.
bool hasFoldedClavicles(const Figure& figure) {
    const glm::vec3 toTheLeft = figure.at(role::upperLeg(role::left)) - figure.at(role::upperLeg(role::right));
    return std::ranges::all_of(role::sides, [&](int side) {
        return figure.has(role::shoulder(side)) &&
               degreesApart(figure.at(role::upperArm(side)) - figure.at(role::shoulder(side)),
                            side == role::left ? toTheLeft : -toTheLeft) > 75.0F;
    });
}

/// The largest angle, in degrees, by which a part of a leg is out of line with the trunk. Folded clavicles add to it.
float slouch(const Figure& figure) {
    const glm::vec3 down = figure.between(role::upperLeg) - figure.at(role::head);
    float worst = 0.0F;
    for (const int side : role::sides) {
        for (const int bone : {role::upperLeg(side), role::lowerLeg(side)}) {
            worst = std::max(worst, degreesApart(figure.at(bone + 1) - figure.at(bone), down));
        }
    }
    return worst + (hasFoldedClavicles(figure) ? 90.0F : 0.0F);
}

/// Whether the rest pose points clearly along an axis other than `stated`, and so do most poses of the clips.
bool pointsElsewhere(glm::vec3 atRest, const std::vector<glm::vec3>& inClips, glm::vec3 stated) {
    const glm::vec3 axis = nearestAxis(atRest);
    const auto isAlong = [&](glm::vec3 direction) { return degreesApart(direction, axis) < 30.0F; };
    return axis != stated && isAlong(atRest) && 2 * std::ranges::count_if(inClips, isAlong) >= std::ssize(inClips);
}

} // namespace

project::Axis axisAlong(glm::vec3 unitAxis) {
    int axis = 0;
    while (project::direction(static_cast<project::Axis>(axis)) != unitAxis) {
        ++axis;
    }
    return static_cast<project::Axis>(axis);
}

std::string_view axisLabel(project::Axis axis) {
    constexpr std::array labels{"+X", "-X", "+Y", "-Y", "+Z", "-Z"};
    return labels[static_cast<int>(axis)];
}

Figure::Figure(const rig::Model& model, const HumanoidMap& map, Locals pose, const Affine& root)
    : joints(map.joints), locals(std::move(pose)), world(worldMatrices(model.skeleton, locals, root)) {}

float Figure::legLength() const {
    float sum = 0.0F;
    for (const int side : role::sides) {
        const glm::vec3 knee = at(role::lowerLeg(side));
        sum += glm::distance(at(role::upperLeg(side)), knee) + glm::distance(knee, at(role::foot(side)));
    }
    return sum / 2.0F;
}

glm::vec3 Figure::up() const {
    return unitOr(at(role::head) - between(role::foot), upward);
}

glm::vec3 Figure::facing(glm::vec3 up) const {
    const glm::vec3 toTheLeft = at(role::upperLeg(role::left)) - at(role::upperLeg(role::right));
    return unitOr(glm::cross(toTheLeft, up), swing(upward, up) * forward);
}

Figure standingFigure(const rig::Model& model, const HumanoidMap& map, const Affine& root) {
    constexpr float mostSlouch = 35.0F;
    Figure best(model, map, bindLocals(model), root);
    if (slouch(best) > mostSlouch) {
        for (Locals& pose : spreadPoses(model.skeleton, model.clips, 240)) {
            if (Figure figure(model, map, std::move(pose), root); slouch(figure) < slouch(best)) {
                best = std::move(figure);
            }
        }
    }
    return best;
}

project::Space uprightSpace(const rig::Model& model, const HumanoidMap& map, const project::Space& space) {
    const Figure rest(model, map, restLocals(model.skeleton));
    const glm::vec3 up = nearestAxis(rest.up());
    std::vector<glm::vec3> ups;
    std::vector<glm::vec3> facings;
    for (Locals& pose : spreadPoses(model.skeleton, model.clips, 24)) {
        const Figure figure(model, map, std::move(pose));
        ups.push_back(figure.up());
        facings.push_back(figure.facing(up));
    }
    const bool isTipped = pointsElsewhere(rest.up(), ups, project::direction(space.up));
    const bool isTurned =
        axisAlong(up) == space.up && pointsElsewhere(rest.facing(up), facings, project::direction(space.forward));
    if (!isTipped && !isTurned) {
        return space;
    }
    return {space.scale, axisAlong(up), axisAlong(nearestAxis(rest.facing(up)))};
}

namespace {

/// Where no name tells the feet: a creature is built standing on its file's ground plane. So another axis is up if
/// several limbs end on the plane across it, with the body on one side of that, and half sunk into ours.
project::Space spaceOnItsLimbEnds(const rig::Model& model, const project::Space& space, std::span<const int> limbEnds) {
    const std::vector<Affine> rest = model.skeleton.restMatrices();
    const auto rangeAlong = [&](glm::vec3 up) {
        std::vector<float> heights;
        for (std::size_t joint = 0; joint < rest.size(); ++joint) {
            if (model.skeleton.joints[joint].isBone) {
                heights.push_back(glm::dot(rest[joint].position(), up));
            }
        }
        return heights.empty() ? std::ranges::minmax_result<float>{} : std::ranges::minmax(heights);
    };
    const auto [sunk, risen] = rangeAlong(project::direction(space.up));
    for (int axis = 0; axis < 6 && -sunk > 0.25F * (risen - sunk); ++axis) {
        const glm::vec3 up = project::direction(static_cast<project::Axis>(axis));
        const auto range = rangeAlong(up);
        const auto isOnGround = [&](int end) { return glm::dot(rest[end].position(), up) < 0.1F * range.max; };
        if (range.max > 0.25F * (risen - sunk) && range.min > -0.03F * range.max &&
            std::ranges::count_if(limbEnds, isOnGround) >= 2) {
            return {space.scale, axisAlong(up), axisAlong(nearestAxis(swing(upward, up) * forward))};
        }
    }
    return space;
}

} // namespace

project::Space spaceOnItsFeet(const rig::Model& model, const project::Space& space) {
    const std::vector<rig::Joint>& joints = model.skeleton.joints;
    std::vector<int> childCounts(joints.size());
    std::vector<int> tops(joints.size()); // Of the unbranched limb that each joint is in.
    for (const rig::Joint& joint : joints) {
        if (joint.parent != rig::absent) {
            ++childCounts[joint.parent];
        }
    }
    std::vector<int> feet;
    std::vector<int> limbEnds;
    int head = rig::absent;
    for (int joint = 0; joint < std::ssize(joints); ++joint) {
        const int parent = joints[joint].parent;
        tops[joint] = parent != rig::absent && childCounts[parent] == 1 ? tops[parent] : joint;
        const BoneName name = readBoneName(joints[joint].name);
        if (name.noun == Noun::Foot && !name.isHelper && joint - tops[joint] >= 2) {
            feet.push_back(joint);
        }
        if (childCounts[joint] == 0 && joints[joint].isBone && joint - tops[joint] >= 2) {
            limbEnds.push_back(joint);
        }
        head = name.noun == Noun::Head && !name.isHelper && head == rig::absent ? joint : head;
    }
    if (feet.size() < 2) {
        return spaceOnItsLimbEnds(model, space, limbEnds);
    }
    const auto upOf = [&](const Locals& pose) {
        const std::vector<Affine> world = worldMatrices(model.skeleton, pose);
        glm::vec3 sum(0.0F);
        for (const int foot : feet) {
            sum += world[tops[foot]].position() - world[foot].position();
        }
        return unitOr(sum, project::direction(space.up));
    };
    std::vector<glm::vec3> ups;
    for (const Locals& pose : spreadPoses(model.skeleton, model.clips, 24)) {
        ups.push_back(upOf(pose));
    }
    // A running animal's legs are seldom under it, but they are on average.
    const glm::vec3 atRest = upOf(restLocals(model.skeleton));
    const glm::vec3 inMotion = unitOr(std::accumulate(ups.begin(), ups.end(), glm::vec3(0.0F)), atRest);
    const glm::vec3 up = nearestAxis(atRest);
    if (axisAlong(up) == space.up || std::max(degreesApart(atRest, up), degreesApart(inMotion, up)) > 35.0F) {
        return space;
    }
    const std::vector<Affine> rest = model.skeleton.restMatrices();
    const glm::vec3 ahead =
        head == rig::absent ? glm::vec3(0.0F) : rest[head].position() - rest[tops[feet.front()]].position();
    return {space.scale, axisAlong(up),
            axisAlong(nearestAxis(unitOr(ahead - up * glm::dot(ahead, up), swing(upward, up) * forward)))};
}

} // namespace sinew::author
