#pragma once

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/graph/scene_builder.h>

#include <QUrl>

namespace sinew::editor {

namespace graph {

/// Where something new goes.
struct Spot {
    std::uint32_t box = none;     ///< What it goes into. `none` while there is no machine.
    std::optional<QPointF> point; ///< Of the scene. Without one it goes wherever there is room.
};

/// In the open box around that point, or else in the root.
Spot spotAt(const GraphScene& scene, QPointF point);

/// What dropping a clip somewhere does.
struct ClipDrop {
    enum class Effect { NewState, NewRegion, SetClip, AddToTree, StartTree };

    Effect effect = Effect::NewState;
    Spot spot;
};

struct TriggerChoice;

} // namespace graph

/// The edits that the graph makes. Each is one step, which also stores the positions in the levels that it changes.
/// Boxes and links are those of the builder's scene.
class GraphEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The view owns it")
    Q_PROPERTY(bool hasStates MEMBER hasStates_ NOTIFY selectionChanged)
    Q_PROPERTY(bool hasTransition MEMBER hasTransition_ NOTIFY selectionChanged)
    Q_PROPERTY(bool hasComment READ hasComment NOTIFY selectionChanged)
    /// These describe the last of the selected states.
    Q_PROPERTY(bool isContainer MEMBER isContainer_ NOTIFY selectionChanged)
    Q_PROPERTY(bool isCollapsed MEMBER isCollapsed_ NOTIFY selectionChanged)
    Q_PROPERTY(bool canBeInitial MEMBER canBeInitial_ NOTIFY selectionChanged)

public:
    enum NewState { Plain, Final, History, DeepHistory };
    Q_ENUM(NewState)

    explicit GraphEditor(graph::SceneBuilder& builder) : builder_(builder) {}

    void attach(Document& document, Selection& selection);
    /// The point of the scene at which commands put new things. Without one they go beside the selection.
    void aimAt(std::optional<QPointF> point) { aim_ = point; }

    // The selection, which can also be one comment.

    bool hasComment() const { return comment_ >= 0; }
    /// Those of the selected states or comment that are shown.
    std::vector<std::uint32_t> selectedBoxes() const;
    std::uint32_t selectedLink() const;
    void select(std::uint32_t box);
    Q_INVOKABLE void selectAll();
    Q_INVOKABLE void deselect();

    // In edit_states.cpp.

    Q_INVOKABLE void addState(sinew::editor::GraphEditor::NewState kind);
    Q_INVOKABLE void addRegion();
    /// Into `parent`, unless that is `none`.
    void move(const std::vector<std::uint32_t>& boxes, QPoint by, std::uint32_t parent);
    /// In cells.
    void nudge(QPoint by);
    Q_INVOKABLE void group();
    Q_INVOKABLE void setInitial();
    Q_INVOKABLE void toggleCollapsed();
    Q_INVOKABLE void removeSelected();
    /// Drops the stored positions inside the selected container, or else everywhere.
    Q_INVOKABLE void arrange();

    // In edit_texts.cpp.

    /// Each asks for a text through `textWanted`, and `finishText` then makes the edit.
    Q_INVOKABLE void startRenaming();
    Q_INVOKABLE void startComment();
    /// Returns why the text was refused, or nothing.
    Q_INVOKABLE QString finishText(const QString& text);
    void resizeComment(std::uint32_t box, QSize size);

    // In edit_clips.cpp. With `blends`, a state that plays one clip gets a tree of both.

    graph::ClipDrop planDrop(QPointF point, bool blends) const;
    void dropClip(const QString& clipName, const graph::ClipDrop& drop);

    // In edit_transitions.cpp.

    /// Each asks for a trigger through `triggerWanted`, and `chooseTrigger` then makes the edit.
    void startTransition(std::uint32_t source, std::uint32_t target);
    void startTransitionToNewState(std::uint32_t source, const graph::Spot& spot);
    /// From the selected state.
    Q_INVOKABLE void startTransitionTo(const QString& target);
    /// Of the selected transition.
    Q_INVOKABLE void startChangingTrigger();
    /// Each has a `name`, a `text` and a `detail`.
    Q_INVOKABLE QVariantList triggerChoices(const QString& query) const;
    Q_INVOKABLE void chooseTrigger(const QString& query, int index);
    /// `from` is the target's box that the arrow leaves, or `none`. `to` can be `none` for a new state at the spot.
    void retarget(std::uint32_t link, std::uint32_t from, std::uint32_t to, const graph::Spot& spot);
    void setSource(std::uint32_t link, std::uint32_t source);

