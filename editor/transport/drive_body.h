#pragma once

#include <editor/transport/drive_course.h>
#include <sinew/character.h>

namespace sinew::editor {

/// A game's physics, as little of it as a course needs: it stops at walls, climbs steps and falls off ledges.
class DriveBody {
public:
    /// A whole tick, with the body placed and the ground reported between its halves.
    void tick(Character& character, const DriveCourse& course, double seconds);
    /// Stands the character on whatever is under or around it, with no travel.
    void land(Character& character, const DriveCourse& course);

    bool isFalling() const { return fallSpeed_ > 0.0; }

private:
    glm::dvec3 move(glm::dvec3 from, glm::dvec2 wanted, const DriveCourse& course, double seconds);

    double fallSpeed_ = 0.0; ///< Metres a second.
};

/// The higher of what is under the ankle and under the toes, so that a foot stands on a stair and not in the next.
/// Beside a wall or over a ledge it is level with the body.
Ground groundForFoot(const DriveCourse& course, const Placement& body, glm::dvec3 ankle);

} // namespace sinew::editor
