#include <sinew/io/fbx/baker.h>

#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>

#include <algorithm>

namespace sinew::io::fbx {
namespace {

/// Seconds: far less than a frame, and more than the rounding of a key's time.
constexpr double instant = 1e-5;

struct SampleTime {
    enum class Role { Key, BesideKey, BetweenKeys };

    double inFile = 0.0;
    float inClip = 0.0F; ///< The value just before a step shares its key's.
    Role role = Role::Key;
};

std::vector<double> keyTimes(const Take& take, const std::vector<const KeyCurve*>& sources) {
    std::vector<double> times{take.start()};
    const std::vector<double>* previous = nullptr;
    for (const KeyCurve* curve : sources) {
        if (previous == nullptr || *previous != curve->times()) {
            std::ranges::copy_if(curve->times(), std::back_inserter(times),
                                 [&](double time) { return time > take.start() && time < take.stop(); });
        }
        previous = &curve->times();
    }
    if (!sources.empty()) {
        times.push_back(take.stop());
    }
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

std::vector<SampleTime> sampleTimes(const Take& take, const std::vector<const KeyCurve*>& sources) {
    const auto jumps = [&](double from, double to) {
        return std::ranges::any_of(sources, [&](const KeyCurve* curve) { return curve->jumpsBetween(from, to); });
    };
    const auto inClip = [&](double time) { return static_cast<float>(time - take.start()); };
    const std::vector<double> keys = keyTimes(take, sources);
    std::vector<SampleTime> times{{keys.front(), 0.0F}};
    for (std::size_t key = 1; key < keys.size(); ++key) {
        const double from = keys[key - 1];
        const double to = keys[key];
        const bool hasRoom = to - from > 4 * instant;
        if (hasRoom && jumps(from, from + instant)) {
            times.push_back({from + instant, inClip(from + instant), SampleTime::Role::BesideKey});
        }
        // Keys a frame apart are baked already. Their Euler angles can flip, and must not be followed.
        const auto frames = static_cast<int>(std::round((to - from) * take.fps()));
        for (int frame = 1; frame < frames; ++frame) {
            const double time = std::lerp(from, to, static_cast<double>(frame) / frames);
            times.push_back({time, inClip(time), SampleTime::Role::BetweenKeys});
        }
        if (hasRoom && jumps(to - instant, to)) {
            times.push_back({to - instant, inClip(to), SampleTime::Role::BesideKey});
        }
        times.push_back({to, inClip(to)});
    }
    return times;
}

/// Whether the keys between `first` and `last` lie on the line from one to the other.
bool isStraight(const rig::Curve& curve, std::size_t first, std::size_t last) {
    constexpr float tolerance = 1e-5F;
    rig::Curve line{curve.joint, curve.channel, rig::Interpolation::Linear, curve.width};
    for (const std::size_t end : {first, last}) {
        line.times.push_back(curve.times[end]);
        std::ranges::copy(curve.keyValue(end), std::back_inserter(line.values));
    }
    const float size = std::abs(std::ranges::max(line.values, {}, [](float value) { return std::abs(value); }));
    std::vector<float> onLine(curve.width);
    for (std::size_t key = first + 1; key < last; ++key) {
        rig::evaluate(line, curve.times[key], onLine);
        if (!std::ranges::equal(onLine, curve.keyValue(key),
                                [&](float a, float b) { return std::abs(a - b) <= tolerance * size; })) {
            return false;
        }
    }
    return true;
}

void keepKeys(rig::Curve& curve, const std::vector<std::size_t>& keys) {
    rig::Curve kept{curve.joint, curve.channel, curve.interpolation, curve.width};
    for (const std::size_t key : keys) {
        kept.times.push_back(curve.times[key]);
        std::ranges::copy(curve.keyValue(key), std::back_inserter(kept.values));
    }
    curve = std::move(kept);
}

void dropNeedlessKeys(rig::Curve& curve, const std::vector<SampleTime>& times) {
    std::vector<std::size_t> kept{0};
    for (std::size_t key = 1; key < times.size(); ++key) {
        if (times[key].role != SampleTime::Role::BetweenKeys) {
            const std::size_t first = kept.back();
            const bool skipsBetween = key == first + 1 || isStraight(curve, first, key);
            for (std::size_t next = skipsBetween ? key : first + 1; next <= key; ++next) {
                kept.push_back(next);
            }
        }
    }
    keepKeys(curve, kept);
}

/// A curve that only holds and jumps needs no pairs of keys.
void preferSteps(rig::Curve& curve) {
    std::vector<std::size_t> kept{0};
    for (std::size_t key = 1; key < curve.times.size(); ++key) {
        const bool changes = !std::ranges::equal(curve.keyValue(key - 1), curve.keyValue(key));
        if (changes && curve.times[key] - curve.times[key - 1] > 2 * instant) {
            return;
        }
        if (changes) {
            kept.push_back(key);
        }
    }
    curve.interpolation = rig::Interpolation::Step;
    keepKeys(curve, kept);
}

} // namespace

void Baker::admit(const Take& take, std::size_t tracks) {
    keys_ += (take.stop() - take.start()) * take.fps() * static_cast<double>(tracks);
    limits::keys.check(keys_);
}

void Baker::bake(const Take& take, const std::vector<const KeyCurve*>& sources, const Sampler& sample,
                 std::vector<rig::Curve> curves, rig::Clip& clip) {
    std::size_t width = 0;
    for (const rig::Curve& curve : curves) {
        width += curve.width;
    }
    const std::vector<SampleTime> times = sampleTimes(take, sources);
    std::vector<float> values(width);
    for (const SampleTime& time : times) {
        sample(time.inFile, values);
        auto value = values.begin();
        for (rig::Curve& curve : curves) {
            curve.times.push_back(time.inClip);
            curve.values.insert(curve.values.end(), value, value + curve.width);
            value += curve.width;
        }
    }
    for (rig::Curve& curve : curves) {
        dropNeedlessKeys(curve, times);
        preferSteps(curve);
        clip.curves.push_back(std::move(curve));
    }
}

} // namespace sinew::io::fbx
