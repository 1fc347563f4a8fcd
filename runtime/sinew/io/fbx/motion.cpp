#include <sinew/io/fbx/motion.h>

namespace sinew::io::fbx {
namespace {

double weightAt(const Layer& layer, double time) {
    return layer.isBase ? 1.0 : glm::clamp(layer.weight.at(time).x / 100, 0.0, 1.0);
}

glm::dvec3 mixLayer(const Layer& layer, glm::dvec3 below, glm::dvec3 value, double weight) {
    return layer.isAdditive ? below + weight * value : glm::mix(below, value, weight);
}

glm::dvec3 signedPower(glm::dvec3 base, double exponent) {
    return glm::sign(base) * glm::pow(glm::abs(base), glm::dvec3(exponent));
}

} // namespace

glm::dquat eulerRotation(glm::dvec3 degrees, int order) {
    constexpr std::array<std::string_view, 6> orders{"XYZ", "XZY", "YZX", "YXZ", "ZXY", "ZYX"};
    glm::dquat rotation(1.0, 0.0, 0.0, 0.0);
    for (const char letter : orders.at(order >= 0 && order < std::ssize(orders) ? order : 0)) {
        const int axis = letter - 'X';
        if (degrees[axis] != 0.0) {
            rotation = glm::angleAxis(glm::radians(degrees[axis]), glm::dmat3(1.0)[axis]) * rotation;
        }
    }
    return rotation;
}

glm::dvec3 Track::at(double time) const {
    glm::dvec3 value = defaults;
    for (int axis = 0; axis < 3; ++axis) {
        if (!curves[axis].times().empty()) {
            value[axis] = curves[axis].at(time);
        }
    }
    return value;
}

std::vector<const KeyCurve*> Motion::curves() const {
    std::vector<const KeyCurve*> changing;
    for (const auto& [layer, track] : tracks_) {
        changing.insert(changing.end(),
                        {&track.curves[0], &track.curves[1], &track.curves[2], &layer->weight.curves[0]});
    }
    std::erase_if(changing, [](const KeyCurve* curve) { return curve->isStill(); });
    return changing;
}

glm::dvec3 Motion::mixed(double time, bool isScale) const {
    glm::dvec3 value = still_;
    for (const auto& [layer, track] : tracks_) {
        const double weight = weightAt(*layer, time);
        if (isScale && layer->multipliesScales && !layer->isBase) {
            value = signedPower(value, layer->isAdditive ? 1.0 : 1.0 - weight) * signedPower(track.at(time), weight);
        } else {
            value = mixLayer(*layer, value, track.at(time), weight);
        }
    }
    return value;
}

glm::dquat Motion::rotationAt(double time, int order) const {
    glm::dvec3 degrees = still_;
    glm::dquat rotation = eulerRotation(degrees, order);
    for (const auto& [layer, track] : tracks_) {
        const double weight = weightAt(*layer, time);
        const glm::dvec3 value = track.at(time);
        degrees = mixLayer(*layer, degrees, value, weight);
        if (layer->isBase || !layer->composesRotations) {
            rotation = eulerRotation(degrees, order);
        } else {
            const glm::dquat turn = eulerRotation(value, order);
            rotation = glm::slerp(rotation, layer->isAdditive ? rotation * turn : turn, weight);
        }
    }
    return rotation;
}

} // namespace sinew::io::fbx
