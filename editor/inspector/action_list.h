#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/json_field.h>

namespace sinew::editor {

/// A state's `entry` or `exit`, or a transition's `actions`: one action or a list of them.
class ActionList : public sinew::editor::JsonField {
    Q_OBJECT
    QML_ELEMENT
    /// One for each action, each further parameter of an assign and each field of a raised event. Roles: action (its
    /// index), kind (a Kind), name (the parameter, event, reported name or field), expression, isFirst and isLast (of
    /// its action's rows).
    Q_PROPERTY(sinew::editor::LiveRows* rows MEMBER rows_ CONSTANT)
    Q_PROPERTY(int count READ count NOTIFY changed)

public:
    enum Kind { Assign, Raise, Report, Field };
    Q_ENUM(Kind)

    explicit ActionList(QObject* parent = nullptr);

    int count() const;

    /// `kind` is a Kind. To assign to a new name makes a parameter.
    Q_INVOKABLE void add(int kind, const QString& name);
    Q_INVOKABLE void move(int action, int by);
    /// Of an assign, only that parameter's row goes, unless it is the last.
    Q_INVOKABLE void remove(int action, const QString& name);
    Q_INVOKABLE void rename(int action, const QString& from, const QString& to);
    /// Adds a parameter to an assign.
    Q_INVOKABLE void assignAlso(int action, const QString& parameter);
    Q_INVOKABLE void setExpression(int action, const QString& parameter, const QString& expression);
    /// Of a raised event. `text` is a number, true, false or else plain text.
    Q_INVOKABLE void setField(int action, const QString& field, const QString& text);
    Q_INVOKABLE void removeField(int action, const QString& field);

private:
    void refresh() override;
    /// Always a list.
    nlohmann::ordered_json actions() const;
    void store(const nlohmann::ordered_json& actions, const QString& step, const QString& newParameter = {});
    nlohmann::ordered_json startingValue(const QString& parameter) const;

    LiveRows* rows_;
};

} // namespace sinew::editor
