#pragma once

#include <editor/graph/graph_scene.h>
#include <sinew/diagnostic.h>

#include <optional>

namespace sinew::editor::graph {

enum class Emphasis : std::uint8_t { None, Hovered, Selected };

struct StateLook {
    bool isActive = false;
    bool isUncovered = false; ///< Coverage is shown, and the run has never reached it.
    bool showsHandle = false;
    Emphasis emphasis = Emphasis::None;
    std::optional<Severity> problem; ///< The worst that it has.

    bool operator==(const StateLook&) const = default;
};

struct TransitionLook {
    bool isLive = false; ///< Its source is active.
    bool isUncovered = false;
    bool isButtonHovered = false;
    Emphasis emphasis = Emphasis::None;
    std::optional<double> fade; ///< The progress of a fade that it started, 0 to 1.
    int fadeLayer = -1;
    std::optional<Severity> problem;

    bool operator==(const TransitionLook&) const = default;
};

/// All about a scene's picture that changes while the machine runs and the pointer moves.
struct GraphLooks {
    std::vector<StateLook> states;
    std::vector<TransitionLook> transitions;

    bool operator==(const GraphLooks&) const = default;
};

/// The parts of the scene that must be painted again. Each of the looks must be for its scene.
std::vector<QRectF> changedAreas(const GraphScene& oldScene, const GraphLooks& oldLooks, const GraphScene& scene,
                                 const GraphLooks& looks);

} // namespace sinew::editor::graph
