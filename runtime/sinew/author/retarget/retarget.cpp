#include <sinew/author/retarget.h>

#include <sinew/author/humanoid/bone_name.h>
#include <sinew/author/humanoid/mirroring.h>
#include <sinew/author/retarget/curve_writer.h>
#include <sinew/author/retarget/flesh.h>
#include <sinew/author/retarget/footholds.h>
#include <sinew/author/retarget/ground.h>
#include <sinew/author/retarget/target_poser.h>
#include <sinew/core/result.h>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

/// The clip's own frames, and more of them if it has few: a pose between two retargeted keys is only near the source's.
std::vector<float> keyTimes(const rig::Clip& clip) {
    constexpr double leastRate = 23.0;
    constexpr double mostRate = 240.0;
    constexpr double mostIntervals = 500'000.0;
    if (!(clip.duration > 0.0)) {
        return {0.0F};
    }
    const double ownRate = clip.fps > 0.0 ? clip.fps * std::ceil(leastRate / clip.fps) : leastRate;
    const double rate = std::min({ownRate, mostRate, mostIntervals / clip.duration});
    std::vector<float> times(static_cast<std::size_t>(std::max(std::ceil(clip.duration * rate - 0.1), 1.0)) + 1);
    for (std::size_t key = 1; key < times.size(); ++key) {
        times[key] = static_cast<float>(key + 1 < times.size() ? static_cast<double>(key) / rate : clip.duration);
    }
    return times;
}

/// Each clip is posed twice: first to find what creeps and what sinks, and then with that mended.
class ClipRetargeter {
public:
    ClipRetargeter(const Body& source, const Body& target)
        : source_(source), target_(target), poser_(source, target), flesh_(target, poser_.links()),
          writer_(target, poser_.links()) {}

    std::vector<rig::Curve> curvesOf(const rig::Clip& clip) {
        const std::vector<float> times = keyTimes(clip);
        SourceSampler sampler(source_, clip);
        sampler.correctFeet(footCorrections(source_, sampler, clip.duration));
        const std::vector<float> ground = groundHeights(source_, sampler, times);

        Footholds footholds(source_, target_);
        std::vector<float> depths;
        for (std::size_t key = 0; key < times.size(); ++key) {
            const BodyPose& source = sampler.sample(times[key]);
            const BodyPose& pose = poser_.pose(source, ground[key], {});
            footholds.addKey(source, pose, poser_.wanted().soles);
            depths.push_back(flesh_.depth(pose, poser_.wanted()));
        }
        const std::array shifts{footholds.shifts(role::left, times), footholds.shifts(role::right, times)};
        const std::vector<float> lifts = smoothLifts(depths, times);
        for (std::size_t key = 0; key < times.size(); ++key) {
            const TargetPoser::Nudge nudge{{shifts[role::left][key], shifts[role::right][key]}, lifts[key]};
            writer_.addKey(poser_.pose(sampler.sample(times[key]), ground[key], nudge));
        }
        return writer_.takeCurves(times);
    }

private:
    const Body& source_;
    const Body& target_;
    TargetPoser poser_;
    Flesh flesh_;
    CurveWriter writer_;
};

bool isFinite(const rig::Curve& curve) {
    return std::ranges::all_of(curve.values, [](float value) { return std::isfinite(value); });
}

bool isAnimated(const rig::Curve& curve) {
    for (std::size_t key = 1; key < curve.times.size(); ++key) {
        if (!std::ranges::equal(curve.keyValue(key), curve.keyValue(0),
                                [](float a, float b) { return std::abs(a - b) < 1e-3F; })) {
            return true;
        }
    }
    return false;
}

/// The source's joints that are animated and move nothing of the target, but for controls and end markers.
std::vector<std::string> lostJoints(const Body& source, const Body& target) {
    std::vector<bool> isSettled = jointsInUse(source);
    for (int part = role::head + 1; part < role::count; ++part) {
        // A clavicle still moves the arm below it.
        const bool isClavicle = part == role::shoulder(role::left) || part == role::shoulder(role::right);
        if (source.figure.has(part) && !target.figure.has(part) && !isClavicle) {
            isSettled[source.figure.joints[part]] = false;
        }
    }
    for (std::size_t joint = 0; joint < isSettled.size(); ++joint) {
        const BoneName name = readBoneName(source.model.skeleton.joints[joint].name);
        isSettled[joint] = isSettled[joint] || name.isControl || name.isEnd;
    }
    std::vector<std::string> lost;
    for (const rig::Clip& clip : source.model.clips) {
        for (const rig::Curve& curve : clip.curves) {
            if (curve.channel != rig::Channel::MorphWeights && !isSettled[curve.joint] && isAnimated(curve)) {
                isSettled[curve.joint] = true;
                lost.push_back('"' + source.model.skeleton.joints[curve.joint].label + '"');
            }
        }
    }
    return lost;
}

void reportLostJoints(std::vector<std::string> lost, const std::string& place, Diagnostics& diagnostics) {
    constexpr std::size_t mostNamed = 8;
    if (lost.size() > mostNamed) {
        const std::size_t others = lost.size() - mostNamed;
        lost.resize(mostNamed);
        lost.back() += fmt::format(" and {} more", others);
    }
    if (!lost.empty()) {
        addWarning(diagnostics, place,
                   fmt::format("the motion of {} is left out, because no bone of the model has the same role; if one "
                               "should, correct the bone map",
                               fmt::join(lost, ", ")));
    }
}

} // namespace

HumanoidRig asSourceIsSeen(const HumanoidRig& source) {
    const HumanoidMap map = withSidesAsSeen(source.model, source.map);
    // A take can face any way, but one whose rest pose and motion both lie on their side has another up axis.
    const project::Space upright = uprightSpace(source.model, map, source.space);
    return {source.model, upright.up == source.space.up ? source.space : upright, map};
}

std::vector<rig::Clip> retargetClips(const HumanoidRig& source, const HumanoidRig& target, const std::string& place,
                                     Diagnostics& diagnostics) {
    const Body from(asSourceIsSeen(source));
    const Body to({target.model, target.space, withSidesAsSeen(target.model, target.map)});
    ClipRetargeter retargeter(from, to);

    std::vector<rig::Clip> clips;
    for (const rig::Clip& clip : source.model.clips) {
        clips.push_back(
            {clip.name, clip.alias, clip.duration, clip.fps, retargeter.curvesOf(clip), {}, {}, clip.firstFrame});
        if (!(from.legLength > 0.0F) || !std::ranges::all_of(clips.back().curves, isFinite)) {
            clips.back().curves.clear();
            addWarning(diagnostics, place,
                       fmt::format("\"{}\" stays at rest, because a leg or a joint above the hips has no size; check "
                                   "the bone map and the scales",
                                   clip.name));
        }
    }
    reportLostJoints(lostJoints(from, to), place, diagnostics);
    return clips;
}

} // namespace sinew::author
