#include <sinew/io/fbx/key_curve.h>

#include <sinew/io/import/bezier.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

namespace sinew::io::fbx {
namespace {

namespace key_flag {
constexpr std::uint32_t stepped = 0x2;
constexpr std::uint32_t curved = 0x8;
constexpr std::uint32_t stepsAtOnce = 0x100; ///< For a stepped key: the segment holds the next key's value.
constexpr std::uint32_t tensionContinuityBias = 0x200;
constexpr std::uint32_t givenSlopes = 0x400;
constexpr std::uint32_t flatBesideEqual = 0x1000;
constexpr std::uint32_t ignoresSpacing = 0x2000;
constexpr std::uint32_t neverOvershoots = 0x4000;
constexpr std::uint32_t leavingWeighted = 0x1000000;
constexpr std::uint32_t arrivingWeighted = 0x2000000;
} // namespace key_flag

/// Seconds that a cycle takes to jump back to its start.
constexpr double seam = 1e-5;

/// Four for each set of attributes: two slopes, then two weights packed into the bits of the third.
std::vector<float> readAttributeData(const Document& document, const Object& curve) {
    constexpr std::int64_t firstVersionWithBits = 7200;
    const bool isSpeltAsBits = !document.isBinary() && document.version() >= firstVersionWithBits;
    std::vector<float> data;
    for (const double number : curve.child("KeyAttrDataFloat").array<double>()) {
        data.push_back(isSpeltAsBits ? std::bit_cast<float>(static_cast<std::uint32_t>(std::llround(number)))
                                     : static_cast<float>(number));
    }
    return data;
}

} // namespace

KeyCurve::KeyCurve(const Document& document, const Object& curve, double ticksPerSecond)
    : times_(curve.child("KeyTime").array<double>()) {
    const std::vector<double> values = curve.child("KeyValueFloat").array<double>();
    if (values.size() != times_.size() || !std::ranges::is_sorted(times_) ||
        std::ranges::any_of(times_, [](double time) { return std::isnan(time); })) {
        refuseDamaged("an animation curve has keys that are out of order, or lack a value");
    }
    keys_.resize(values.size());
    for (std::size_t key = 0; key < values.size(); ++key) {
        times_[key] /= ticksPerSecond;
        keys_[key].value = values[key];
    }
    readAttributes(document, curve);
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        const Key& key = keys_[index];
        if ((key.flags & (key_flag::curved | key_flag::stepped)) == key_flag::curved) {
            deriveSlopes(index);
        }
        hasSteps_ = hasSteps_ || (key.flags & key_flag::stepped) != 0;
    }
    for (std::size_t index = 1; index < keys_.size(); ++index) {
        const Key& from = keys_[index - 1];
        const bool bulges = (from.flags & key_flag::curved) != 0 && (from.leavingSlope != 0 || from.arrivingSlope != 0);
        isStill_ = isStill_ && !bulges && keys_[index].value == from.value;
    }
}

void KeyCurve::readAttributes(const Document& document, const Object& curve) {
    const std::vector<std::int64_t> flags = curve.child("KeyAttrFlags").array<std::int64_t>();
    const std::vector<std::int64_t> runLengths = curve.child("KeyAttrRefCount").array<std::int64_t>();
    const std::vector<float> data = readAttributeData(document, curve);
    auto key = keys_.begin();
    for (std::size_t run = 0; run < std::min({flags.size(), runLengths.size(), data.size() / 4}); ++run) {
        const auto weights = std::bit_cast<std::uint32_t>(data[run * 4 + 2]);
        const auto weightIn = [](std::uint32_t bits) { return std::min(static_cast<float>(bits) / 9999, 1.0F); };
        for (std::int64_t left = runLengths[run]; left > 0 && key != keys_.end(); --left, ++key) {
            key->flags = static_cast<std::uint32_t>(flags[run]);
            key->leavingSlope = data[run * 4];
            key->arrivingSlope = data[run * 4 + 1];
            if ((key->flags & key_flag::curved) != 0 && (key->flags & key_flag::tensionContinuityBias) != 0) {
                std::copy_n(&data[run * 4], 3, key->shape.begin());
                key->arrivingSlope = 0.0F;
                key->flags &= ~(key_flag::leavingWeighted | key_flag::arrivingWeighted);
            }
            if ((key->flags & key_flag::leavingWeighted) != 0) {
                key->leavingWeight = weightIn(weights & 0xFFFFU);
            }
            if ((key->flags & key_flag::arrivingWeighted) != 0) {
                key->arrivingWeight = weightIn(weights >> 16U);
            }
        }
    }
}

