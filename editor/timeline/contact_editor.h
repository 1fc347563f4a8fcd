#pragma once

#include <editor/document/latest_job.h>
#include <editor/timeline/timeline_part.h>

namespace sinew::editor {

/// When each foot is planted in the selected clip: as measured, or as its entries in locomotion sets say. An edit is
/// written to all of those. Foot 0 is the left, and a foot's contacts are numbered in order of time.
class ContactEditor : public sinew::editor::TimelinePart {
    Q_OBJECT
    QML_ELEMENT
    /// For a clip that is in no set too.
    Q_PROPERTY(bool showsAll MEMBER showsAll_ NOTIFY showsAllChanged)
    Q_PROPERTY(bool isShown MEMBER isShown_ NOTIFY changed)
    Q_PROPERTY(bool isInSet MEMBER isInSet_ NOTIFY changed)
    Q_PROPERTY(bool isEdited READ isEdited NOTIFY changed)
    Q_PROPERTY(bool hasSelection READ hasSelection NOTIFY changed)
    /// "measured" or "edited", or why there are none.
    Q_PROPERTY(QString status READ status NOTIFY changed)

public:
    enum class Grip { Whole, Start, End };
    using Contacts = std::array<std::vector<project::Window>, 2>;

    using TimelinePart::TimelinePart;

    /// With what the drag under way has done.
    const Contacts& contacts() const { return shown_; }
    bool isEdited() const { return move_.contacts.has_value(); }
    QString status() const;
    bool hasSelection() const { return selected_ >= 0 && selected_ < std::ssize(shown_[foot_]); }
    bool isSelected(int foot, int contact) const { return foot == foot_ && contact == selected_; }
    /// -1 for none.
    void select(int foot, int contact);
    /// False, with a refusal, for a clip that is in no set.
    bool requireSet();

    // A drag is any number of calls to `draw` or `drag`, and then `finishDrag` or `cancelDrag`. Both keep to whole
    // frames, and a contact that reaches another becomes one with it.

    /// A new contact between those seconds.
    void draw(int foot, double from, double to);
    /// Moves the selected one from where the project has it.
    void drag(Grip grip, double seconds);
    void finishDrag();
    void cancelDrag();

    /// From the playhead.
    Q_INVOKABLE void add(int foot);
    Q_INVOKABLE void removeSelected();
    Q_INVOKABLE void reset();

signals:
    void showsAllChanged();
    void changed();

private:
    void componentComplete() override;
    void refresh();
    void settle(Contacts contacts);
    double snapped(double seconds) const;
    void write(const std::optional<Contacts>& contacts, const QString& step);

    bool showsAll_ = false;
    bool isShown_ = false;
    bool isInSet_ = false;
    bool isMeasuring_ = false;
    std::shared_ptr<const ClipAnalyses> analyses_; ///< With the next: what `settled_` is, or is about to be, of.
    project::Move move_;
    Contacts settled_;
    Contacts shown_;
    int foot_ = 0;
    int selected_ = -1;
    LatestJob measuring_;
};

} // namespace sinew::editor
