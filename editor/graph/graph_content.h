#pragma once

#include <editor/graph/graph_shape.h>
#include <sinew/definition.h>

#include <QFont>
#include <QString>

namespace sinew::editor::graph {

/// The width of a label's send button.
constexpr int sendButtonWidth = 20;

struct StateContent {
    QString id;
    QString name;
    QString plays;     ///< Its clips. Empty if it has no animation.
    QString layerName; ///< With how it blends, if not as an override.
    int layer = -1;
    bool isDeepHistory = false;
    QString toolTip;
};

struct TransitionContent {
    QString trigger;         ///< The event, "always", "after 500 ms" or "on done".
    QString guard;           ///< In brackets. Empty without one.
    bool isEvent = false;    ///< The trigger is a name that the project gives, not a keyword.
    bool isSendable = false; ///< And no wildcard.
    QString toolTip;
};

/// What the graph says about a machine, by the chart's indices, and how much room that takes.
struct GraphContent {
    std::vector<StateContent> states;
    std::vector<TransitionContent> transitions;
    GraphShape shape;
};

/// Empty for a definition without a machine.
GraphContent describeMachine(const Definition& definition);

/// Unhinted, so that text takes the same room at every zoom.
QFont nameFont();
QFont detailFont();

} // namespace sinew::editor::graph
