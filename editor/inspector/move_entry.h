#pragma once

#include <editor/editing/move_sets.h>
#include <editor/inspector/move_measure.h>
#include <editor/inspector/project_part.h>

namespace sinew::editor {

/// The fields of one entry of a locomotion set. Each has the entry's own value, or else the measured one.
class MoveEntry : public sinew::editor::ProjectPart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString pointer MEMBER pointer_ NOTIFY pointerChanged REQUIRED)
    /// Those of its keys that it has.
    Q_PROPERTY(QVariant overrides READ overrides NOTIFY refreshed)
    Q_PROPERTY(double duration MEMBER duration_ NOTIFY refreshed)
    Q_PROPERTY(double start READ start NOTIFY refreshed)
    Q_PROPERTY(double end READ end NOTIFY refreshed)
    Q_PROPERTY(double speed READ speed NOTIFY refreshed)
    Q_PROPERTY(double angle READ angle NOTIFY refreshed)
    Q_PROPERTY(double phase READ phase NOTIFY refreshed)
    /// A project::PathSource.
    Q_PROPERTY(int path READ path NOTIFY refreshed)
    Q_PROPERTY(bool mirrors READ mirrors NOTIFY refreshed)

public:
    using ProjectPart::ProjectPart;

    QStringList overrides() const;
    double start() const { return stored_.move.window.value_or(measured_.usable).start; }
    double end() const { return stored_.move.window.value_or(measured_.usable).end; }
    double speed() const { return stored_.move.speed.value_or(measured_.speed); }
    double angle() const { return stored_.move.angle.value_or(measured_.angle); }
    double phase() const { return stored_.move.phase.value_or(measured_.phase); }
    int path() const { return static_cast<int>(stored_.move.path); }
    bool mirrors() const { return stored_.move.mirror; }
    Q_INVOKABLE QStringList gaits() const;

    // Each is one step.

    /// What was set for the old clip goes, but for the gait and the mirror.
    Q_INVOKABLE void setClip(const QString& clip);
    Q_INVOKABLE void setWindow(double start, double end);
    /// "speed", "angle" or "phase".
    Q_INVOKABLE void setNumber(const QString& key, double number);
    /// For a gait's own entry it is a new name.
    Q_INVOKABLE void setGait(const QString& gait);
    Q_INVOKABLE void setPath(int path);
    Q_INVOKABLE void setMirrors(bool mirrors);
    /// Leaves that key to be measured.
    Q_INVOKABLE void reset(const QString& key);

signals:
    void pointerChanged();

private:
    void follow() override;
    void refresh() override;
    void write(const QString& key, const nlohmann::ordered_json& value);

    QString pointer_;
    StoredMove stored_;
    ClipAnalysesPtr analyses_;
    MoveMeasure measured_;
    double duration_ = 0.0;
};

} // namespace sinew::editor
