#pragma once

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/editing/clip_editor.h>
#include <editor/transport/transport.h>

#include <QQmlParserStatus>

namespace sinew::editor {

/// The logic behind one part of the timeline. QML gives it these objects once.
class TimelinePart : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    QML_UNCREATABLE("It is a base class")
    Q_PROPERTY(sinew::editor::Document* document MEMBER document NOTIFY sourcesChanged REQUIRED)
    Q_PROPERTY(sinew::editor::Selection* selection MEMBER selection NOTIFY sourcesChanged REQUIRED)
    Q_PROPERTY(sinew::editor::Transport* transport MEMBER transport NOTIFY sourcesChanged REQUIRED)
    Q_PROPERTY(sinew::editor::ClipEditor* clipEditor MEMBER clipEditor NOTIFY sourcesChanged REQUIRED)

public:
    using QObject::QObject;

    Document* document = nullptr;
    Selection* selection = nullptr;
    Transport* transport = nullptr;
    ClipEditor* clipEditor = nullptr;

signals:
    void sourcesChanged();

private:
    void classBegin() override {}
    void componentComplete() override {}
};

} // namespace sinew::editor
