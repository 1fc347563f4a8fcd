#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/inspector_part.h>

#include <QQuickItem>

namespace sinew::editor {

/// What the editors of the selected state and of the selected transition have in common.
class SelectionForm : public sinew::editor::InspectorPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is a base class")
    /// The item that holds its fields.
    Q_PROPERTY(QQuickItem* form MEMBER form_ NOTIFY sourcesChanged REQUIRED)
    /// Of what is selected, from the project's root. Empty for nothing.
    Q_PROPERTY(QString pointer MEMBER pointer_ NOTIFY refreshed)
    /// Roles: isError, message.
    Q_PROPERTY(sinew::editor::LiveRows* problems MEMBER problems_ CONSTANT)

public:
    explicit SelectionForm(QObject* parent = nullptr);

protected:
    void follow() override;
    /// The chart of the last refresh, which indices stay good for.
    const chart::Chart& chart() const { return *chart_; }
    /// Reads the selection from `chart()`. Returns its pointer from the machine, or nothing if there is none.
    virtual std::optional<std::string> readSelection() = 0;
    virtual bool concernsSelection(const Problem& problem) const = 0;

private:
    void refresh() override;
    void listProblems();
    /// Applies what is being typed in one of its fields.
    void finishTyping();

    QQuickItem* form_ = nullptr;
    std::shared_ptr<const chart::Chart> chart_;
    QString pointer_;
    LiveRows* problems_;
};

/// "JUMP", "always", "after 300 ms" or "when done".
QString triggerLabel(const chart::Transition& transition);

struct ListPlace {
    int index = 0;
    int count = 0;
};
/// Among the transitions of its source that have the same trigger, of which the first whose guard passes is taken.
ListPlace placeInGuardedList(const chart::Chart& chart, std::size_t transition);

} // namespace sinew::editor
