#pragma once

#include <editor/inspector/json_place.h>
#include <sinew/io/project/json.h>

#include <QPointF>

/// The JSON of one `blendTree`. Whatever these functions make compiles.
namespace sinew::editor {

project::TreeType typeOfTree(const io::Json& tree);
/// An empty list if it has none.
const io::Json& childrenOfTree(const io::Json& tree);
/// Its one or two parameters, or each child's if it is direct. One that is missing is empty.
QStringList parametersOfTree(const io::Json& tree);
/// A threshold is at y = 0.
QPointF positionOfChild(const io::Json& child);
/// Its clip, or "1D by speed".
QString labelOfChild(const io::Json& child);
/// Of an animation or a child, however deep.
QString firstClipIn(const io::Json& motion, const QString& fallback);

/// Names parameters for a tree to start with: the project's numbers, and then new ones.
class ParameterSupply {
public:
    ParameterSupply(Document& document, QStringList taken);
    QString next();

private:
    Document& document_;
    QStringList taken_;
};

io::Json newTree(const QString& clip, const QString& parameter);
/// `child` has only its `clip` or `blendTree`, and gets a free place.
void addChildToTree(io::Json& tree, io::Json child, ParameterSupply& supply);
/// The children keep their clips, their `sync` and, where they can, their places.
io::Json convertedTree(const io::Json& tree, project::TreeType type, Document& document);
/// Adds to the project's context those that it lacks.
void ensureParametersOf(const io::Json& tree, io::Json& project);

} // namespace sinew::editor
