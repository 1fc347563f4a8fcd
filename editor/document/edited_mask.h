#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <vector>

namespace sinew::editor {

/// The bone mask that is being edited, where its editor and the viewport meet.
class EditedMask : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The selection owns it")
    /// While true, a click in the viewport goes to the mask and selects nothing.
    Q_PROPERTY(bool picking READ isPicking WRITE setPicking NOTIFY pickingChanged)

public:
    /// The editor that showed it. Null for none.
    const QObject* owner() const { return owner_; }
    /// 0 to 1 for each joint. Empty while no mask is edited.
    const std::vector<float>& weights() const { return weights_; }
    bool isPicking() const { return isPicking_; }

    void show(const QObject* owner, std::vector<float> weights);
    /// Does nothing if another editor has shown its mask since.
    void hide(const QObject* owner);
    void setPicking(bool isPicking);

signals:
    void changed();
    void pickingChanged();
    void bonePicked(int joint, bool excludes);

private:
    const QObject* owner_ = nullptr;
    std::vector<float> weights_;
    bool isPicking_ = false;
};

} // namespace sinew::editor
