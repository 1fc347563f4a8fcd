#pragma once

#include <editor/transport/drive_course.h>
#include <sinew/character.h>

#include <deque>

namespace sinew::editor {

/// A mean over time of a speed.
struct MeanSlide {
    double metres = 0.0;
    double seconds = 0.0;

    double centimetresASecond() const { return seconds > 0.0 ? 100.0 * metres / seconds : 0.0; }
};

/// One contact of one foot.
struct Footprint {
    Foot foot = Foot::Left;
    Ground ground; ///< Its point is under the ankle, as the foot lay flattest.
    glm::dvec2 forward{0.0, 1.0};
    MeanSlide slide;    ///< Of the slower of its ankle and toes.
    double since = 0.0; ///< With the next: by DriveTracks::now.
    double until = 0.0;
    bool isDown = true;
    double clearance = std::numeric_limits<double>::infinity(); ///< The least that ankle and toes have had together.
};

/// What a driven character leaves behind, measured on the finished pose. The oldest of it is forgotten.
class DriveTracks {
public:
    /// After each tick. Feet count only while `isAfoot`: on the ground, with locomotion placing them.
    void record(const Character& character, const DriveCourse& course, double seconds, bool isAfoot);
    /// The pose may have jumped, and the mean is of what no longer plays.
    void startMeasuring();

    /// Seconds that have been recorded.
    double now() const { return now_; }
    const std::deque<glm::dvec3>& path() const { return path_; }
    const std::deque<Footprint>& footprints() const { return footprints_; }
    /// Of the slowest of both ankles and toes, while walking or standing.
    const MeanSlide& slide() const { return slide_; }

private:
    struct Sole {
        glm::dvec3 ankle{0.0};
        glm::dvec3 toes{0.0};
    };

    Footprint* printUnder(Foot foot);
    void press(Foot foot, const Sole& sole, const Placement& body, const DriveCourse& course, MeanSlide slid);

    std::deque<glm::dvec3> path_;
    std::deque<Footprint> footprints_;
    MeanSlide slide_;
    double now_ = 0.0;
    std::array<std::optional<Sole>, 2> soles_; ///< After the last tick.
};

} // namespace sinew::editor
