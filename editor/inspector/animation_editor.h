#pragma once

#include <editor/inspector/inspector_part.h>

namespace sinew::editor {

/// Edits how the selected state plays: its clock, layer, mask and fades. Each change is an undoable step, and the
/// changes of a number are one step until Document::endMerge.
class AnimationEditor : public sinew::editor::InspectorPart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool loop MEMBER loop_ NOTIFY refreshed)
    Q_PROPERTY(double speed MEMBER speed_ NOTIFY refreshed)
    Q_PROPERTY(QString layer MEMBER layer_ NOTIFY refreshed)
    Q_PROPERTY(QStringList layerNames MEMBER layerNames_ NOTIFY refreshed)
    Q_PROPERTY(double weight MEMBER weight_ NOTIFY refreshed)
    Q_PROPERTY(bool additive MEMBER additive_ NOTIFY refreshed)
    /// Empty for each clip's own.
    Q_PROPERTY(QString referenceClip MEMBER referenceClip_ NOTIFY refreshed)
    Q_PROPERTY(double referenceTime MEMBER referenceTime_ NOTIFY refreshed)
    Q_PROPERTY(QStringList included MEMBER included_ NOTIFY refreshed)
    Q_PROPERTY(QStringList excluded MEMBER excluded_ NOTIFY refreshed)
    /// What a mask can name.
    Q_PROPERTY(QStringList boneNames MEMBER boneNames_ NOTIFY refreshed)
    Q_PROPERTY(double fadeIn MEMBER fadeIn_ NOTIFY refreshed)
    Q_PROPERTY(bool warp MEMBER warp_ NOTIFY refreshed)
    Q_PROPERTY(double fadeOut MEMBER fadeOut_ NOTIFY refreshed)
    /// False while `fadeOut` follows `fadeIn`.
    Q_PROPERTY(bool hasOwnFadeOut MEMBER hasOwnFadeOut_ NOTIFY refreshed)

public:
    using InspectorPart::InspectorPart;

    Q_INVOKABLE void setLoop(bool loop);
    Q_INVOKABLE void setSpeed(double speed);
    /// A name that is new makes a layer on top of the others.
    Q_INVOKABLE void setLayer(const QString& name);
    Q_INVOKABLE void setWeight(double weight);
    Q_INVOKABLE void setAdditive(bool additive);
    Q_INVOKABLE void setReferenceClip(const QString& name);
    Q_INVOKABLE void setReferenceTime(double seconds);
    Q_INVOKABLE void resetReference();
    Q_INVOKABLE void setMasked(bool excludes, const QString& bone, bool isListed);
    Q_INVOKABLE void setFadeIn(double seconds);
    Q_INVOKABLE void setWarp(bool warp);
    Q_INVOKABLE void setFadeOut(double seconds);
    Q_INVOKABLE void resetFadeOut();

private:
    void follow() override;
    void refresh() override;
    void listNames();

    bool loop_ = true;
    double speed_ = 1.0;
    QString layer_;
    QStringList layerNames_;
    double weight_ = 1.0;
    bool additive_ = false;
    QString referenceClip_;
    double referenceTime_ = 0.0;
    QStringList included_;
    QStringList excluded_;
    QStringList boneNames_;
    double fadeIn_ = 0.0;
    bool warp_ = false;
    double fadeOut_ = 0.0;
    bool hasOwnFadeOut_ = false;
};

} // namespace sinew::editor
