#pragma once

#include <sinew/chains.h>

#include <optional>
#include <string>
#include <vector>

/// What a project hangs on its skeleton: chains, sockets, props and spring bones. An offset on a bone is in metres
/// along that bone's axes, as the bone is scaled at rest.
namespace sinew::project {

struct NamedShare {
    std::string name;
    double share = 0.0; ///< 0 to 1.

    friend bool operator==(const NamedShare&, const NamedShare&) = default;
};

/// An entry of `ik`.
struct ChainEntry {
    std::string name;
    Chain values; ///< With no handles: those are named below.
    std::string bone;
    std::string targetNode;
    std::string poleNode;
    std::string rotationNode;
    std::string anchor;
    std::vector<std::string> skip; ///< Twist bones, which do not count as the two above the tip.
    std::vector<NamedShare> spread;

    friend bool operator==(const ChainEntry&, const ChainEntry&) = default;
};

struct Offset {
    glm::vec3 position{0.0F};
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};

    friend bool operator==(const Offset&, const Offset&) = default;
};

struct SocketPoint {
    std::string name;
    std::string node; ///< What it follows in place of its set's bone, such as an empty node of a prop.
    Offset offset;
};

struct SocketSet {
    std::string name;
    std::string bone;
    std::string prop; ///< It shows only while this set is live.
    std::vector<SocketPoint> points;
};

struct AnchorSpan {
    double from = 0.0; ///< Seconds into the clip.
    double to = 0.0;
    std::string socket; ///< Empty for none.
    double pin = 0.0;
};

/// An entry of a clip's `anchors`.
struct ClipAnchors {
    std::string clip;
    std::string bone;
    std::string donor; ///< Empty for the project's.
    std::vector<AnchorSpan> spans;
};

/// An entry of a state's `meta.props`, named after its prop, or of a prop's `on`, named after its clip event.
struct PropRule {
    std::string name;
    std::optional<bool> visible;
    std::string bone; ///< Empty leaves it where it is.
    Offset offset;

    friend bool operator==(const PropRule&, const PropRule&) = default;
};

struct Prop {
    std::string name;
    /// Its nodes are added to the model below `bone`, under a joint with the prop's name. Else it is `node`.
    std::string file;
    std::string node; ///< Empty for the one with the prop's name.
    std::string bone;
    Offset offset;
    double scale = 1.0; ///< Metres for each of its file's units.
    bool visible = true;
    std::vector<PropRule> onEvents;

    friend bool operator==(const Prop&, const Prop&) = default;
};

/// A capsule, or a sphere if its ends are one.
struct Collider {
    std::string name;
    std::string bone;
    glm::vec3 position{0.0F};
    glm::vec3 end{0.0F};
    double radius = 0.1;
};

/// A bone and all below it.
struct SpringBones {
    std::string name;
    std::string bone;
    double stiffness = 80.0;   ///< Per second squared: its pull back to the animated pose.
    double damping = 6.0;      ///< Per second.
    glm::vec3 gravity{0.0F};   ///< Metres per second squared, in the world.
    double limit = 60.0;       ///< Degrees that each bone can swing from its animated direction.
    double radius = 0.02;      ///< Metres that each bone's end keeps from colliders.
    std::optional<double> tip; ///< The length of the last bones. By default that of the bone before.
    std::optional<std::vector<std::string>> colliders; ///< By default all.
};

struct Rigging {
    std::vector<ChainEntry> chains;
    std::vector<SocketSet> socketSets;
    std::string liveSockets;  ///< Empty for the first set.
    std::string donorSockets; ///< For the clips that name none. Empty for whichever is live.
    std::vector<ClipAnchors> anchors;
    std::vector<Prop> props;
    std::vector<SpringBones> springs;
    std::vector<Collider> colliders;
};

} // namespace sinew::project
