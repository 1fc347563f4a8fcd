#include <sinew/author/edit/tools.h>

#include <sinew/author/edit/curve_tools.h>
#include <sinew/core/suggestion.h>

#include <fmt/format.h>

#include <set>

namespace sinew::author {
namespace {

rig::Curve smoothedCurve(const rig::Curve& curve, std::span<const float> times, double sigma) {
    const bool isRotation = curve.channel == rig::Channel::Rotation;
    std::vector<double> samples;
    std::vector<float> before;
    for (const float time : times) {
        std::vector<float> value = valueOf(curve, time);
        if (isRotation && !before.empty() && glm::dot(asRotation(before), asRotation(value)) < 0.0) {
            value = asFloats(-asRotation(value));
        }
        samples.insert(samples.end(), value.begin(), value.end());
        before = std::move(value);
    }
    samples = blurred(samples, curve.width, sigma);
    rig::Curve smoothed = emptyLike(curve);
    for (std::size_t frame = 0; frame < times.size(); ++frame) {
        const std::span<const double> sample = std::span(samples).subspan(frame * curve.width, curve.width);
        const std::vector<float> value(sample.begin(), sample.end());
        appendKey(smoothed, times[frame], isRotation ? asFloats(glm::normalize(asRotation(value))) : value);
    }
    return smoothed;
}

} // namespace

Result<Motion> applyTool(const Motion& motion, const project::Smooth& smooth, const EditRig& rig) {
    std::set<std::size_t> joints;
    for (const std::string& name : smooth.joints) {
        const std::vector<std::size_t> found = rig.findJoints(name);
        if (found.empty()) {
            return failure("", fmt::format(R"(the model has no bone "{}"{})", name,
                                           suggestion(name, rig.model->skeleton.labels())));
        }
        joints.insert(found.begin(), found.end());
    }
    // A wobble that lasts three sigmas keeps a ninth of its size.
    const double sigma = smooth.seconds * motion.fps / 3.0;
    const std::vector<float> times = motion.frameTimes(0.0, motion.duration);
    Motion result = motion;
    for (const auto& [id, curve] : motion.curves) {
        const bool isChosen = joints.empty() || joints.contains(id.joint);
        if (isChosen && curve->interpolation != rig::Interpolation::Step && !isConstant(*curve)) {
            result.put(smoothedCurve(*curve, times, sigma));
        }
    }
    return result;
}

} // namespace sinew::author
