#pragma once

#include <sinew/transform.h>

namespace sinew::project {

enum class Axis { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };

/// How a file's own space relates to ours: metres, Y up, facing +Z.
struct Space {
    double scale = 1.0;         ///< Metres for each of the file's units.
    Axis up = Axis::PlusY;      ///< The file's axis that points up.
    Axis forward = Axis::PlusZ; ///< The file's axis that its character faces. Never along `up`.

    friend bool operator==(const Space&, const Space&) = default;
};

glm::vec3 direction(Axis axis);
/// From the file's space to ours.
Transform toModelSpace(const Space& space);

} // namespace sinew::project
