#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/project_part.h>

namespace sinew::editor {

/// The project's parameters with their running values, the edits to them, and the events that the machine takes.
class ParameterList : public sinew::editor::ProjectPart {
    Q_OBJECT
    QML_ELEMENT
    /// Roles: name, kind (a Kind), initial, options (its entry of `parameters`, as a map); isRunning, current and
    /// smoothed; and for a number's slider `least` and `most`.
    Q_PROPERTY(sinew::editor::LiveRows* parameters MEMBER parameters_ CONSTANT)
    /// Role: name.
    Q_PROPERTY(sinew::editor::LiveRows* events MEMBER events_ CONSTANT)

public:
    enum Kind { Number, Boolean, Text };
    Q_ENUM(Kind)

    explicit ParameterList(QObject* parent = nullptr);

    /// Sets the running value. The name is the project's, which the machine may not have while there are errors.
    Q_INVOKABLE void drive(int row, const QVariant& value);

    /// Returns its name.
    Q_INVOKABLE QString add(int kind);
    Q_INVOKABLE void rename(const QString& name, const QString& to);
    Q_INVOKABLE QStringList statesUsing(const QString& name) const;
    Q_INVOKABLE void remove(const QString& name);
    Q_INVOKABLE void setKind(const QString& name, int kind);
    Q_INVOKABLE void setInitial(const QString& name, const QVariant& value);
    /// `key` is "min", "max" or "smoothing". An undefined value removes it.
    Q_INVOKABLE void setOption(const QString& name, const QString& key, const QVariant& value);

private:
    struct Entry {
        QString name;
        Value initial;
        QVariantMap options;
        ParameterHandle handle; ///< The running machine's.
        double least = 0.0;
        double most = 1.0;
    };

    void follow() override;
    void refresh() override;
    void showValues();
    Entry entryOf(const project::NamedValue& parameter) const;

    LiveRows* parameters_;
    LiveRows* events_;
    std::vector<Entry> entries_;
    std::weak_ptr<const Definition> listedFor_;
};

} // namespace sinew::editor