double KeyCurve::secant(std::size_t from, std::size_t to) const {
    return times_[to] > times_[from] ? (keys_[to].value - keys_[from].value) / (times_[to] - times_[from]) : 0.0;
}

void KeyCurve::deriveSlopes(std::size_t key) {
    Key& own = keys_[key];
    const std::size_t before = key == 0 ? key : key - 1;
    const std::size_t after = std::min(key + 1, keys_.size() - 1);
    float unused = 0.0F;
    float& arriving = key == 0 ? unused : keys_[before].arrivingSlope;
    if ((own.flags & key_flag::tensionContinuityBias) != 0) {
        // Kochanek and Bartels' spline. An end key has only one neighbour to average.
        const auto [tension, continuity, bias] = own.shape;
        const double share = (1.0 - tension) / (before < key && key < after ? 2 : 1);
        const double in = share * (1 + bias) * secant(before, key);
        const double out = share * (1 - bias) * secant(key, after);
        arriving = static_cast<float>(in + out - continuity * (in - out));
        own.leavingSlope = static_cast<float>(in + out + continuity * (in - out));
    } else if ((own.flags & key_flag::givenSlopes) == 0) {
        // In place of a slope, each side of such a key stores a bias towards its own neighbour.
        const bool isBiased = (own.flags & key_flag::ignoresSpacing) == 0;
        const bool followsCurve = key > 0 && (keys_[before].flags & key_flag::curved) != 0;
        const float arrivingBias = isBiased && followsCurve ? -arriving : 0.0F;
        const float leavingBias = isBiased && key < after ? own.leavingSlope : 0.0F;
        own.hasExtremeBias = std::max(std::abs(arrivingBias), std::abs(leavingBias)) > 501;
        arriving = static_cast<float>(automaticSlope(key, arrivingBias));
        own.leavingSlope = static_cast<float>(automaticSlope(key, leavingBias));
    }
}

double KeyCurve::automaticSlope(std::size_t key, double bias) const {
    const std::uint32_t flags = keys_[key].flags;
    const std::size_t before = key == 0 ? key : key - 1;
    const std::size_t after = std::min(key + 1, keys_.size() - 1);
    const double in = secant(before, key);
    const double out = secant(key, after);
    const bool isInner = times_[before] < times_[key] && times_[key] < times_[after];
    double slope = secant(before, after);
    if ((flags & key_flag::flatBesideEqual) != 0 && isInner && (in == 0.0 || out == 0.0)) {
        return 0.0;
    }
    if ((flags & key_flag::ignoresSpacing) == 0 && isInner) {
        slope = (slope + std::lerp(in, out, (times_[key] - times_[before]) / (times_[after] - times_[before]))) / 2;
        slope = std::lerp(slope, bias > 0 ? out : in, std::abs(bias) / 100);
    }
    if ((flags & key_flag::neverOvershoots) != 0) {
        const double steepest =
            std::min(std::abs(in) / keys_[before].arrivingWeight, std::abs(out) / keys_[key].leavingWeight);
        slope = in * out > 0.0 && slope * in > 0.0 ? std::copysign(std::fmin(std::abs(slope), steepest), slope) : 0.0;
    }
    return slope;
}

double KeyCurve::curvedAt(std::size_t key, double share) const {
    const Key& from = keys_[key];
    // Weights bend time too.
    const bool isWeighted = (from.flags & (key_flag::leavingWeighted | key_flag::arrivingWeighted)) != 0;
    const double t = isWeighted ? bezierParameter(from.leavingWeight, 1.0 - from.arrivingWeight, share) : share;
    const double span = times_[key + 1] - times_[key];
    const double to = keys_[key + 1].value;
    return bezier(from.value, from.value + span * from.leavingWeight * from.leavingSlope,
                  to - span * from.arrivingWeight * from.arrivingSlope, to, t);
}

void KeyCurve::extendOver(const Object& curve, double start, double stop) {
    const Record& before = curve.child("Pre-Extrapolation");
    const Record& after = curve.child("Post-Extrapolation");
    if (isStill_ || (before.children.empty() && after.children.empty())) {
        return;
    }
    KeyCurve own = *this;
    runOn(after, own, stop);
    if (times_.front() > start && !before.children.empty()) {
        own.reverse();
        reverse();
        runOn(before, own, -start);
        reverse();
    }
}

