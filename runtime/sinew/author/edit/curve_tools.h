#pragma once

#include <sinew/author/edit/euler.h>
#include <sinew/rig/clip.h>

#include <functional>

namespace sinew::author {

/// Seconds. Keys this close are at one time: a float cannot tell them apart late in a long take.
constexpr double sameTime = 2e-4;

/// A time that is all but on a whole frame becomes that frame's, so that a stepped key shows on it.
double ontoFrame(double time, double fps);

std::vector<float> valueOf(const rig::Curve& curve, double time, rig::Side side = rig::Side::After);
bool isConstant(const rig::Curve& curve);
/// A linear curve of the same channel, without keys.
rig::Curve emptyLike(const rig::Curve& curve);
void appendKey(rig::Curve& curve, double time, std::span<const float> value);

using ValueAt = std::function<std::vector<float>(double time, rig::Side side)>;

/// Adds to a linear curve, whose last key is at `from`, as many keys before `to` as it needs to follow `valueAt`.
void appendBetween(rig::Curve& curve, double from, double to, const ValueAt& valueAt);
/// Adds a key at each of the times, in any order, and two where the value jumps.
void appendSamples(rig::Curve& curve, std::vector<float> times, const ValueAt& valueAt);
/// The times at which samples of the curve, joined by lines, follow it.
std::vector<float> shapeTimes(const rig::Curve& curve);

/// A Gaussian blur of evenly spaced samples, `width` numbers each. `sigma` is in samples. The ends stay where they are,
/// and a straight line stays one.
std::vector<double> blurred(const std::vector<double>& samples, std::size_t width, double sigma);

} // namespace sinew::author
