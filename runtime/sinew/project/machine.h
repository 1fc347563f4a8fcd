#pragma once

#include <sinew/project/animation.h>

namespace sinew::project {

/// A state of an XState v5 machine config.
struct State {
    std::string key;
    std::optional<Animation> animation;
    std::vector<State> states; ///< In document order.
};

struct Machine {
    State root;
};

} // namespace sinew::project
