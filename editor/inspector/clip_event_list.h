#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/project_part.h>

namespace sinew::editor {

/// The selected clip's `events`, or its file's until the first edit, in their own order.
class ClipEventList : public sinew::editor::ProjectPart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString clip MEMBER clip_ NOTIFY refreshed)
    Q_PROPERTY(double duration MEMBER duration_ NOTIFY refreshed)
    /// Roles: name, time, end (undefined without a range), valueText.
    Q_PROPERTY(sinew::editor::LiveRows* events MEMBER events_ CONSTANT)

public:
    explicit ClipEventList(QObject* parent = nullptr);

    /// Adds it in order of time, and returns its row.
    Q_INVOKABLE int add(double time);
    Q_INVOKABLE void remove(int row);
    Q_INVOKABLE void rename(int row, const QString& name);
    /// A range moves as a whole, as far as the clip goes.
    Q_INVOKABLE void setTime(int row, double time);
    /// Undefined makes it an instant.
    Q_INVOKABLE void setEnd(int row, const QVariant& end);
    /// A number, true or false if it reads as one, else text. Empty for none.
    Q_INVOKABLE void setValue(int row, const QString& text);

private:
    void follow() override;
    void refresh() override;
    nlohmann::ordered_json read() const;
    void write(const nlohmann::ordered_json& list, const QString& text, bool merges = false);
    void change(int row, const QString& text, const std::function<void(nlohmann::ordered_json& event)>& edit,
                bool merges = false);

    QString clip_;
    double duration_ = 0.0;
    LiveRows* events_;
};

} // namespace sinew::editor
