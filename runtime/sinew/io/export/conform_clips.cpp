#include <sinew/io/export/conform.h>

#include <sinew/author/library/clip_window.h>
#include <sinew/io/export/straighten.h>

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace sinew::io {
namespace {

bool isSpline(const rig::Curve& curve) {
    return curve.interpolation == rig::Interpolation::CubicSpline;
}

void appendKey(const rig::Curve& from, std::size_t key, float time, rig::Curve& to) {
    const auto floats = std::span(from.values).subspan(key * from.floatsPerKey(), from.floatsPerKey());
    to.times.push_back(time);
    to.values.insert(to.values.end(), floats.begin(), floats.end());
}

/// Of the keys at one time the last stays. The first, which the curve arrives at, moves to the float just before.
rig::Curve withRisingTimes(const rig::Curve& curve) {
    rig::Curve rising{curve.joint, curve.channel, curve.interpolation, curve.width};
    for (std::size_t first = 0; first < curve.times.size();) {
        const float time = curve.times[first];
        const std::size_t next = std::ranges::upper_bound(curve.times, time) - curve.times.begin();
        const float justBefore = std::nextafter(time, 0.0F);
        const bool hasRoom = time > 0.0F && (rising.times.empty() || rising.times.back() < justBefore);
        if (next - first > 1 && hasRoom) {
            appendKey(curve, first, justBefore, rising);
        }
        appendKey(curve, next - 1, time, rising);
        first = next;
    }
    return rising;
}

bool hasUnitKeys(const rig::Curve& rotation) {
    // The validator allows 0.00769.
    constexpr float tolerance = 0.005F;
    for (std::size_t key = 0; key < rotation.times.size(); ++key) {
        if (std::abs(glm::length(glm::make_vec4(rotation.keyValue(key).data())) - 1.0F) > tolerance) {
            return false;
        }
    }
    return true;
}

/// Each also takes the sign that is nearer to the key before, for players that do not look for the short way.
void normaliseKeys(rig::Curve& rotation) {
    glm::vec4 before(0.0F);
    for (std::size_t first = 0; first < rotation.values.size(); first += 4) {
        const glm::vec4 unit = glm::normalize(glm::make_vec4(&rotation.values[first]));
        before = glm::dot(unit, before) < 0.0F ? -unit : unit;
        std::copy_n(glm::value_ptr(before), 4, &rotation.values[first]);
    }
}

void holdUntil(rig::Curve& curve, float time) {
    const std::span<const float> last = curve.keyValue(curve.times.size() - 1);
    const std::vector<float> value(last.begin(), last.end());
    const std::size_t tangent = isSpline(curve) ? curve.width : 0;
    // A spline leaves its last key, and arrives at the new one, without a slope.
    curve.values.resize(curve.values.size() - tangent);
    curve.values.resize(curve.values.size() + 2 * tangent);
    curve.values.insert(curve.values.end(), value.begin(), value.end());
    curve.values.resize(curve.values.size() + tangent);
    curve.times.push_back(time);
}

void conformCurve(rig::Curve& curve, const rig::Clip& clip, Diagnostics& warnings) {
    if (curve.times.front() < 0.0F || curve.times.back() > static_cast<float>(clip.duration)) {
        curve = author::cutClip({.curves = {curve}}, {0.0, clip.duration}).curves.front();
    }
    if (curve.channel == rig::Channel::Rotation && isSpline(curve) && !hasUnitKeys(curve)) {
        curve = straightened(curve);
        addWarning(
            warnings, clipPlace(clip.name),
            "a rotation spline has keys that are not unit quaternions, so linear keys that follow it are written");
    }
    curve = withRisingTimes(curve);
    if (isSpline(curve) && curve.times.size() == 1) {
        curve = straightened(curve);
    }
    if (curve.channel == rig::Channel::Rotation && !isSpline(curve)) {
        normaliseKeys(curve);
    }
}

void conformClip(rig::Clip& clip, const rig::Model& model, Diagnostics& warnings) {
    const auto lacksItsMesh = [&](const rig::Curve& curve) {
        return curve.channel == rig::Channel::MorphWeights && model.instanceOn(curve.joint) == nullptr;
    };
    if (std::erase_if(clip.curves, lacksItsMesh) > 0) {
        addWarning(warnings, clipPlace(clip.name),
                   "its morph curves are left out: glTF holds them only together with their mesh");
    }
    if (clip.curves.empty()) {
        const glm::vec3 rest = model.skeleton.joints.front().rest.translation;
        clip.curves.push_back({.times = {0.0F}, .values = {rest.x, rest.y, rest.z}});
    }
    for (rig::Curve& curve : clip.curves) {
        conformCurve(curve, clip, warnings);
    }
    // An animation lasts until its last key.
    rig::Curve& longest =
        *std::ranges::max_element(clip.curves, {}, [](const rig::Curve& each) { return each.times.back(); });
    if (const auto end = static_cast<float>(clip.duration); longest.times.back() < end) {
        holdUntil(longest, end);
    }
}

} // namespace

void conformClips(rig::Model& model, Diagnostics& warnings) {
    for (rig::Clip& clip : model.clips) {
        conformClip(clip, model, warnings);
    }
}

} // namespace sinew::io
