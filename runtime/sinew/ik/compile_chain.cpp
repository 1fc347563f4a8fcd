#include <sinew/character.h>
#include <sinew/ik/chain_checks.h>
#include <sinew/ik/compiling.h>

namespace sinew::ik {
namespace {

/// The two joints above the tip that are not skipped.
void findLimb(const project::ChainEntry& entry, const Rig& rig, const Finder& find, Chain& chain) {
    std::vector<std::uint32_t> skipped;
    for (const std::string& name : entry.skip) {
        const std::uint32_t joint = skipped.emplace_back(find.joint(name));
        if (joint != none && (joint == chain.bone.index || !rig.isWithin(chain.bone.index, joint))) {
            find.error(fmt::format(R"("{}" is not above "{}", so it cannot be skipped)", name, entry.bone));
        }
    }
    const std::vector<rig::Joint>& joints = find.skeleton.joints;
    for (std::int32_t above = joints[chain.bone.index].parent; above != rig::absent && !chain.root;
         above = joints[above].parent) {
        if (std::ranges::count(skipped, static_cast<std::uint32_t>(above)) == 0) {
            (chain.middle ? chain.root : chain.middle) = {static_cast<std::uint32_t>(above)};
        }
    }
    if (!chain.root) {
        find.error(fmt::format(
            R"(the chain is too short: it bends the two joints above "{}", which has {}. Name the hand or foot as its "bone")",
            entry.bone, chain.middle ? "only one" : "none"));
        return;
    }
    const std::vector<Affine> rest = find.skeleton.restMatrices();
    const auto placeOf = [&](JointHandle joint) { return rest[joint.index].position(); };
    for (const auto& [from, to] : {std::pair(chain.root, chain.middle), {chain.middle, chain.bone}}) {
        if (placeOf(from) == placeOf(to)) {
            addWarning(
                find.diagnostics, find.place,
                fmt::format(
                    R"("{}" has no length at rest, so the chain cannot bend. If it is a twist bone, list it in "skip")",
                    joints[from.index].label));
        }
    }
}

void findSpread(const project::ChainEntry& entry, const Rig& rig, const Finder& find, Chain& chain) {
    double sum = 0.0;
    for (std::size_t index = 0; index < std::min(entry.spread.size(), chain.spread.size()); ++index) {
        const std::uint32_t joint = find.joint(entry.spread[index].name);
        if (joint != none && (joint == chain.bone.index || !rig.isWithin(chain.bone.index, joint))) {
            find.error(fmt::format(R"("{}" is not above "{}", so the turn cannot spread to it)",
                                   entry.spread[index].name, entry.bone));
        }
        chain.spread[index] = {{joint}, static_cast<float>(entry.spread[index].share)};
        sum += entry.spread[index].share;
    }
    if (entry.spread.size() > chain.spread.size() || sum > 1.0 + 1e-6) {
        find.error(fmt::format(R"("spread" can have at most {} bones, whose shares add up to 1 at most)",
                               chain.spread.size()));
    }
}

void findAnchor(const project::ChainEntry& entry, const Rig& rig, const Finder& find, Chain& chain) {
    chain.anchor = {find.among(rig.socketNames, entry.anchor, "socket")};
    for (std::uint32_t set = 0; set < rig.sets.size() && chain.anchor && chain.root; ++set) {
        if (const Socket* socket = rig.socket(set, chain.anchor.index);
            socket != nullptr && rig.isWithin(socket->joint, chain.root.index)) {
            addWarning(
                find.diagnostics, find.place,
                fmt::format(
                    R"(the socket "{}" of "{}" moves with this chain, so the hand cannot reach it. Anchor the other hand)",
                    entry.anchor, rig.sets[set].name));
        }
    }
    if (hasOwnGoal(entry.values)) {
        addWarning(
            find.diagnostics, find.place,
            R"(an anchored chain has no use for "target", "pole" or "rotation"; set "anchor" to "" to use them)");
    }
}

} // namespace

std::uint32_t Finder::joint(const std::string& name) const {
    const std::vector<std::size_t> found = skeleton.findAll(name);
    if (found.empty()) {
        error(name.empty() ? R"("bone" is missing: name one of the model's)"
                           : fmt::format(R"(the model has no bone "{}"{})", name, suggestion(name, skeleton.labels())));
    }
    return found.empty() ? none : static_cast<std::uint32_t>(found.front());
}

std::optional<Chain> compileChain(const project::ChainEntry& entry, const Rig& rig, const rig::Skeleton& skeleton,
                                  const std::string& place, Diagnostics& diagnostics) {
    Diagnostics found;
    const Finder find{skeleton, place, found};
    Chain chain = entry.values;
    if (entry.name.empty() || entry.name.size() > Character::maxChainNameBytes ||
        entry.name.find('\0') != std::string::npos) {
        find.error(fmt::format("a chain's name must have 1 to {} bytes", Character::maxChainNameBytes));
    }
    chain.bone = {find.joint(entry.bone)};
    const auto follow = [&](auto& value, const std::string& node) {
        value.node = {value.source == ChainSource::Node ? find.joint(node) : none};
    };
    follow(chain.target, entry.targetNode);
    follow(chain.pole, entry.poleNode);
    follow(chain.rotation, entry.rotationNode);
    if (chain.bone) {
        (chain.type == ChainType::TwoBone ? findLimb : findSpread)(entry, rig, find, chain);
    }
    if (!entry.anchor.empty() && chain.type == ChainType::TwoBone) {
        findAnchor(entry, rig, find, chain);
    } else if (chain.bone && chain.target.node && chain.target.value == glm::dvec3(0.0) &&
               rig.isWithin(chain.target.node.index, chain.bone.index)) {
        addWarning(found, place,
                   fmt::format(R"(its target, "{}", moves with "{}" itself. Follow a node outside the chain)",
                               entry.targetNode, entry.bone));
    }
    std::vector<std::int32_t> parents(skeleton.joints.size());
    std::ranges::transform(skeleton.joints, parents.begin(), &rig::Joint::parent);
    const std::optional<Chain> sound = hasErrors(found) ? std::nullopt : soundChain(chain, rig, parents);
    if (!sound && !hasErrors(found)) {
        find.error(R"(its numbers must be finite, and its "axis" and "rotation" not zero)");
    }
    diagnostics.insert(diagnostics.end(), found.begin(), found.end());
    return sound;
}

} // namespace sinew::ik
