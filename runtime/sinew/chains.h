#pragma once

#include <sinew/handles.h>
#include <sinew/transform.h>

namespace sinew {

enum class ChainType : std::uint8_t { TwoBone, LookAt };

/// Where a chain takes a point or a rotation from. A node is a joint of the same character.
enum class ChainSource : std::uint32_t { None, World, Node };

struct ChainPoint {
    glm::dvec3 value{0.0}; ///< Metres: in the world, or along the node's own axes.
    JointHandle node;
    ChainSource source = ChainSource::None;

    static ChainPoint at(glm::dvec3 world) { return {world, {}, ChainSource::World}; }
    static ChainPoint following(JointHandle node, glm::dvec3 offset = glm::dvec3(0.0)) {
        return {offset, node, ChainSource::Node};
    }
    friend bool operator==(const ChainPoint&, const ChainPoint&) = default;
};

struct ChainRotation {
    glm::quat value{1.0F, 0.0F, 0.0F, 0.0F}; ///< In the world, or relative to the node.
    JointHandle node;
    ChainSource source = ChainSource::None;

    static ChainRotation of(glm::quat world) { return {world, {}, ChainSource::World}; }
    static ChainRotation following(JointHandle node, glm::quat offset = {1.0F, 0.0F, 0.0F, 0.0F}) {
        return {offset, node, ChainSource::Node};
    }
    friend bool operator==(const ChainRotation&, const ChainRotation&) = default;
};

/// A joint above a look-at's bone that takes part of its turn.
struct ChainSpread {
    JointHandle joint;
    float share = 0.0F; ///< 0 to 1 of the whole turn.

    friend bool operator==(const ChainSpread&, const ChainSpread&) = default;
};

/// One inverse-kinematics chain. Character::finish solves it.
struct Chain {
    ChainType type = ChainType::TwoBone;
    bool enabled = true;
    std::uint16_t reserved = 0; ///< Leave it 0: it stands where padding would, so that chains compare as bytes.
    JointHandle bone;           ///< A limb's tip, or the bone that looks.
    ChainPoint target;
    float weight = 1.0F; ///< 0 to 1. A state can set another.

    // A two-bone chain.

    float softness = 0.0F;       ///< 0 to 1: the last share of its length, over which it eases into full reach.
    ChainPoint pole;             ///< The middle joint points at it. Without one it keeps the clip's plane.
    ChainRotation rotation;      ///< The tip's. Without one it keeps its orientation in the world.
    float rotationWeight = 1.0F; ///< 0 to 1. It multiplies the weight.
    /// The joints that bend. Each is by default the parent of the one before; name them to pass over twist bones.
    JointHandle middle;
    JointHandle root;
    SocketHandle anchor;      ///< With one, the live sockets take the place of `target`, `pole` and `rotation`.
    float anchorTime = 0.05F; ///< The halflife, in seconds, of a change of socket.
    float anchorPin = 0.0F;   ///< 0 to 1: from the animated offset onto the socket itself.

    // A look-at.

    glm::vec3 axis{0.0F, 0.0F, -1.0F}; ///< The bone's own forward.
    float limit = 80.0F;               ///< Degrees, 0 to 180, that it may turn from the clip's pose.
    std::array<ChainSpread, 4> spread{};

    friend bool operator==(const Chain&, const Chain&) = default;
};

/// What the last `finish` did with a chain. All is 0 for one that it did not solve.
struct ChainStatus {
    float error = 0.0F;          ///< How far it missed: metres for a limb, degrees for a look-at.
    float weight = 0.0F;         ///< After the states have had their say.
    float anchorDistance = 0.0F; ///< Metres by which anchoring moved the tip,
    float anchorAngle = 0.0F;    ///< and degrees by which it turned it.
};

/// What a state, a clip event or the game does to a prop.
struct PropChange {
    enum class Showing : std::uint32_t { Unchanged, Shown, Hidden };

    Showing showing = Showing::Unchanged;
    JointHandle bone;                           ///< Its new parent. False leaves it where it is.
    glm::vec3 position{0.0F};                   ///< Metres along that bone's axes.
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F}; ///< Relative to that bone.

    friend bool operator==(const PropChange&, const PropChange&) = default;
};

} // namespace sinew
