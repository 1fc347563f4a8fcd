#include <sinew/motion/analysis.h>

namespace sinew::motion {
namespace {

/// The sample before `time`, and how far it is toward the next.
std::pair<std::size_t, double> cursorAt(const Track& track, double time) {
    const double place = std::max(time / track.step, 0.0);
    const auto index = static_cast<std::size_t>(std::min(place, static_cast<double>(track.samples.size() - 2)));
    return {index, place - static_cast<double>(index)};
}

} // namespace

void Stance::add(const Stance& other, double weight) {
    for (const std::size_t foot : bothFeet) {
        feet[foot] += weight * other.feet[foot];
        feetRates[foot] += weight * other.feetRates[foot];
    }
    hipsRate += weight * other.hipsRate;
    velocity += weight * other.velocity;
}

double Stance::distanceTo(const Stance& other, double size) const {
    constexpr double horizon = 0.08; // Seconds for which a difference in speed counts.
    double distance = horizon * glm::distance(velocity, other.velocity);
    for (const std::size_t foot : bothFeet) {
        distance += 0.5 * (glm::distance(feet[foot], other.feet[foot]) +
                           horizon * glm::distance(feetRates[foot], other.feetRates[foot]));
    }
    return distance / size;
}

std::size_t Track::indexAt(double time) const {
    return static_cast<std::size_t>(std::clamp(time / step + 0.5, 0.0, static_cast<double>(samples.size() - 1)));
}

GroundMove Track::rootAt(double time) const {
    const auto [index, share] = cursorAt(*this, time);
    const GroundMove& from = samples[index].root;
    const GroundMove& to = samples[index + 1].root;
    return {std::lerp(from.x, to.x, share), std::lerp(from.z, to.z, share),
            std::lerp(from.turn, to.turn, std::min(share, 1.0))};
}

Flat Track::velocityAt(double time) const {
    const std::size_t index = cursorAt(*this, time).first;
    return flat(samples[index].root.to(samples[index + 1].root)) / step;
}

Stance Track::stanceAt(double time) const {
    const auto [index, share] = cursorAt(*this, std::min(time, duration()));
    const Sample& from = samples[index];
    const Sample& to = samples[index + 1];
    Stance stance{.hipsRate = glm::dvec3(to.hips - from.hips) / step, .velocity = velocityAt(time)};
    for (const std::size_t foot : bothFeet) {
        const glm::dvec3 change = to.ankles[foot] - from.ankles[foot];
        stance.feet[foot] = glm::dvec3(from.ankles[foot]) + share * change;
        stance.feetRates[foot] = change / step;
    }
    return stance;
}

bool Track::isStillAt(double time, double size) const {
    constexpr double span = 0.1;
    const Sample& sample = near(time);
    return speedAt(time) < 0.15 * size && sample.isPlanted[0] && sample.isPlanted[1] &&
           std::abs(between(time - span / 2.0, time + span / 2.0).turn) < 20.0 * degree * span;
}

} // namespace sinew::motion
