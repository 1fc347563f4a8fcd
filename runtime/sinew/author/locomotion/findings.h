#pragma once

#include <sinew/motion/take.h>

namespace sinew::author {

/// A stretch of a clip that could serve in a set.
struct Finding {
    motion::Role role = motion::Role::Idle; ///< Every loop that travels is a Gait here.
    project::Window window;
    double speed = 0.0; ///< Metres a second, at full pace.
    double angle = 0.0; ///< Radians: the net turn, or the direction in which a loop travels.
    double flaw = 0.0;  ///< Lower is better.
    bool isWhole = false;
    bool flies = false; ///< Both feet leave the ground.
    /// Of the hips, over the window.
    double lowest = 0.0;
    double meanHeight = 0.0;
    double highest = 0.0;
    double lean = 0.0;       ///< The trunk's greatest.
    motion::Stance standing; ///< As a start begins or a stop ends.
    std::string clip;
};

std::vector<Finding> findMoves(const motion::Analysis& take);

} // namespace sinew::author
