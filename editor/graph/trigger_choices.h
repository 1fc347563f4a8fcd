#pragma once

#include <sinew/project/machine.h>

#include <QString>

namespace sinew::editor {
class Document;
}

namespace sinew::editor::graph {

struct TriggerChoice {
    QString name; ///< The event's, or "clipEnds", "always", "after" or "done".
    QString text;
    QString detail;
    project::Trigger trigger = project::Trigger::Event;
    std::string event;
    std::string loopToStop; ///< The id of a state whose clip would never end as it is.
};

/// What can start a transition from that state of the chart, the likeliest first. While the query is empty an event
/// named `suggestion` leads; after that the query itself is offered as a new event, and a number as a delay.
std::vector<TriggerChoice> offerTriggers(const Document& document, std::uint32_t source, const QString& suggestion,
                                         const QString& query);

} // namespace sinew::editor::graph
