#include <sinew/author/retarget/links.h>

#include <sinew/author/humanoid/geometry.h>

#include <algorithm>

namespace sinew::author {
namespace {

/// A run of bones up the trunk, with how far along it the middle of each lies: 0 for the first and 1 for the last.
struct Column {
    std::vector<int> joints;
    std::vector<float> places;
};

int chestOf(const Body& body) {
    return body.figure.has(role::chest) ? role::chest : role::spine;
}

/// From role `base` through role `first`, if the body has it, and every bone above that to role `top`.
Column columnOf(const Body& body, int base, int first, int top) {
    const Figure& figure = body.figure;
    Column column{{figure.joints[base]}, {0.0F}};
    if (figure.has(first) && first != top) {
        column.joints.push_back(figure.joints[first]);
        if (isWithin(body.model.skeleton, figure.joints[top], figure.joints[first])) {
            const std::vector<int> path = pathDown(body.model.skeleton, figure.joints[first], figure.joints[top]);
            column.joints.insert(column.joints.end(), path.begin(), path.end() - 1);
        }
    }
    column.joints.push_back(figure.joints[top]);

    float length = 0.0F;
    for (std::size_t bone = 1; bone + 1 < column.joints.size(); ++bone) {
        const float own = glm::distance(figure.world[column.joints[bone]].position(),
                                        figure.world[column.joints[bone + 1]].position());
        column.places.push_back(length + own / 2.0F);
        length += own;
    }
    for (float& place : column.places) {
        place = length > 0.0F ? place / length : 0.0F;
    }
    column.places.push_back(1.0F);
    return column;
}

/// Each of the target's bones takes the source's bend at the same share of the way up.
void linkColumn(const Column& source, const Column& target, glm::quat correction, std::vector<Link>& links) {
    for (std::size_t bone = 1; bone < target.joints.size(); ++bone) {
        const float place = target.places[bone];
        const auto above = static_cast<std::size_t>(
            std::upper_bound(source.places.begin() + 1, source.places.end() - 1, place) - source.places.begin());
        const float gap = source.places[above] - source.places[above - 1];
        links.push_back({.joint = target.joints[bone],
                         .anchor = target.joints[bone - 1],
                         .driver = {source.joints[above - 1], correction},
                         .second = {source.joints[above], correction},
                         .share = gap > 0.0F ? (place - source.places[above - 1]) / gap : 1.0F});
    }
}

} // namespace

std::vector<Link> linkBodies(const Body& source, const Body& target) {
    const auto driverOf = [&](int part) {
        return Driver{source.figure.joints[part], source.frames[part] * glm::conjugate(target.frames[part])};
    };
    const Driver hips = driverOf(role::hips);
    std::vector<Link> links{{.joint = target.figure.joints[role::hips], .driver = hips}};
    linkColumn(columnOf(source, role::hips, role::spine, chestOf(source)),
               columnOf(target, role::hips, role::spine, chestOf(target)), hips.correction, links);
    linkColumn(columnOf(source, chestOf(source), role::neck, role::head),
               columnOf(target, chestOf(target), role::neck, role::head), hips.correction, links);

    const HumanoidMap map{target.figure.joints};
    for (int part = role::head + 1; part < role::count; ++part) {
        if (target.figure.has(part)) {
            links.push_back({map.joints[part], map.joints[role::mappedParent(map, part)], driverOf(part)});
        }
    }
    for (const int side : role::sides) {
        for (const TwistBone& bone : forearmTwistBones(target, side)) {
            links.push_back({bone.joint, map.joints[role::lowerArm(side)]});
        }
    }
    // A corrected map can give a role to a bone that also lies along the spine or a forearm.
    std::vector<bool> isLinked(target.figure.world.size());
    std::vector<Link> distinct;
    for (const Link& link : links) {
        if (!isLinked[link.joint]) {
            isLinked[link.joint] = true;
            distinct.push_back(link);
        }
    }
    return distinct;
}

std::vector<TwistBone> forearmTwistBones(const Body& body, int side) {
    const Figure& figure = body.figure;
    const rig::Skeleton& skeleton = body.model.skeleton;
    std::vector<TwistBone> bones;
    if (!figure.has(role::hand(side))) {
        return bones;
    }
    const int forearm = figure.joints[role::lowerArm(side)];
    const glm::vec3 elbow = figure.at(role::lowerArm(side));
    const glm::vec3 line = figure.at(role::hand(side)) - elbow;
    for (int joint = forearm + 1, end = static_cast<int>(skeleton.subtreeEnd(forearm)); joint < end; ++joint) {
        const glm::vec3 offset = figure.world[joint].position() - elbow;
        const float share = glm::dot(offset, line) / glm::dot(line, line);
        if (skeleton.joints[joint].isBone && !isWithin(skeleton, joint, figure.joints[role::hand(side)]) &&
            share > 0.1F && share < 1.05F && glm::distance(offset, share * line) < 0.03F * glm::length(line)) {
            bones.push_back({joint, share});
        }
    }
    return bones;
}

} // namespace sinew::author
