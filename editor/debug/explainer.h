#pragma once

#include <editor/document/live_rows.h>

#include <QTimer>

namespace sinew::editor {

class Document;
class Selection;
class Stage;

/// Says why the selected bone, transition or state is as it is in the shown tick.
class Explainer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The debugger owns it")
    /// Nothing is worked out while nobody looks.
    Q_PROPERTY(bool isWanted MEMBER isWanted_ NOTIFY wantedChanged)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY refreshed)
    /// Roles: heading, words, isInner, layerIndex, and where it leads: clipName with seconds, or tick. -1 is no index.
    Q_PROPERTY(sinew::editor::LiveRows* rows MEMBER rows_ CONSTANT)

public:
    Explainer(Document& document, Selection& selection, Stage& stage);

signals:
    void wantedChanged();
    void refreshed();

private:
    void refresh();
    void explainJoint(const QString& label, QList<QVariantList>& rows) const;
    void explainTransition(std::uint32_t transition, QList<QVariantList>& rows) const;

    Document& document_;
    Selection& selection_;
    Stage& stage_;
    bool isWanted_ = false;
    QString title_;
    LiveRows* rows_;
    QTimer soon_;
};

} // namespace sinew::editor
