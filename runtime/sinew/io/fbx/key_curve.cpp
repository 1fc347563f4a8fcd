#include <sinew/io/fbx/key_curve.h>

#include <sinew/io/import/refusal.h>

#include <algorithm>
#include <bit>
#include <cmath>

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
constexpr std::uint32_t velocities = 0x30000000;
} // namespace key_flag

double bezier(double from, double leaving, double arriving, double to, double t) {
    const double rest = 1.0 - t;
    return rest * rest * (rest * from + 3 * t * leaving) + t * t * (3 * rest * arriving + t * to);
}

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
    if (values.size() != times_.size() || !std::ranges::is_sorted(times_)) {
        refuseDamaged("an animation curve has keys that are out of order, or lack a value");
    }
    keys_.resize(values.size());
    for (std::size_t key = 0; key < values.size(); ++key) {
        times_[key] /= ticksPerSecond;
        keys_[key].value = values[key];
    }
    readAttributes(document, curve);
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        Key& key = keys_[index];
        const bool isCurved = (key.flags & (key_flag::curved | key_flag::stepped)) == key_flag::curved;
        key.isSpecial = isCurved && (key.flags & (key_flag::velocities | key_flag::tensionContinuityBias)) != 0;
        if (isCurved && (key.flags & key_flag::givenSlopes) == 0) {
            // In place of a slope, such a key stores a bias.
            key.isSpecial =
                key.isSpecial || key.leavingSlope != 0.0F || (index > 0 && keys_[index - 1].arrivingSlope != 0.0F);
            key.leavingSlope = static_cast<float>(automaticSlope(index));
            if (index > 0) {
                keys_[index - 1].arrivingSlope = key.leavingSlope;
            }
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
            if ((key->flags & key_flag::leavingWeighted) != 0) {
                key->leavingWeight = weightIn(weights & 0xFFFFU);
            }
            if ((key->flags & key_flag::arrivingWeighted) != 0) {
                key->arrivingWeight = weightIn(weights >> 16U);
            }
        }
    }
}

double KeyCurve::automaticSlope(std::size_t key) const {
    const std::uint32_t flags = keys_[key].flags;
    const std::size_t before = key == 0 ? key : key - 1;
    const std::size_t after = std::min(key + 1, keys_.size() - 1);
    const auto secant = [&](std::size_t from, std::size_t to) {
        return times_[to] > times_[from] ? (keys_[to].value - keys_[from].value) / (times_[to] - times_[from]) : 0.0;
    };
    const double in = secant(before, key);
    const double out = secant(key, after);
    const bool isInner = times_[before] < times_[key] && times_[key] < times_[after];
    double slope = secant(before, after);
    if ((flags & key_flag::flatBesideEqual) != 0 && isInner && (in == 0.0 || out == 0.0)) {
        return 0.0;
    }
    if ((flags & key_flag::ignoresSpacing) == 0 && isInner) {
        slope = (slope + std::lerp(in, out, (times_[key] - times_[before]) / (times_[after] - times_[before]))) / 2;
    }
    if ((flags & key_flag::neverOvershoots) != 0) {
        const double steepest =
            std::min(std::abs(in) / keys_[before].arrivingWeight, std::abs(out) / keys_[key].leavingWeight);
        slope = in * out > 0.0 ? std::copysign(std::fmin(std::abs(slope), steepest), slope) : 0.0;
    }
    return slope;
}

double KeyCurve::curvedAt(std::size_t key, double share) const {
    const Key& from = keys_[key];
    double t = share;
    if ((from.flags & (key_flag::leavingWeighted | key_flag::arrivingWeighted)) != 0) {
        // Weights bend time too, so the curve's parameter is found by halving.
        t = 0.5;
        for (int halving = 2; halving < 32; ++halving) {
            const bool isEarly = bezier(0.0, from.leavingWeight, 1.0 - from.arrivingWeight, 1.0, t) < share;
            t += std::ldexp(isEarly ? 1.0 : -1.0, -halving);
        }
    }
    const double span = times_[key + 1] - times_[key];
    const double to = keys_[key + 1].value;
    return bezier(from.value, from.value + span * from.leavingWeight * from.leavingSlope,
                  to - span * from.arrivingWeight * from.arrivingSlope, to, t);
}

bool KeyCurve::hasSpecialTangents(double gap) const {
    for (std::size_t key = 1; key < keys_.size() && !isStill_; ++key) {
        if ((keys_[key - 1].isSpecial || keys_[key].isSpecial) && times_[key] - times_[key - 1] > gap) {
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
