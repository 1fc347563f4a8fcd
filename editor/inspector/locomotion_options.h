#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/project_part.h>

namespace sinew::editor {

/// Those settings of the project's locomotion that the file can say in several ways: feet, warp and the gaits' speeds.
class LocomotionOptions : public sinew::editor::ProjectPart {
    Q_OBJECT
    QML_ELEMENT
    /// The label of the set whose speeds are shown where none is tuned.
    Q_PROPERTY(QString set MEMBER set_ NOTIFY setChanged)
    /// Roles: gait, speed, isTuned.
    Q_PROPERTY(sinew::editor::LiveRows* speeds MEMBER speeds_ CONSTANT)
    Q_PROPERTY(bool locksFeet READ locksFeet NOTIFY refreshed)
    Q_PROPERTY(bool fitsFeet READ fitsFeet NOTIFY refreshed)
    Q_PROPERTY(bool warpsStride READ warpsStride NOTIFY refreshed)
    /// By WarpNumber.
    Q_PROPERTY(QVariant warp READ warp NOTIFY refreshed)

public:
    enum WarpNumber { LeastStride, MostStride, Orientation, StepStride, StepLift, StepPitch, StepSlope };
    Q_ENUM(WarpNumber)

    explicit LocomotionOptions(QObject* parent = nullptr);

    bool locksFeet() const { return locksFeet_; }
    bool fitsFeet() const { return fitsFeet_; }
    bool warpsStride() const { return warp_.stride != project::Warp().stride; }
    QVariantList warp() const;

    Q_INVOKABLE void setFeet(bool locks, bool fits);
    /// On, each takes its usual limits.
    Q_INVOKABLE void setWarpsStride(bool warps);
    Q_INVOKABLE void setWarpsOrientation(bool warps);
    Q_INVOKABLE void resetSpeed(const QString& gait);

    // The calls of each up to Document::endMerge are one step.
    Q_INVOKABLE void setWarp(int number, double value);
    Q_INVOKABLE void setSpeed(const QString& gait, double speed);

signals:
    void setChanged();

private:
    void follow() override;
    void refresh() override;
    void writeWarp(const project::Warp& warp, bool merges);

    QString set_;
    LiveRows* speeds_;
    project::Warp warp_;
    bool locksFeet_ = false;
    bool fitsFeet_ = false;
};

} // namespace sinew::editor
