#pragma once

#include <editor/document/latest_job.h>
#include <editor/document/live_rows.h>
#include <editor/editing/move_sets.h>
#include <editor/inspector/project_part.h>
#include <editor/transport/transport.h>

namespace sinew::editor {

/// The locomotion sets, and the entries of the chosen one. Each edit is one step, and a refusal goes to
/// Document::refused. A set is named by its label, and an entry by its JSON pointer.
class MoveSetEditor : public sinew::editor::ProjectPart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Transport* transport MEMBER transport_ NOTIFY sourcesChanged REQUIRED)
    /// Nothing is listed or measured while it is not.
    Q_PROPERTY(bool isShown MEMBER isShown_ NOTIFY shownChanged)
    Q_PROPERTY(QStringList sets READ sets NOTIFY refreshed)
    Q_PROPERTY(QString set READ set WRITE choose NOTIFY refreshed)
    Q_PROPERTY(bool isNamed READ isNamed NOTIFY refreshed)
    Q_PROPERTY(bool isEmpty READ isEmpty NOTIFY refreshed)
    /// The set has entries, and needs a state to play it.
    Q_PROPERTY(bool isUnplayed MEMBER isUnplayed_ NOTIFY refreshed)
    /// Roles: message, isError.
    Q_PROPERTY(sinew::editor::LiveRows* problems MEMBER problems_ CONSTANT)
    /// What the set does not cover. Roles: moves, effect.
    Q_PROPERTY(sinew::editor::LiveRows* gaps MEMBER gaps_ CONSTANT)
    /// "5 of 30 moves have a clip." Empty while it is being worked out.
    Q_PROPERTY(QString coverage MEMBER coverage_ NOTIFY refreshed)

public:
    /// As motion::Role.
    enum Role { Idle, Gait, Start, Stop, Turn, Spin, Strafe, Match };
    Q_ENUM(Role)

    explicit MoveSetEditor(QObject* parent = nullptr);

    static QString labelOf(const std::string& set);
    static std::string nameOf(const QString& label);
    static QStringList labelsIn(const Document& document);

    QStringList sets() const { return document != nullptr ? labelsIn(*document) : QStringList(); }
    QString set() const { return labelOf(set_); }
    bool isNamed() const { return !set_.empty(); }
    bool isEmpty() const { return moves_.empty(); }
    void choose(const QString& label);
    /// As Problems names it: "locomotion.sets.armed".
    Q_INVOKABLE void chooseAt(const QString& place);

    Q_INVOKABLE void addSet();
    Q_INVOKABLE void renameSet(const QString& name);
    Q_INVOKABLE void removeSet();
    /// Those that can be given the set, as stateLabel names them.
    Q_INVOKABLE QStringList states() const;
    Q_INVOKABLE void playIn(const QString& state);

    // In move_set_editor_entries.cpp.

    /// `role` is a Role. Roles: pointer, clip, gait, measured, overrides.
    Q_INVOKABLE sinew::editor::LiveRows* entries(int role) const { return entries_.value(role); }
    /// The model's, without mirror images of takes.
    Q_INVOKABLE QStringList clips() const;
    /// The same, without those that the set matches already.
    Q_INVOKABLE QStringList unmatchedClips() const;
    /// A new idle takes the old one's place.
    Q_INVOKABLE void add(int role, const QString& clip);
    Q_INVOKABLE void addTakes(const QStringList& clips, bool mirrors);
    Q_INVOKABLE void remove(const QString& pointer);
    Q_INVOKABLE void clear(int role);
    /// Puts its clip on the timeline, with the in and out points around the part that plays.
    Q_INVOKABLE void showClip(const QString& pointer);

signals:
    void shownChanged();
    /// It is the last in its role.
    void entryAdded(int role);

private:
    void follow() override;
    void refresh() override;
    void listProblems();
    void listEntries();
    void measure();
    void append(nlohmann::ordered_json& project, Role role, const QString& clip, bool mirrors) const;

    Transport* transport_ = nullptr;
    bool isShown_ = false;
    bool isUnplayed_ = false;
    std::string set_;
    std::vector<StoredMove> moves_;
    std::shared_ptr<const ClipAnalyses> analyses_;
    std::vector<std::pair<StoredMove, QString>> measured_; ///< It can be of the entries before the last edit.
    QString coverage_;
    QList<LiveRows*> entries_;
    LiveRows* problems_;
    LiveRows* gaps_;
    LatestJob measuring_;
    LatestJob covering_;
};

} // namespace sinew::editor
