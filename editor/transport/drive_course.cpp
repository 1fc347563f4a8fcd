#include <editor/transport/drive_course.h>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace sinew::editor {

glm::dvec2 alongHeading(double heading) {
    return {std::sin(glm::radians(heading)), std::cos(glm::radians(heading))};
}

glm::dvec3 onPlane(const Ground& ground, glm::dvec2 place) {
    const double fall = glm::dot(overGround(ground.normal), place - overGround(ground.point)) / ground.normal.y;
    return {place.x, ground.point.y - fall, place.y};
}

Ground DriveCourse::Block::topNearest(glm::dvec2 place) const {
    const glm::dvec2 within = glm::clamp(place, least, most);
    const double slope = (farHeight - nearHeight) / (most.y - least.y);
    return {{within.x, nearHeight + slope * (within.y - least.y), within.y},
            glm::normalize(glm::dvec3(0.0, 1.0, -slope))};
}

/// A terrace lies across the way ahead of the start, with three ways up and three down.
DriveCourse::DriveCourse(bool isFlat, double size) : size_(size) {
    if (isFlat) {
        return;
    }
    constexpr double height = 0.9;
    constexpr double front = 7.0;
    constexpr double back = 9.5;
    constexpr double laneWidth = 2.4;
    // Lanes count to the left, and `run` is negative toward the start.
    const auto add = [&](int lane, double edge, double run, double atEdge, double atEnd) {
        blocks_.push_back({size * glm::dvec2((lane - 0.5) * laneWidth, std::min(edge, edge + run)),
                           size * glm::dvec2((lane + 0.5) * laneWidth, std::max(edge, edge + run)),
                           size * (run > 0.0 ? atEdge : atEnd), size * (run > 0.0 ? atEnd : atEdge)});
    };
    const auto addRamp = [&](int lane, double edge, double degrees) {
        add(lane, edge, height / std::tan(glm::radians(degrees)), height, 0.0);
    };
    const auto addStairs = [&](int lane, double edge, double tread, int risers) {
        for (int step = 1; step < risers; ++step) {
            const double top = height * (risers - step) / risers;
            add(lane, edge + (step - 1) * tread, tread, top, top);
        }
    };
    for (const int lane : {-1, 0, 1}) {
        add(lane, front, back - front, height, height);
    }
    addRamp(1, front, -12.0);
    addStairs(0, front, -0.32, 6);
    addRamp(-1, front, -25.0);
    addStairs(1, back, 0.28, 5);
    addRamp(0, back, 18.0);
    addStairs(-1, back, 0.6, 9);
}

Ground DriveCourse::groundAt(glm::dvec2 place) const {
    Ground highest{{place.x, 0.0, place.y}};
    for (const Block& block : blocks_) {
        if (const Ground top = block.topNearest(place);
            overGround(top.point) == place && top.point.y > highest.point.y) {
            highest = top;
        }
    }
    return highest;
}

glm::dvec2 DriveCourse::clearOfWalls(glm::dvec2 place, double height) const {
    const double radius = 0.25 * size_;
    for (const Block& block : blocks_) {
        const glm::dvec3 nearest = block.topNearest(place).point;
        const glm::dvec2 away = place - overGround(nearest);
        if (const double gap = glm::length(away); nearest.y > height + highestStep() && gap > 0.0 && gap < radius) {
            place += away * (radius / gap - 1.0);
        }
    }
    return place;
}

} // namespace sinew::editor
