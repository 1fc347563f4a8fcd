#pragma once

#include <sinew/project/library.h>

#include <array>
#include <vector>

namespace sinew::project {

/// Where a clip's path over the ground is read from.
enum class PathSource : std::uint8_t { Auto, Root, Hips, Feet };

/// A clip of a locomotion set. What is absent is measured.
struct Move {
    std::string clip;
    std::optional<Window> window;
    std::optional<double> speed; ///< Metres a second.
    std::string gait;
    std::optional<double> angle; ///< Degrees to the left: its net turn, or the direction in which a loop travels.
    PathSource path = PathSource::Auto;
    std::optional<std::array<std::vector<Window>, 2>> contacts; ///< Of the left and the right foot.
    std::optional<double> phase; ///< Seconds into the clip at which the right foot swings past the left.
    bool mirror = false;         ///< Its mirror image is used too. Not for an idle or a gait.

    friend bool operator==(const Move&, const Move&) = default;
};

struct MoveSet {
    std::string name; ///< Empty for the project's first.
    std::optional<Move> idle;
    std::vector<Move> gaits; ///< Each has its `gait`.
    std::vector<Move> starts;
    std::vector<Move> stops;
    std::vector<Move> turns;
    std::vector<Move> spins;
    std::vector<Move> strafes;
    std::vector<Move> match;

    bool isEmpty() const;
    friend bool operator==(const MoveSet&, const MoveSet&) = default;
};

/// The lists of a set, but for `gaits`, by their keys in a project.
inline constexpr std::array<std::pair<const char*, std::vector<Move> MoveSet::*>, 6> moveLists{
    {{"starts", &MoveSet::starts},
     {"stops", &MoveSet::stops},
     {"turns", &MoveSet::turns},
     {"spins", &MoveSet::spins},
     {"strafes", &MoveSet::strafes},
     {"match", &MoveSet::match}}};

/// The labels of the joints that locomotion works on. author::completeLocomotion finds them.
struct Body {
    std::string hips;
    std::string chest;
    std::array<std::array<std::string, 4>, 2> legs; ///< Left, then right: thigh, shin, foot, and toes or nothing.

    friend bool operator==(const Body&, const Body&) = default;
};

enum class Displacement : std::uint8_t { Hybrid, Animation, Data };

struct GaitSpeed {
    std::string gait;
    double speed = 0.0; ///< Metres a second.
};

/// Times are in seconds.
struct Tuning {
    std::vector<GaitSpeed> speeds;
    double blend = 0.25;
    double adjust = 0.1; ///< Metres a second.
    double walkHalflife = 0.2;
    double runHalflife = 0.3;
    double faceHalflife = 0.2;
    double stopHalflife = 0.15;
};

struct StepWarp {
    double stride = 1.0; ///< With the next: a factor.
    double lift = 1.0;
    double pitch = 0.0; ///< With the next: degrees.
    double slope = 0.0;

    friend bool operator==(const StepWarp&, const StepWarp&) = default;
};

struct Warp {
    static constexpr std::array usualStride{0.85, 1.2};
    static constexpr double usualOrientation = 20.0;

    std::array<double, 2> stride{1.0, 1.0}; ///< The least and the greatest factor.
    double orientation = 0.0;               ///< The cap, in degrees.
    StepWarp step;

    friend bool operator==(const Warp&, const Warp&) = default;
};

struct Locomotion {
    std::vector<MoveSet> sets; ///< The unnamed one is first, and can be empty.
    Body body;
    Displacement displacement = Displacement::Hybrid;
    bool locksFeet = true;
    bool fitsFeet = false;
    Warp warp;
    Tuning tuning;
};

/// What a take's mirror image is called among the model's clips.
std::string mirroredName(const std::string& clip);
/// The clips whose mirror images are used too.
std::vector<std::string> mirroredTakes(const std::optional<Locomotion>& locomotion);

} // namespace sinew::project
