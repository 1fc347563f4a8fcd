#pragma once

#include <editor/transport/stage.h>

namespace sinew::editor {

/// What each layer of the running machine plays, for the timeline. It is empty while the stage shows a clip.
///
/// A lane is a map: layer (its index), name, clip, progress (0 to 1), time and duration (seconds).
class MachineLanes : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Stage* stage MEMBER stage_ WRITE setStage NOTIFY changed)
    Q_PROPERTY(QVariantList lanes MEMBER lanes_ NOTIFY changed)

public:
    void setStage(Stage* stage);

signals:
    void changed();

private:
    void refresh();

    Stage* stage_ = nullptr;
    QVariantList lanes_;
};

} // namespace sinew::editor
