#pragma once

#include <editor/graph/graph_shape.h>

#include <QFont>
#include <QString>

#include <functional>
#include <memory>
#include <optional>

namespace sinew::editor {
class Document;
}

namespace sinew::editor::graph {

/// The width of a label's send button.
constexpr int sendButtonWidth = 20;
/// The width of the chevron that collapses a state, before its name.
constexpr int toggleWidth = 20;

/// A state's, or a comment's.
struct StateContent {
    QString id;        ///< A comment has commentId.
    QString name;      ///< A comment's text.
    QString plays;     ///< Its clips. Empty if it has no animation.
    QString layerName; ///< With how it blends, if not as an override.
    int layer = -1;
    int comment = -1;     ///< Into the project's comments.
    int hiddenStates = 0; ///< Above 0 if it is collapsed.
    double nameWidth = 0.0;
    bool loops = true;
    bool isDeepHistory = false;
    bool isVacant = false; ///< A root or a region that waits for its first state.
    bool hasToggle = false;

    bool operator==(const StateContent&) const = default;
};

struct TransitionContent {
    QString trigger;         ///< The event, "always", "after 500 ms" or "when done".
    QString detail;          ///< Its guard in brackets, and any end that is not shown.
    QString missingTarget;   ///< As written, if it does not exist.
    bool isEvent = false;    ///< The trigger is a name that the project gives, not a keyword.
    bool isSendable = false; ///< And no wildcard.

    bool operator==(const TransitionContent&) const = default;
};

/// What the graph says about a machine, by the shape's indices, and how much room that takes. It leaves out what lies
/// in a collapsed state, and outside the entered one.
struct GraphContent {
    std::shared_ptr<const chart::Chart> chart;
    std::vector<StateContent> states;
    std::vector<TransitionContent> transitions;
    std::vector<std::optional<QPoint>> storedPositions;
    GraphShape shape;

    // To and from the chart's indices.
    std::vector<std::uint32_t> stateOfBox; ///< `none` for a comment.
    std::vector<std::uint32_t> transitionOfLink;
    std::vector<std::uint32_t> boxOfState; ///< Its own, or the collapsed one that hides it. `none` if it is outside.
    std::vector<std::uint32_t> linkOfTransition;
};

/// Gives the key of the box with that id.
using KeySource = std::function<std::size_t(const QString&)>;

/// Shows the state with the id `entered`, or else the root. Empty for a document without a machine.
GraphContent describeMachine(const Document& document, const QString& entered, const KeySource& keyOf);

/// No state has such an id.
QString commentId(int index);
QString triggerText(const chart::Transition& transition);
/// Its clips, or its locomotion set.
QStringList playedBy(const project::Animation& animation);

/// Unhinted, so that text takes the same room at every zoom.
QFont nameFont();
QFont detailFont();

} // namespace sinew::editor::graph
