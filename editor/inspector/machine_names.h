#pragma once

#include <editor/document/document.h>

namespace sinew::editor {

/// The names that pickers and completion offer. Each list is worked out when it is asked for, so ask when a picker
/// opens.
class MachineNames : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QStringList parameters(sinew::editor::Document* document);
    /// The parameters that can drive something: numbers and booleans.
    Q_INVOKABLE static QStringList numbers(sinew::editor::Document* document);
    /// Bottom first.
    Q_INVOKABLE static QStringList layers(sinew::editor::Document* document);
    /// Those that are handled or raised, and that layers and clips send.
    Q_INVOKABLE static QStringList events(sinew::editor::Document* document);
    /// `events`, and the wildcards that cover them.
    Q_INVOKABLE static QStringList triggers(sinew::editor::Document* document);
    Q_INVOKABLE static QStringList clipEvents(sinew::editor::Document* document);
    /// Those that are reported to the game.
    Q_INVOKABLE static QStringList actions(sinew::editor::Document* document);
    Q_INVOKABLE static QStringList tags(sinew::editor::Document* document);
    /// As stateLabel gives them, in the chart's order.
    Q_INVOKABLE static QStringList states(sinew::editor::Document* document);
};

/// The keys from the root down to the state: "body.move".
QString stateLabel(const chart::Chart& chart, std::uint32_t state);
/// Empty if no state has that label.
std::string idOfLabel(const chart::Chart& chart, const QString& label);
/// Parents before their children, as in the chart.
void forEachState(const project::Project& project, const std::function<void(const project::State&)>& visit);

} // namespace sinew::editor
