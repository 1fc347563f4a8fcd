#pragma once

#include <sinew/chains.h>
#include <sinew/layers/layer_set.h>

namespace sinew::ik {

using layers::none;

/// A place and an orientation, with no scale.
struct Frame {
    glm::vec3 position{0.0F};
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};
};

struct NamedChain {
    std::string name;
    Chain chain;
};

struct Socket {
    std::uint32_t joint = none; ///< `none` if the set lacks it.
    Frame offset;
};

struct SocketSet {
    std::string name;
    std::vector<Socket> sockets; ///< For each of Rig::socketNames.
};

struct Span {
    double from = 0.0; ///< Seconds.
    double to = 0.0;
    std::uint32_t socket = none;
    float pin = 0.0F;
};

/// What one clip says about one hand.
struct ClipAnchors {
    std::uint32_t joint = 0;
    std::uint32_t donor = none; ///< `none` for the live set.
    std::vector<Span> spans;
};

struct Prop {
    std::string name;
    std::uint32_t joint = 0;
    PropChange usual;
    std::vector<std::uint32_t> sets; ///< Unless it is empty, it shows only while one of these is live.
};

struct PropRule {
    std::uint32_t cause = 0; ///< A state, or a ClipEvent::nameId.
    std::uint32_t prop = 0;
    PropChange change;
};

struct ChainWeight {
    std::uint32_t chain = 0;
    float weight = 0.0F;
};

struct Collider {
    std::uint32_t joint = 0;
    std::array<glm::vec3, 2> ends; ///< In the joint's space.
    float radius = 0.0F;           ///< Metres.
};

struct SpringJoint {
    std::uint32_t joint = 0;
    std::uint32_t parent = none; ///< Into Rig::springJoints: the nearest above it.
    std::uint32_t child = none;  ///< The joint at its end. `none` for the last of a strand.
    glm::vec3 end{0.0F};         ///< Of such a last one, in its own space.
};

struct Spring {
    chart::Range joints; ///< Into Rig::springJoints, parents first.
    float stiffness = 0.0F;
    float damping = 0.0F;
    glm::vec3 gravity{0.0F};
    float limitCosine = -1.0F;
    float limitSine = 0.0F;
    float radius = 0.0F;
    std::vector<std::uint32_t> colliders;
};

/// A project's rigging with every name resolved. Immutable.
struct Rig {
    static constexpr std::size_t maxProjectChains = 56;

    // For each joint.
    std::vector<std::uint32_t> subtreeEnds;
    std::vector<glm::vec3> unitsPerMetre; ///< Along its own axes, at rest. Negative along a mirrored one.

    std::vector<NamedChain> chains;
    std::vector<std::vector<ChainWeight>> weightsOfAnimation; ///< Empty if no state sets any.
    std::vector<std::string> socketNames;
    std::vector<SocketSet> sets;
    std::uint32_t firstLiveSet = none;
    std::uint32_t usualDonor = none;
    std::vector<std::vector<ClipAnchors>> anchorsOfClip; ///< Empty if no clip has any.
    std::vector<Prop> props;
    std::vector<PropRule> stateRules; ///< In document order.
    std::vector<PropRule> eventRules;
    std::vector<Spring> springs;
    std::vector<SpringJoint> springJoints;
    std::vector<Collider> colliders;

    bool isEmpty() const { return chains.empty() && props.empty() && springs.empty(); }
    /// A joint is within its own subtree.
    bool isWithin(std::uint32_t joint, std::uint32_t top) const { return joint >= top && joint < subtreeEnds[top]; }
    /// Null if either is `none`, or the set lacks it.
    const Socket* socket(std::uint32_t set, std::uint32_t name) const {
        const bool exists = set < sets.size() && name < socketNames.size() && sets[set].sockets[name].joint != none;
        return exists ? &sets[set].sockets[name] : nullptr;
    }
};

} // namespace sinew::ik
