#pragma once

#include <editor/graph/graph_view.h>
#include <tests/editor/support/editor_fixture.h>

namespace sinew::test {

/// The editor, paused, with ways to find the graph's parts on the screen and to edit by mouse and keyboard.
///
/// A state is named by its keys from the root: "body.idle", and "" for the root. Each gesture first fits the graph
/// into the panel, if some of it is out of sight.
///
///     editor.addClipState("Idle");
///     editor.addClipState("Jump");
///     editor.connect("idle", "jump", "JUMP");
///     editor.connect("jump", "idle", "clipEnds");
class GraphFixture : public EditorFixture {
public:
    explicit GraphFixture(const std::filesystem::path& file = sampleFile("mannequin.sinew"));

    editor::GraphView& view() { return *qobject_cast<editor::GraphView*>(item("graphView")); }
    void waitForLayout();

    // The scene. Places are in the view.

    QString id(const QString& path);
    /// The index of its box. `none` if it is not shown.
    std::uint32_t state(const QString& path) { return view().scene().findState(id(path)); }
    /// The index of the first link with that text, which is the chart's too while nothing is collapsed or entered.
    std::uint32_t transition(const QString& trigger);
    QRectF box(const QString& path) { return view().camera().toView(view().scene().layout->boxes.at(state(path))); }
    /// Where a click selects it and a drag moves it.
    QPointF grip(const QString& path);
    QPointF label(const QString& trigger);
    QPointF sendButton(const QString& trigger);
    /// The point of a container's empty room that is farthest from all in it.
    QPointF emptyRoom(const QString& path);
    bool isLit(const QString& path) { return view().looks().states.at(state(path)).isActive; }
    bool showsAll() { return view().showsAll(); }
    /// Whether any two labels, or any two boxes with one parent, do.
    bool hasOverlaps();
    /// The compact JSON at a pointer from the state's config. Empty if nothing is there.
    std::string at(const QString& path, const std::string& pointer);

    // Gestures.

    void fit();
    void select(const QString& path, Qt::KeyboardModifiers modifiers = {});
    void selectTransition(const QString& trigger);
    void doubleClick(QPointF position);
    /// Presses on a point of the named item and moves to a point of the view, but does not let go.
    void hold(const QString& name, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
    void letGo(QPointF position, Qt::KeyboardModifiers modifiers = {});
    /// From the outliner, through its search box if the clip's row is out of sight.
    void dragClip(const QString& clip, QPointF to, Qt::KeyboardModifiers modifiers = {});
    /// Into a container's empty room, or into the empty panel. The new state is selected, and named after the clip in
    /// lower case.
    void addClipState(const QString& clip, const QString& parent = {});
    /// Onto a state. Shift makes a blend of a state with one clip.
    void dropClipOn(const QString& clip, const QString& path, Qt::KeyboardModifiers modifiers = {});
    /// From a state's handle to a point, where the list of triggers opens.
    void dragWire(const QString& source, QPointF to);
    /// `trigger` is an event's name, "clipEnds", "always", "done", or a time such as "800 ms".
    void pickTrigger(const QString& trigger);
    void connect(const QString& source, const QString& target, const QString& trigger);
    void retarget(const QString& trigger, const QString& target);
    /// By scene pixels, inside its parent.
    void move(const QString& path, QPointF by);
    void nest(const QString& path, const QString& parent);
    void rename(const QString& path, const QString& name);
    /// Makes the state parallel if it is not, and what it held its region "main".
    void addRegion(const QString& path, const QString& name);
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
};

} // namespace sinew::test
