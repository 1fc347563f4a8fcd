#include <editor/transport/drive_body.h>

#include <glm/geometric.hpp>

namespace sinew::editor {

Ground groundForFoot(const DriveCourse& course, const Placement& body, glm::dvec3 ankle) {
    const glm::dvec2 place = overGround(ankle);
    std::optional<Ground> highest;
    for (const double ahead : {0.0, 0.17 * course.size()}) {
        const Ground ground = course.groundAt(place + ahead * alongHeading(body.heading));
        if (std::abs(ground.point.y - body.position.y) <= 1.5 * course.highestStep() &&
            (!highest || ground.point.y > highest->point.y)) {
            highest = ground;
        }
    }
    return highest.value_or(Ground{body.position});
}

void DriveBody::tick(Character& character, const DriveCourse& course, double seconds) {
    const glm::dvec3 from = character.placement().position;
    character.advance(seconds);
    Placement body = character.placement();
    body.position = move(from, overGround(body.position), course, seconds);
    character.place(body);
    for (const Foot foot : {Foot::Left, Foot::Right}) {
        if (const std::optional<FootStatus> status = character.foot(foot)) {
            character.setGround(foot,
                                isFalling() ? std::nullopt : std::optional(groundForFoot(course, body, status->probe)));
        }
    }
    character.finish();
}

glm::dvec3 DriveBody::move(glm::dvec3 from, glm::dvec2 wanted, const DriveCourse& course, double seconds) {
    constexpr double gravity = 9.81;
    // One who has dropped beside a wall is eased away from it.
    const double longestPush = glm::distance(wanted, overGround(from)) + course.size() * seconds;
    const glm::dvec2 push = course.clearOfWalls(wanted, from.y) - wanted;
    glm::dvec2 place = wanted + (glm::length(push) > longestPush ? glm::normalize(push) * longestPush : push);
    if (course.groundAt(place).point.y > from.y + course.highestStep()) {
        place = overGround(from);
    }
    const double ground = course.groundAt(place).point.y;
    const bool isAloft = from.y - ground > (isFalling() ? 0.0 : course.highestStep());
    fallSpeed_ = isAloft ? fallSpeed_ + gravity * seconds : 0.0;
    return {place.x, isAloft ? std::max(from.y - fallSpeed_ * seconds, ground) : ground, place.y};
}

void DriveBody::land(Character& character, const DriveCourse& course) {
    fallSpeed_ = 0.0;
    const Placement body = character.placement();
    if (const glm::dvec3 ground = course.groundAt(overGround(body.position)).point; ground != body.position) {
        character.teleport({ground, body.heading});
    }
    for (const Foot foot : {Foot::Left, Foot::Right}) {
        if (const std::optional<FootStatus> status = character.foot(foot)) {
            character.setGround(foot, groundForFoot(course, character.placement(), status->probe));
        }
    }
}

} // namespace sinew::editor
