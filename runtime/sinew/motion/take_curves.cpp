#include <sinew/motion/take.h>

#include <sinew/ik/turns.h>

namespace sinew::motion {

rig::Clip cutCurves(const rig::Clip& clip, Window window) {
    constexpr double splineStep = 1.0 / 120.0;
    constexpr double mostPieces = 1e5;
    rig::Clip cut{.name = clip.name, .duration = window.end - window.start, .fps = clip.fps};
    for (const rig::Curve& curve : clip.curves) {
        const bool isSpline = curve.interpolation == rig::Interpolation::CubicSpline;
        std::vector<double> times{window.start};
        if (rig::changes(curve) || isSpline) {
            std::ranges::copy_if(curve.times, std::back_inserter(times),
                                 [&](float time) { return time > window.start && time < window.end; });
            const double step = std::max(splineStep, cut.duration / mostPieces);
            for (double count = 1.0; isSpline && count * step < cut.duration; ++count) {
                times.push_back(window.start + count * step);
            }
            times.push_back(window.end);
            std::ranges::sort(times);
        }
        rig::Curve& own = cut.curves.emplace_back(rig::Curve{
            curve.joint, curve.channel, isSpline ? rig::Interpolation::Linear : curve.interpolation, curve.width});
        for (const double time : times) {
            own.times.push_back(static_cast<float>(time - window.start));
            own.values.resize(own.values.size() + curve.width);
            rig::evaluate(curve, time, std::span(own.values).last(curve.width));
        }
    }
    return cut;
}

void foldIntoHips(const Body& body, rig::Clip& clip) {
    const rig::Skeleton& skeleton = body.model->skeleton;
    const auto isAbove = [&](const rig::Curve& curve) {
        return curve.joint < body.hips && body.hips < skeleton.subtreeEnd(curve.joint) &&
               curve.channel <= rig::Channel::Rotation;
    };
    const auto carries = [&](const rig::Curve& curve) {
        return isAbove(curve) || (curve.joint == body.hips && curve.channel <= rig::Channel::Rotation);
    };
    if (std::ranges::none_of(clip.curves, isAbove)) {
        return;
    }
    rig::Clip whole;
    std::vector<float> times;
    for (const rig::Curve& curve : clip.curves) {
        if (curve.joint <= body.hips) {
            whole.curves.push_back(curve);
            times.insert(times.end(), curve.times.begin(), carries(curve) ? curve.times.end() : curve.times.begin());
        }
    }
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    std::erase_if(clip.curves, carries);
    rig::Curve places{body.hips, rig::Channel::Translation, rig::Interpolation::Linear, 3, times};
    rig::Curve turns{body.hips, rig::Channel::Rotation, rig::Interpolation::Linear, 4, times};
    for (const float time : times) {
        const glm::mat4 parent = toMat4(body.jointAt(clip, skeleton.joints[body.hips].parent, time));
        const auto [place, turn, scale] = decompose(
            toAffine(glm::inverse(parent) * toMat4(body.jointAt(whole, static_cast<std::int32_t>(body.hips), time))));
        const bool isSound = std::isfinite(place.x + place.y + place.z + turn.w);
        const Transform& local = isSound ? Transform{place, turn} : skeleton.joints[body.hips].rest;
        places.values.insert(places.values.end(), {local.translation.x, local.translation.y, local.translation.z});
        turns.values.insert(turns.values.end(),
                            {local.rotation.x, local.rotation.y, local.rotation.z, local.rotation.w});
    }
    clip.curves.push_back(std::move(places));
    clip.curves.push_back(std::move(turns));
}

void closeSeams(rig::Clip& clip) {
    for (rig::Curve& curve : clip.curves) {
        const std::size_t last = curve.times.size() - 1;
        if (last == 0 || curve.interpolation != rig::Interpolation::Linear || curve.times[last] <= 0.0F) {
            continue;
        }
        const auto valueAt = [&](std::size_t key) {
            return std::span(curve.values).subspan(key * curve.width, curve.width);
        };
        const auto turnOf = [](std::span<const float> value) {
            return glm::quat(value[3], value[0], value[1], value[2]);
        };
        const std::vector<float> end(valueAt(last).begin(), valueAt(last).end());
        for (std::size_t key = 1; key <= last; ++key) {
            const float share = curve.times[key] / curve.times[last];
            const std::span<float> value = valueAt(key);
            if (curve.channel == rig::Channel::Rotation) {
                const glm::quat turn =
                    ik::partOf(turnOf(valueAt(0)) * glm::conjugate(turnOf(end)), share) * turnOf(value);
                std::ranges::copy(std::array{turn.x, turn.y, turn.z, turn.w}, value.begin());
                continue;
            }
            for (std::size_t part = 0; part < curve.width; ++part) {
                value[part] += share * (valueAt(0)[part] - end[part]);
            }
        }
    }
}

} // namespace sinew::motion