void KeyCurve::reverse() {
    std::ranges::reverse(times_);
    std::ranges::transform(times_, times_.begin(), std::negate());
    std::ranges::reverse(keys_);
    // A segment belongs to the key that it leaves, which is now its other one.
    for (std::size_t index = 0; index + 1 < keys_.size(); ++index) {
        Key& key = keys_[index];
        const Key& old = keys_[index + 1];
        key.flags = old.flags ^ key_flag::stepsAtOnce;
        key.leavingSlope = -old.arrivingSlope;
        key.arrivingSlope = -old.leavingSlope;
        key.leavingWeight = old.arrivingWeight;
        key.arrivingWeight = old.leavingWeight;
    }
}

void KeyCurve::runOn(const Record& rule, const KeyCurve& own, double stop) {
    constexpr double shortestCycle = 1e-3;
    const std::vector<Value>& type = rule.child("Type").values;
    const char kind = type.empty() || type.front().content.empty() ? 'C' : type.front().content.front();
    const double gap = stop - times_.back();
    const double period = own.times_.back() - own.times_.front();
    if (gap < seam || period < shortestCycle) {
        return;
    }
    if (kind == 'K') {
        const std::size_t last = keys_.size() - 1;
        const Key& before = keys_[last - 1];
        const double slope = (before.flags & key_flag::curved) != 0 ? before.arrivingSlope : secant(last - 1, last);
        const Key end{keys_[last].value + ((before.flags & key_flag::stepped) != 0 ? 0.0 : slope * gap)};
        keys_[last].flags = 0;
        keys_.push_back(end);
        times_.push_back(stop);
    } else if (kind == 'R' || kind == 'A' || kind == 'M') {
        const Record& stated = rule.child("Repetition");
        const double needed = std::floor((gap + seam) / period) + 1;
        repeat(own, kind, stated.values.empty() || stated.number() < 0 ? needed : std::fmin(stated.number(), needed));
    }
}

/// The kind is R to start again, A to go on from the value reached, and M to play back and forth.
void KeyCurve::repeat(KeyCurve cycle, char kind, double count) {
    limits::keys.check(count * static_cast<double>(cycle.keys_.size()));
    for (int done = 0; done < count; ++done) {
        if (kind == 'M') {
            cycle.reverse();
        }
        const double delay = times_.back() - cycle.times_.front();
        const double rise = kind == 'A' ? keys_.back().value - cycle.keys_.front().value : 0.0;
        const std::size_t first = keys_.size();
        keys_.back().flags = 0;
        for (std::size_t key = 0; key < cycle.keys_.size(); ++key) {
            keys_.push_back(cycle.keys_[key]);
            keys_.back().value += rise;
            times_.push_back(std::max(cycle.times_[key] + delay, times_.back()));
        }
        // At a jump, the file's own last key holds its time. Later ones give way to the next cycle.
        if (kind == 'R' && done == 0) {
            times_[first] = std::min(times_[first] + seam, times_[first + 1]);
        } else if (kind == 'R') {
            times_[first - 1] = std::max(times_[first - 1] - seam, times_[first - 2]);
        }
    }
}

bool KeyCurve::hasExtremeBias(double gap) const {
    for (std::size_t key = 1; key < keys_.size(); ++key) {
        if ((keys_[key - 1].hasExtremeBias || keys_[key].hasExtremeBias) && times_[key] - times_[key - 1] > gap) {
            return true;
        }
    }
    return false;
}

bool KeyCurve::jumpsBetween(double from, double to) const {
    if (!hasSteps_) {
        return false;
    }
    const std::ptrdiff_t next = std::ranges::upper_bound(times_, from) - times_.begin();
    return next > 0 && (keys_[next - 1].flags & key_flag::stepped) != 0 && at(from) != at(to);
}

double KeyCurve::at(double time) const {
    if (isStill_ || time < times_.front()) {
        return keys_.front().value;
    }
    const std::size_t index = std::ranges::upper_bound(times_, time) - times_.begin() - 1;
    const Key& key = keys_[index];
    if (index + 1 == keys_.size() || time == times_[index]) {
        return key.value;
    }
    if ((key.flags & key_flag::stepped) != 0) {
        return (key.flags & key_flag::stepsAtOnce) != 0 ? keys_[index + 1].value : key.value;
    }
    const double share = (time - times_[index]) / (times_[index + 1] - times_[index]);
    return (key.flags & key_flag::curved) != 0 ? curvedAt(index, share)
                                               : std::lerp(key.value, keys_[index + 1].value, share);
}

} // namespace sinew::io::fbx
