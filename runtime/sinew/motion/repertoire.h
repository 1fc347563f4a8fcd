#pragma once

#include <sinew/diagnostic.h>
#include <sinew/motion/match_database.h>
#include <sinew/pose/clip_library.h>
#include <sinew/project/project.h>

namespace sinew::motion {

/// The loops of one pace: a gait, and the strafes that go with it.
struct Level {
    std::uint32_t gait = none;
    double speed = 0.0; ///< With the next: of the gait's own loop.
    double stepSeconds = 0.0;
    std::vector<std::uint32_t> ring; ///< Takes, by rising angle.

    /// The two loops on either side of a direction.
    struct Between {
        std::uint32_t left;
        std::uint32_t right;
        double gap;  ///< From the right one to the left.
        double past; ///< From the right one to the direction.

        /// Strides that are nearly opposed add up to nothing.
        bool blends() const { return gap < 150.0 * degree; }
        /// How far the direction is from the way that the loops would go.
        double miss() const { return blends() ? 0.0 : std::min(past, gap - past); }
        bool isCovered() const { return miss() < 35.0 * degree; }
    };
    Between around(double direction, std::span<const Take> takes) const;
};

struct MoveSet {
    std::uint32_t idle = none;
    std::vector<Level> levels;        ///< By rising speed.
    std::vector<std::uint32_t> shots; ///< Starts, stops, turns and spins.
    MatchDatabase database;

    bool hasStrafes() const {
        return std::ranges::any_of(levels, [](const Level& level) { return level.ring.size() > 1; });
    }
    /// Null if the gait has no loop.
    const Level* levelOf(std::uint32_t gait) const {
        const auto found = std::ranges::find(levels, gait, &Level::gait);
        return found == levels.end() ? nullptr : &*found;
    }
};

/// All that is measured and cut from a project's clips. It is the slow part, and outlasts a change of tuning.
struct Repertoire {
    Body body;
    std::vector<std::string> gaits; ///< Walk, run and sprint, and then the project's own.
    std::vector<Take> takes;
    std::shared_ptr<const pose::ClipLibrary> clips; ///< One for each take.
    std::vector<MoveSet> sets;
    Diagnostics diagnostics;

    // What it was made from.
    std::vector<project::MoveSet> source;
    project::Body names;
    pose::Tolerances tolerances;
};

/// A project's locomotion, compiled. Immutable.
struct Locomotion {
    std::shared_ptr<const Repertoire> repertoire; ///< Null if the project has none.
    project::Displacement displacement = project::Displacement::Hybrid;
    project::Tuning tuning;
    project::Warp warp;
    bool locksFeet = false;
    bool fitsFeet = false;
    std::vector<std::vector<double>> speeds; ///< For each set and gait, with the stick pushed all the way.

    explicit operator bool() const { return repertoire != nullptr; }
    bool hasTakes() const { return repertoire && !repertoire->takes.empty(); }
    bool movesLegs() const { return locksFeet || fitsFeet || warp != project::Warp(); }
};

/// `previous` only saves time.
Locomotion compileLocomotion(const project::Project& project, const rig::ModelPtr& model, const Affine& root,
                             const pose::Tolerances& tolerances, const Locomotion* previous, Diagnostics& diagnostics);

// In compile_repertoire.cpp.
std::shared_ptr<const Repertoire> compileRepertoire(const project::Locomotion& source, const Body& body,
                                                    const pose::Tolerances& tolerances, const Repertoire* previous);

/// As a project has it: "locomotion", or "locomotion.sets.NAME".
std::string placeOf(const project::MoveSet& set);

} // namespace sinew::motion
