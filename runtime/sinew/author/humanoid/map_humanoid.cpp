#include <sinew/author/humanoid.h>

#include <sinew/author/humanoid/find_roles.h>
#include <sinew/author/humanoid/geometry.h>
#include <sinew/core/result.h>
#include <sinew/core/suggestion.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::author {
namespace {

/// The trunk lies across the legs, and the forelimbs reach down beside them to the same ground.
bool isOnAllFours(const BoneTree& tree, const HumanoidMap& map) {
    const auto both = [&](int (*roleOf)(int)) {
        return (tree.at(map.joints[roleOf(role::left)]) + tree.at(map.joints[roleOf(role::right)])) / 2.0F;
    };
    const glm::vec3 leg = both(role::foot) - both(role::upperLeg);
    const glm::vec3 trunk = both(role::upperArm) - both(role::upperLeg);
    const glm::vec3 arm = both(role::lowerArm) - both(role::upperArm);
    return std::abs(degreesApart(trunk, leg) - 90.0F) < 35.0F && degreesApart(arm, leg) < 50.0F &&
           glm::length(arm) > 0.25F * glm::length(leg);
}

/// Whether role `index` has a bone that an earlier role has too, or one above the bone that it should hang from.
bool isOutOfOrder(const BoneTree& tree, const HumanoidMap& map, int index) {
    const int joint = map.joints[index];
    const int above = role::mappedParent(map, index);
    return joint != rig::absent && (std::count(map.joints.begin(), map.joints.begin() + index, joint) > 0 ||
                                    (above != rig::absent && tree.contains(joint, map.joints[above])));
}

HumanoidMap findRoles(const BoneTree& tree) {
    HumanoidMap map{std::vector<std::int32_t>(role::count, rig::absent)};
    findLimbsByName(tree, map);
    findLimbsByShape(tree, map);
    findTrunk(tree, map);
    const bool isQuadruped = map.missingRoles().empty() && isOnAllFours(tree, map);
    for (const int side : role::sides) {
        if (isQuadruped) {
            std::fill_n(&map.joints[role::shoulder(side)], role::perSide, rig::absent);
        }
        findFingers(tree, side, map);
    }
    for (int index = 0; index < role::count; ++index) {
        if (isOutOfOrder(tree, map, index)) {
            map.joints[index] = rig::absent;
        }
    }
    return map;
}

Result<int> roleNamed(const std::string& key) {
    std::vector<std::string> keys;
    for (const Role& role : humanoidRoles()) {
        keys.emplace_back(role.key);
    }
    const auto found = std::ranges::find(keys, key);
    if (found == keys.end()) {
        return failure({}, fmt::format("there is no humanoid role \"{}\"{}", key, suggestion(key, keys)));
    }
    return static_cast<int>(found - keys.begin());
}

Result<int> jointNamed(const rig::Skeleton& skeleton, const std::string& name, const std::string& key) {
    std::vector<std::size_t> found = skeleton.findAll(name);
    if (found.size() > 1) {
        std::erase_if(found, [&](std::size_t joint) { return !skeleton.joints[joint].isBone; });
        if (found.size() != 1) {
            return failure({}, fmt::format(R"(several joints are called "{}"; give {} a label, such as "{}")", name,
                                           key, skeleton.joints[skeleton.findAll(name).front()].label));
        }
    }
    if (found.empty() && !name.empty()) {
        return failure({},
                       fmt::format("there is no bone \"{}\" for {}{}", name, key, suggestion(name, skeleton.labels())));
    }
    return found.empty() ? rig::absent : static_cast<int>(found.front());
}

/// The role whose bone cannot go with that of role `index`, if there is one.
int clashingRole(const BoneTree& tree, const HumanoidMap& map, int index) {
    const int joint = map.joints[index];
    for (int other = 0; other < role::count && joint != rig::absent; ++other) {
        const auto [upper, lower] = std::minmax(index, other);
        int above = role::parent(lower);
        while (above > upper) {
            above = role::parent(above);
        }
        if (other != index &&
            (map.joints[other] == joint || (above == upper && tree.contains(map.joints[lower], map.joints[upper])))) {
            return other;
        }
    }
    return rig::absent;
}

std::string describeClash(const rig::Skeleton& skeleton, const HumanoidMap& map, int index, int other) {
    const std::string& bone = skeleton.joints[map.joints[index]].label;
    const std::string_view key = humanoidRoles()[index].key;
    const std::string_view otherKey = humanoidRoles()[other].key;
    if (map.joints[other] == map.joints[index]) {
        return fmt::format("\"{}\" cannot be both {} and {}; give one of them another bone", bone, key, otherKey);
    }
    return fmt::format(R"("{}" cannot be {}, because it is {} "{}", which is {}; change one of them)", bone, key,
                       other < index ? "above" : "below", skeleton.joints[map.joints[other]].label, otherKey);
}

} // namespace

HumanoidMap mapHumanoid(const rig::Model& model, const project::BoneMap& corrections, const std::string& place,
                        Diagnostics& diagnostics) {
    const BoneTree tree(model);
    HumanoidMap found = findRoles(tree);
    HumanoidMap map = found;
    std::vector<int> corrected;
    for (const auto& [key, name] : corrections) {
        const Result<int> index = roleNamed(key);
        const Result<int> joint = index ? jointNamed(model.skeleton, name, key) : index;
        if (!joint) {
            addError(diagnostics, place, joint.error().message);
            continue;
        }
        map.joints[*index] = *joint;
        corrected.push_back(*index);
    }
    for (const int index : corrected) {
        for (int other = clashingRole(tree, map, index); other != rig::absent; other = clashingRole(tree, map, index)) {
            // A guess gives way to a correction, unless the body cannot do without it.
            const bool givesWay = std::ranges::count(corrected, other) == 0 &&
                                  (map.joints[other] == map.joints[index] || !humanoidRoles()[other].isRequired);
            if (!givesWay) {
                addError(diagnostics, place, describeClash(model.skeleton, map, index, other));
                return found;
            }
            map.joints[other] = rig::absent;
        }
    }
    return map;
}

} // namespace sinew::author
