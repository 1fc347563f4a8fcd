#pragma once

#include <sinew/locomotion.h>

#include <glm/vec2.hpp>

namespace sinew::editor {

/// What a driven character walks on: an endless floor at height 0, and blocks that stand on it. Places are in the
/// world, and a flat one is its X and Z.
class DriveCourse {
public:
    /// Its sides are upright, and its top slopes along Z.
    struct Block {
        glm::dvec2 least{0.0};
        glm::dvec2 most{0.0};
        double nearHeight = 0.0; ///< At the least Z.
        double farHeight = 0.0;

        Ground topNearest(glm::dvec2 place) const;
    };

    /// `size` is the length of the character's legs over an adult's, and scales all of it.
    DriveCourse(bool isFlat, double size);

    const std::vector<Block>& blocks() const { return blocks_; }
    double size() const { return size_; }
    /// Anything higher is a wall, and anything lower a drop.
    double highestStep() const { return 0.32 * size_; }

    Ground groundAt(glm::dvec2 place) const;
    /// Where a body with its feet at `height` must go to be clear of the walls.
    glm::dvec2 clearOfWalls(glm::dvec2 place, double height) const;

private:
    double size_;
    std::vector<Block> blocks_;
};

inline glm::dvec2 overGround(glm::dvec3 point) {
    return {point.x, point.z};
}

/// The unit vector of a heading in degrees.
glm::dvec2 alongHeading(double heading);
/// The point of the ground's plane that is over or under the place.
glm::dvec3 onPlane(const Ground& ground, glm::dvec2 place);

} // namespace sinew::editor
