#pragma once

#include <sinew/project/machine.h>

namespace sinew::project {

/// What a `.sinew` file says. A bare model plays as the default one.
struct Project {
    std::string model;               ///< Relative to the project's file.
    double scale = 1.0;              ///< Metres for each of the model's units.
    std::vector<std::string> layers; ///< Bottom first. Empty: "base", then the others in document order.
    std::optional<Machine> machine;
};

} // namespace sinew::project
