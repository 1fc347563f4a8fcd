#pragma once

#include <sinew/rig/model.h>

#include <random>

namespace sinew::test {

/// Seeded numbers that are the same with every standard library.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    float between(float least, float most);
    /// 0 up to, and without, `count`.
    std::size_t below(std::size_t count) { return engine_() % count; }
    bool oneIn(std::size_t count) { return below(count) == 0; }
    glm::vec3 vector(float least, float most);
    /// Turned by up to `degrees` about a random axis.
    glm::quat rotation(float degrees);

private:
    std::mt19937 engine_;
};

/// Joints "j0", "j1"… in a random tree, a skinned mesh with five morph targets on the last, and clips "c0", "c1"… whose
/// curves mix every interpolation, start and end at their own times, and leave some channels at rest.
rig::Model randomModel(std::uint32_t seed, std::size_t joints, std::size_t clips, float seconds = 2.0F);

} // namespace sinew::test
