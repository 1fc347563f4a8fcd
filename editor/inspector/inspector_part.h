#pragma once

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/transport/stage.h>

#include <QQmlParserStatus>
#include <QTimer>

namespace sinew::editor {

/// The logic behind one part of the inspector. QML gives it the three objects once, and binds to what it works out.
/// A part names this base with its namespace, or Qt 6.4 leaves it out of what qmllint is told.
class InspectorPart : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    QML_UNCREATABLE("It is a base class")
    Q_PROPERTY(sinew::editor::Document* document MEMBER document NOTIFY sourcesChanged REQUIRED)
    Q_PROPERTY(sinew::editor::Selection* selection MEMBER selection NOTIFY sourcesChanged REQUIRED)
    Q_PROPERTY(sinew::editor::Stage* stage MEMBER stage NOTIFY sourcesChanged REQUIRED)

public:
    using QObject::QObject;

signals:
    void sourcesChanged();
    /// Any property of the part may differ.
    void refreshed();

protected:
    /// Connects whatever should call `update`.
    virtual void follow() = 0;
    virtual void refresh() = 0;

    void update() {
        refresh();
        emit refreshed();
    }

    /// On the next turn of the event loop, so that it is no part of a scrub step.
    void updateAfterEachPose(const std::function<bool()>& isWanted) {
        auto* soon = new QTimer(this);
        soon->setSingleShot(true);
        connect(soon, &QTimer::timeout, this, &InspectorPart::update);
        connect(stage, &Stage::frameChanged, soon, [soon, isWanted] {
            if (isWanted() && !soon->isActive()) {
                soon->start();
            }
        });
    }

    Document* document = nullptr;
    Selection* selection = nullptr;
    Stage* stage = nullptr;

private:
    void classBegin() override {}
    void componentComplete() override {
        follow();
        update();
    }
};

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

} // namespace sinew::editor
