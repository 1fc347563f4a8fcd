#pragma once

#include <sinew/io/fbx/key_curve.h>

#include <glm/gtc/quaternion.hpp>

#include <array>

namespace sinew::io::fbx {

/// Degrees about X, Y and Z, applied in one of FBX's rotation orders: 0 is X first, then Y, then Z.
glm::dquat eulerRotation(glm::dvec3 degrees, int order);

/// The curves that one layer has for one property: a vector's three, or a number's one.
struct Track {
    std::array<KeyCurve, 3> curves;
    glm::dvec3 defaults{0.0}; ///< For the components without a curve.

    glm::dvec3 at(double time) const;
};

struct Layer {
    bool isBase = false;
    bool isAdditive = false;
    bool composesRotations = true; ///< Else it mixes Euler angles.
    bool multipliesScales = true;
    Track weight; ///< Percent.
};

/// A property over the time of a take, with its layers mixed.
class Motion {
public:
    explicit Motion(glm::dvec3 still = {}) : still_(still) {}
    void addTrack(const Layer& layer, Track track) { tracks_.emplace_back(&layer, std::move(track)); }

    bool isKeyed() const { return !tracks_.empty(); }
    /// Those that change.
    std::vector<const KeyCurve*> curves() const;

    glm::dvec3 at(double time) const { return mixed(time, false); }
    glm::dvec3 scaleAt(double time) const { return mixed(time, true); }
    glm::dquat rotationAt(double time, int order) const;

private:
    glm::dvec3 mixed(double time, bool isScale) const;

    glm::dvec3 still_;
    std::vector<std::pair<const Layer*, Track>> tracks_;
};

} // namespace sinew::io::fbx
