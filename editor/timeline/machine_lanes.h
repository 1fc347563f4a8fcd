#pragma once

#include <editor/document/live_rows.h>
#include <editor/transport/stage.h>

namespace sinew::editor {

/// What each layer of the running machine plays, for the timeline. It is empty while the stage shows a clip.
///
/// A lane is a map: layer (its index), name, clip (all that it blends), progress (0 to 1), time and duration (seconds).
class MachineLanes : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Stage* stage MEMBER stage_ WRITE setStage NOTIFY changed)
    Q_PROPERTY(QVariantList lanes MEMBER lanes_ NOTIFY changed)
    Q_PROPERTY(bool isDriven MEMBER isDriven_ NOTIFY changed)
    /// When a driven character's foot was planted. Roles: from and to, as shares of the last `contactSeconds`.
    Q_PROPERTY(sinew::editor::LiveRows* leftContacts MEMBER leftContacts_ CONSTANT)
    Q_PROPERTY(sinew::editor::LiveRows* rightContacts MEMBER rightContacts_ CONSTANT)
    Q_PROPERTY(double contactSeconds READ contactSeconds CONSTANT)

public:
    static double contactSeconds() { return 4.0; }

    void setStage(Stage* stage);

signals:
    void changed();

private:
    void refresh();

    Stage* stage_ = nullptr;
    QVariantList lanes_;
    bool isDriven_ = false;
    LiveRows* leftContacts_ = new LiveRows({"from", "to"}, this);
    LiveRows* rightContacts_ = new LiveRows({"from", "to"}, this);
};

} // namespace sinew::editor
