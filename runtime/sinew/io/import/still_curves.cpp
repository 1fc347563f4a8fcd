#include <sinew/io/import/still_curves.h>

#include <algorithm>

namespace sinew::io {
namespace {

bool holdsRest(const rig::Curve& curve, const Transform& rest) {
    const auto is = [&](std::initializer_list<float> value) { return std::ranges::equal(curve.values, value); };
    switch (curve.channel) {
    case rig::Channel::Translation:
        return is({rest.translation.x, rest.translation.y, rest.translation.z});
    case rig::Channel::Rotation:
        return is({rest.rotation.x, rest.rotation.y, rest.rotation.z, rest.rotation.w});
    case rig::Channel::Scale:
        return is({rest.scale.x, rest.scale.y, rest.scale.z});
    case rig::Channel::MorphWeights:
        break;
    }
    return false;
}

} // namespace

void dropStillCurves(rig::Clip& clip, const rig::Skeleton& skeleton) {
    for (rig::Curve& curve : clip.curves) {
        if (curve.times.back() > static_cast<float>(clip.duration)) {
            clip.duration = curve.times.back();
        }
        if (std::equal(curve.values.begin() + curve.width, curve.values.end(), curve.values.begin())) {
            curve.times = std::vector{curve.times.front()};
            curve.values = std::vector(curve.values.begin(), curve.values.begin() + curve.width);
        }
    }
    std::erase_if(clip.curves,
                  [&](const rig::Curve& curve) { return holdsRest(curve, skeleton.joints[curve.joint].rest); });
}

} // namespace sinew::io
