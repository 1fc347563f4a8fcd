#pragma once

#include <sinew/io/fbx/document.h>

#include <array>

namespace sinew::io::fbx {

/// One animated number, with FBX's stepped, straight and curved segments. The first and last key hold outside.
class KeyCurve {
public:
    KeyCurve() = default;
    KeyCurve(const Document& document, const Object& curve, double ticksPerSecond);

    /// Adds keys for what the curve does before and after its own, such as cycling, until it covers these seconds.
    void extendOver(const Object& curve, double start, double stop);

    /// Seconds, never decreasing.
    const std::vector<double>& times() const { return times_; }
    bool isStill() const { return isStill_; }
    /// Whether a stepped segment starts or ends with a jump between two times that are an instant apart.
    bool jumpsBetween(double from, double to) const;
    /// Whether keys further apart than `gap` seconds have a tangent bias beyond 500%, which plays too weakly.
    bool hasExtremeBias(double gap) const;
    /// Needs a key.
    double at(double time) const;

private:
    /// A key, and the segment that leaves it.
    struct Key {
        double value = 0.0;
        std::uint32_t flags = 0;
        bool hasExtremeBias = false;
        std::array<float, 3> shape{}; ///< Tension, continuity and bias, if the key has them.
        float leavingSlope = 0.0F;
        float arrivingSlope = 0.0F;      ///< At the next key.
        float leavingWeight = 1.0F / 3;  ///< The handle's length, as a share of the segment's time.
        float arrivingWeight = 1.0F / 3; ///< At the next key.
    };

    void readAttributes(const Document& document, const Object& curve);
    double secant(std::size_t from, std::size_t to) const;
    void deriveSlopes(std::size_t key);
    /// `bias` is in percent, towards the next key.
    double automaticSlope(std::size_t key, double bias) const;
    /// Negates time.
    void reverse();
    void runOn(const Record& rule, const KeyCurve& own, double stop);
    void repeat(KeyCurve cycle, char kind, double count);
    double curvedAt(std::size_t key, double share) const;

    std::vector<double> times_;
    std::vector<Key> keys_;
    bool isStill_ = true;
    bool hasSteps_ = false;
};

} // namespace sinew::io::fbx
