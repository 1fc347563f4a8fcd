#pragma once

#include <sinew/author/retarget/body.h>

namespace sinew::author {

/// A joint of the source, and the rotation that makes its turn into a turn of the target.
struct Driver {
    int joint = rig::absent;
    glm::quat correction{1.0F, 0.0F, 0.0F, 0.0F};
};

/// How one joint of the target is moved.
struct Link {
    int joint = rig::absent;
    int anchor = rig::absent; ///< The linked joint that it stays attached to, which need not be above it in the rig.
    Driver driver;
    Driver second; ///< Blended in by `share`, along a spine.
    float share = 0.0F;
};

/// A bone along a forearm, which takes a share of the wrist's twist.
struct TwistBone {
    int joint = rig::absent;
    float share = 0.0F;
};

/// The hips first, and each link after its anchor. One without a driver turns with its anchor.
std::vector<Link> linkBodies(const Body& source, const Body& target);

std::vector<TwistBone> forearmTwistBones(const Body& body, int side);

} // namespace sinew::author
