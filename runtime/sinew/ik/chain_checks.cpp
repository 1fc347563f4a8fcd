#include <sinew/ik/chain_checks.h>

#include <sinew/rig/soundness.h>

namespace sinew::ik {
namespace {

bool isSoundSource(ChainSource source, JointHandle node, const Rig& rig) {
    return source == ChainSource::Node ? node.index < rig.subtreeEnds.size() : source <= ChainSource::World;
}

bool isSoundPoint(const ChainPoint& point, const Rig& rig) {
    return std::isfinite(point.value.x + point.value.y + point.value.z) && isSoundSource(point.source, point.node, rig);
}

} // namespace

std::optional<Chain> soundChain(Chain chain, const Rig& rig, std::span<const std::int32_t> parents) {
    const auto isAbove = [&](JointHandle joint, JointHandle below) {
        return joint.index < below.index && rig.isWithin(below.index, joint.index);
    };
    const auto parentOf = [&](JointHandle joint) {
        return JointHandle{joint.index < parents.size() ? static_cast<std::uint32_t>(parents[joint.index]) : none};
    };
    bool isSound = chain.type <= ChainType::LookAt && chain.bone.index < parents.size() &&
                   isSoundPoint(chain.target, rig) && isSoundPoint(chain.pole, rig) &&
                   isSoundSource(chain.rotation.source, chain.rotation.node, rig) &&
                   std::isnormal(glm::length(chain.rotation.value)) && std::isnormal(glm::length(chain.axis)) &&
                   (!chain.anchor || chain.anchor.index < rig.socketNames.size());
    const auto clamp = [&](float& number, float most) {
        isSound = isSound && std::isfinite(number);
        number = std::clamp(number, 0.0F, most);
    };
    for (float* share : {&chain.weight, &chain.rotationWeight, &chain.softness, &chain.anchorPin}) {
        clamp(*share, 1.0F);
    }
    clamp(chain.anchorTime, 1000.0F);
    clamp(chain.limit, 180.0F);
    for (auto& [joint, share] : chain.spread) {
        clamp(share, 1.0F);
        isSound = isSound && (!joint || isAbove(joint, chain.bone));
    }
    if (chain.type == ChainType::TwoBone) {
        chain.middle = chain.middle ? chain.middle : parentOf(chain.bone);
        chain.root = chain.root ? chain.root : parentOf(chain.middle);
        isSound = isSound && isAbove(chain.middle, chain.bone) && isAbove(chain.root, chain.middle);
    }
    // Normalising twice can change the last bit, and setting a chain to itself should change nothing.
    if (std::abs(glm::length(chain.rotation.value) - 1.0F) > 1e-6F) {
        chain.rotation.value = glm::normalize(chain.rotation.value);
    }
    std::ranges::sort(chain.spread, {}, [](const ChainSpread& each) { return each.joint.index; });
    chain.reserved = 0;
    return isSound ? std::optional(chain) : std::nullopt;
}

std::optional<PropChange> soundChange(PropChange change, const Prop& prop, const Rig& rig) {
    if (change.showing > PropChange::Showing::Hidden || !rig::isFinite(change.position) ||
        !std::isnormal(glm::length(change.rotation)) ||
        (change.bone && (change.bone.index >= rig.subtreeEnds.size() || rig.isWithin(change.bone.index, prop.joint)))) {
        return std::nullopt;
    }
    change.rotation = glm::normalize(change.rotation);
    return change;
}

bool hasOwnGoal(const Chain& chain) {
    return chain.target.source != ChainSource::None ||
           (chain.type == ChainType::TwoBone &&
            (chain.rotation.source != ChainSource::None || chain.pole.source != ChainSource::None));
}

std::uint32_t topOf(const Chain& chain) {
    return chain.type == ChainType::TwoBone ? chain.root.index
                                            : std::min(chain.bone.index, chain.spread.front().joint.index);
}

} // namespace sinew::ik
