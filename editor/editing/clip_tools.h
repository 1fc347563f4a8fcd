#pragma once

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

class Document;
class Selection;

/// Applies a clip tool to one clip or to many, as one step.
class ClipTools : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")

public:
    enum Tool { Trim, Split, Retime, Reverse, Mirror, Loop, InPlace, ExtractRoot, Smooth, Reduce };
    Q_ENUM(Tool)

    ClipTools(Document& document, Selection& selection) : document_(document), selection_(selection) {}

    Q_INVOKABLE static QString title(sinew::editor::ClipTools::Tool tool);

    /// `clips` are indices. A clip that the tool does not suit is passed over, and named in Document::refused. False if
    /// that is all of them. Every tool takes the option `onCopy`; frames are in each clip's own rate.
    ///
    /// | Trim | `first`, and `last` unless it is the clip's |
    /// | Split | `first`, the frame at which the second part starts |
    /// | Retime | `speed` |
    /// | Loop | `first`, `last`, `findsCut`, `shortest`, `longest`, `blend`, `inPlace` |
    /// | InPlace, ExtractRoot | `heading`, a project::Travel::Heading |
    /// | Smooth | `seconds`, `onlySelected` |
    /// | Reduce | `millimetres` |
    Q_INVOKABLE bool apply(sinew::editor::ClipTools::Tool tool, const QVariantMap& options, const QList<int>& clips);

    /// Adds a clip without keys, and selects it.
    Q_INVOKABLE bool addClip(const QString& name, int frames, double fps);

private:
    Document& document_;
    Selection& selection_;
};

} // namespace sinew::editor
