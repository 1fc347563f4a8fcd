#pragma once

#include <sinew/rig/marks.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace sinew::rig {

enum class Channel : std::uint8_t { Translation, Rotation, Scale, MorphWeights };
enum class Interpolation : std::uint8_t { Step, Linear, CubicSpline };

/// The keys of one channel of one joint, as glTF defines them. The first and last key hold outside their range.
struct Curve {
    std::uint32_t joint = 0;
    Channel channel = Channel::Translation;
    Interpolation interpolation = Interpolation::Linear;
    std::uint32_t width = 3;   ///< Floats a value: 3, 4 for a rotation (x, y, z, w), or the mesh's morph target count.
    std::vector<float> times;  ///< Seconds; at least one, never decreasing.
    std::vector<float> values; ///< A value a key; for a cubic spline the in-tangent, the value and the out-tangent.

    std::size_t floatsPerKey() const { return interpolation == Interpolation::CubicSpline ? width * 3 : width; }
    std::span<const float> keyValue(std::size_t key) const;
};

/// Which value to take at a time where a curve jumps.
enum class Side { Before, After };

/// Writes the curve's exact value, `width` floats. For compiling and analysis: playback uses compiled clips.
void evaluate(const Curve& curve, double time, std::span<float> out, Side side = Side::After);

/// False if every key has the same value, but for noise.
bool changes(const Curve& curve);

struct Clip {
    std::string name;          ///< Unique in its model, and never empty.
    std::string alias;         ///< Another name that it answers to, such as its file's stem. Can be empty.
    double duration = 0.0;     ///< Seconds from time 0; it can be 0.
    double fps = 24.0;         ///< The rate that it was made at, for the ruler.
    std::vector<Curve> curves; ///< At most one for each joint and channel. The others stay at rest.
    std::string extras;        ///< The file's `extras`, as JSON text. Empty without any.
    Marks marks;
    std::int32_t firstFrame = 0; ///< The number that the ruler and the host give to time 0.
};

} // namespace sinew::rig
