#pragma once

#include <sinew/motion/body.h>

namespace sinew::motion {

/// A body at one moment. Its points are in the space of its `root`.
struct Sample {
    GroundMove root; ///< Where it has travelled to, and which way it faces. The turn is not wrapped.
    glm::vec3 hips{0.0F};
    std::array<glm::vec3, 2> ankles{};
    std::array<glm::vec3, 2> toes{};
    float facing = 0.0F; ///< Of the hips.
    float lean = 0.0F;   ///< Of the chest over the hips, from upright.
    float phase = 0.0F;  ///< 0 up to 1. It is 0 as the right foot swings past the left.
    std::array<bool, 2> isPlanted{true, true};
    bool isGlitch = false; ///< A joint jumps here.
};

/// What inertialization, a choice of clip and a search compare. All is in the body's own space.
struct Stance {
    std::array<glm::dvec3, 2> feet{};
    std::array<glm::dvec3, 2> feetRates{}; ///< With the next: as seen from the body.
    glm::dvec3 hipsRate{0.0};
    Flat velocity{0.0};

    void add(const Stance& other, double weight);
    /// Roughly, in metres for an adult, how far the feet would have to be moved.
    double distanceTo(const Stance& other, double size) const;
};

/// Samples at equal steps of time. There are at least two.
struct Track {
    std::vector<Sample> samples;
    double step = 1.0; ///< Seconds.

    double duration() const { return timeOf(samples.size() - 1); }
    double timeOf(std::size_t index) const { return step * static_cast<double>(index); }
    std::size_t indexAt(double time) const;
    const Sample& near(double time) const { return samples[indexAt(time)]; }
    /// Past its end it goes straight on.
    GroundMove rootAt(double time) const;
    GroundMove between(double from, double to) const { return rootAt(from).to(rootAt(to)); }
    /// In its own space.
    Flat velocityAt(double time) const;
    double speedAt(double time) const { return glm::length(velocityAt(time)); }
    Stance stanceAt(double time) const;
    bool isStillAt(double time, double size) const;
};

/// What is measured of a clip, sixty times a second.
struct Analysis : Track {
    project::PathSource source = project::PathSource::Hips; ///< Never Auto. With Feet the clip plays in place.
    GroundMove standing;                                    ///< Where a clip that plays in place does so.
    project::Window usable;             ///< Without a first or last frame that does not belong, such as a T-pose.
    double size = 1.0;                  ///< The body's.
    std::optional<Flat> statedVelocity; ///< From the clip's `extras`.

    /// What must be taken out of the clip to keep it in place.
    GroundMove removedAt(std::size_t index) const {
        return source == project::PathSource::Feet ? standing : samples[index].root;
    }
    bool isStill(double time) const { return isStillAt(time, size); }
};

/// Of `move`, only the `path` and the `contacts` are read.
Analysis analyse(const Body& body, const rig::Clip& clip, const project::Move& move = {});

// The steps of `analyse`, in contacts.cpp.

/// For a clip that plays in place: the travel that would keep its planted foot still.
std::vector<Flat> velocitiesByFeet(const Track& track, double size);
void findContacts(Track& track, double size);
/// Halfway through each swing that the track holds whole, in order. With `loops` its ends are joined.
struct Passing {
    double time;
    std::size_t foot;
};
std::vector<Passing> passingsOf(const Track& track, bool loops);
void findPhases(Track& track);

/// A `velocity` in m/s, as a number or a vector, at the top of that JSON or one object down.
std::optional<Flat> velocityInExtras(std::string_view extras);

} // namespace sinew::motion
