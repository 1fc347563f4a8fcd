#pragma once

#include <editor/graph/graph_content.h>
#include <editor/graph/graph_layout.h>

#include <memory>

namespace sinew::editor::graph {

/// Below this zoom only names are shown: no clips, guards or send buttons.
constexpr double leastDetailedZoom = 0.5;

/// A machine and its layout. Both are immutable, and never null.
struct GraphScene {
    std::shared_ptr<const GraphContent> content = std::make_shared<GraphContent>();
    std::shared_ptr<const GraphLayout> layout = std::make_shared<GraphLayout>();

    QRectF bounds() const { return layout->boxes.empty() ? QRectF() : layout->boxes.front(); }
    /// Empty for a transition that has none.
    QRectF sendButton(std::uint32_t transition) const;
    /// The index of the state with that id, or `none`.
    std::uint32_t findState(const QString& id) const;

    bool operator==(const GraphScene&) const = default;
};

/// A part of the scene that the pointer can be on.
struct Hit {
    enum class Kind { Nothing, State, Transition, SendButton };

    Kind kind = Kind::Nothing;
    std::uint32_t index = none;

    bool operator==(const Hit&) const = default;
};

/// The topmost part at a point of the scene. A line counts from `reach` away.
Hit hitTest(const GraphScene& scene, QPointF point, double reach);

} // namespace sinew::editor::graph
