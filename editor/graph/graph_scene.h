#pragma once

#include <editor/graph/graph_content.h>
#include <editor/graph/graph_layout.h>

#include <memory>

namespace sinew::editor::graph {

/// Below this zoom only names are shown: no clips, guards or send buttons.
constexpr double leastDetailedZoom = 0.5;
/// Of the handles that a transition is dragged out of, and by its ends.
constexpr double handleRadius = 6;

/// A machine and its layout. Both are immutable, and never null.
struct GraphScene {
    std::shared_ptr<const GraphContent> content = std::make_shared<GraphContent>();
    std::shared_ptr<const GraphLayout> layout = std::make_shared<GraphLayout>();

    bool isEmpty() const { return content->states.empty(); }
    const GraphShape& shape() const { return content->shape; }
    QRectF bounds() const { return layout->boxes.empty() ? QRectF() : layout->boxes.front(); }
    /// The index of the state's own box, or `none`.
    std::uint32_t findState(const QString& id) const;
    /// The state's own box, or the collapsed one that hides it, or `none`.
    std::uint32_t boxFor(const QString& id) const;
    /// True if a new state can be put in the box, in plain sight.
    bool isOpen(std::uint32_t box) const { return shape().boxes[box].hasChildren() || content->states[box].isVacant; }

    // The parts of a box or a label. Each is empty for one that has no such part.
    QRectF title(std::uint32_t box) const;
    QRectF name(std::uint32_t box) const;
    QRectF toggle(std::uint32_t box) const;
    QRectF sendButton(std::uint32_t link) const;
    QPointF connectHandle(std::uint32_t box) const;
    /// Where its target can be dragged from: its arrowheads, or the end of a label that has no arrow.
    std::vector<QPointF> tips(std::uint32_t link) const;

    bool operator==(const GraphScene&) const = default;
};

/// A part of the scene that the pointer can be on.
struct Hit {
    enum class Kind {
        Nothing,
        // Of a box.
        State,  ///< A plain box, or the title of an open one.
        Inside, ///< An open one's empty room.
        Edge,   ///< Its border or its handle.
        Toggle,
        Corner, ///< A comment's, which resizes it.
        // Of a link.
        Transition,
        SendButton,
        Tip,
        Tail,
    };

    Kind kind = Kind::Nothing;
    std::uint32_t index = none;

    bool isOnBox() const { return kind != Kind::Nothing && kind < Kind::Transition; }
    bool isOnLink() const { return kind >= Kind::Transition; }
    bool operator==(const Hit&) const = default;
};

/// The topmost part at a point of the scene. The ends of the selected link go before all else.
Hit hitTest(const GraphScene& scene, QPointF point, double zoom, std::uint32_t selectedLink);
/// The deepest box at the point that is not within one of `ignored`. `none` outside the root.
std::uint32_t boxAt(const GraphScene& scene, QPointF point, std::span<const std::uint32_t> ignored = {});
/// The state whose name is nearest in that direction, or `none`.
std::uint32_t neighbourOf(const GraphScene& scene, std::uint32_t box, QPoint direction);

} // namespace sinew::editor::graph