    // In edit_exchange.cpp.

    Q_INVOKABLE void copy();
    Q_INVOKABLE void paste();
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void importMachine(const QUrl& file);
    /// The project's, or the home folder for an untitled one.
    Q_INVOKABLE QUrl folder() const;
    Q_INVOKABLE QString suggestedExport() const;
    Q_INVOKABLE static bool exportReplaces(const QString& path);
    Q_INVOKABLE void exportMachine(const QString& path);

signals:
    void selectionChanged();
    void aboutToEdit();
    /// The scene must be built again, even if the document is the same.
    void arrangementDropped(bool isOfAll);
    /// Something was made, and is selected.
    void added();
    /// `area` is of the scene.
    void textWanted(const QRectF& area, const QString& text, bool isComment);
    void triggerWanted();

private:
    /// A transition that waits for its trigger.
    struct Pending {
        std::string source;
        std::string target;
        std::optional<graph::Spot> newState;                ///< In place of `target`.
        std::string transition;                             ///< The pointer of one that exists already.
        std::shared_ptr<const graph::GraphContent> content; ///< What it was drawn in.
    };
    /// What a text is being typed for.
    struct Typing {
        std::string state;
        int comment = -1;
        std::optional<QPoint> newComment; ///< Its position in `state`.
    };

    const graph::GraphScene& scene() const { return builder_.scene(); }
    const graph::GraphContent& content() const { return *scene().content; }
    /// Empty for `none`, which stands for a root that is yet to be made.
    std::string idOf(std::uint32_t box) const;
    std::vector<std::string> selectedIds() const;
    std::vector<std::uint32_t> parentsOf(const std::vector<std::uint32_t>& boxes) const;
    void followSelection();
    void selectComment(int comment);
    /// Says why not, if the scene is behind the document.
    bool isReady();

    /// Stores the positions in `levels`, makes the change, and stores the positions of what that pushed aside.
    bool commit(const QString& text, const std::vector<std::uint32_t>& levels, const Document::MachineEdit& change);
    void storeLevel(nlohmann::ordered_json& project, std::uint32_t level) const;
    void storeBox(nlohmann::ordered_json& project, std::uint32_t box, std::optional<QPoint> position) const;
    void storePushed(const QString& text);

    graph::Spot aimedSpot() const;
    /// From the origin of the spot's box, for something of that size.
    std::optional<QPoint> positionAt(const graph::Spot& spot, QSize size) const;
    /// In a parallel state it gets a region of its own.
    Result<io::Edited> addAt(nlohmann::ordered_json& project, const graph::Spot& spot, const std::string& name,
                             nlohmann::ordered_json config) const;
    Result<io::Edited> nest(nlohmann::ordered_json& project, const std::vector<std::uint32_t>& boxes, QPoint by,
                            std::uint32_t parent) const;
    std::vector<graph::TriggerChoice> choicesFor(const QString& query) const;
    Result<io::Edited> addPending(nlohmann::ordered_json& project, const graph::TriggerChoice& choice) const;
    nlohmann::ordered_json copySelected() const;
    void pasteAt(const QString& text, const nlohmann::ordered_json& copied, const graph::Spot& spot);
    /// Moves the selected states to other layers where theirs clash, as part of the step that made them.
    void avoidClashes(const QString& text);

    graph::SceneBuilder& builder_;
    Document* document_ = nullptr;
    Selection* selection_ = nullptr;
    std::optional<QPointF> aim_;
    Pending pending_;
    Typing typing_;
    QStringList favoured_; ///< Comments that the edit at hand places.
    int comment_ = -1;
    bool hasStates_ = false;
    bool hasTransition_ = false;
    bool isContainer_ = false;
    bool isCollapsed_ = false;
    bool canBeInitial_ = false;
};

} // namespace sinew::editor
