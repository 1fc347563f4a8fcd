#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/json_field.h>

namespace sinew::editor {

/// The project's named `guards`.
class GuardList : public sinew::editor::JsonField {
    Q_OBJECT
    QML_ELEMENT
    /// Roles: name, expression. A guard that is written as an object reads as its expression.
    Q_PROPERTY(sinew::editor::LiveRows* rows MEMBER rows_ CONSTANT)

public:
    explicit GuardList(QObject* parent = nullptr);

    Q_INVOKABLE void add();
    /// Returns why it was refused, or nothing.
    Q_INVOKABLE QString rename(const QString& from, const QString& to);
    Q_INVOKABLE void setExpression(const QString& name, const QString& expression);
    Q_INVOKABLE void remove(const QString& name);

private:
    void refresh() override;

    LiveRows* rows_;
};

} // namespace sinew::editor
