#pragma once

#include <editor/document/live_rows.h>

namespace sinew::editor {

class Document;
class Stage;

/// The recording's breakpoints. They last until the file is closed.
class BreakList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The debugger owns it")
    /// Roles: heading, words.
    Q_PROPERTY(sinew::editor::LiveRows* rows MEMBER rows_ CONSTANT)

public:
    /// As debug::Breakpoint has them.
    enum Kind { OnState, OnEvent, OnCondition };
    Q_ENUM(Kind)

    BreakList(Document& document, Stage& stage);

    Q_INVOKABLE QStringList states() const;
    /// And actions.
    Q_INVOKABLE QStringList events() const;
    /// Gives why it is refused, or nothing.
    Q_INVOKABLE QString add(sinew::editor::BreakList::Kind kind, const QString& text);
    Q_INVOKABLE void remove(int row);

private:
    void refresh();

    Document& document_;
    Stage& stage_;
    LiveRows* rows_;
};

} // namespace sinew::editor
