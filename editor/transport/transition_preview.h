#pragma once

#include <editor/transport/transition_take.h>

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

class Document;
class Selection;
class Stage;
class Transport;

/// The selected transition in a loop. While it is shown, the stage shows its character and the running machine waits.
/// Times are in seconds from the start of the lead-in.
class TransitionPreview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The stage owns it")
    Q_PROPERTY(bool shown READ isShown NOTIFY shownChanged)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY playingChanged)
    Q_PROPERTY(bool available READ isAvailable NOTIFY takeChanged)
    /// Why the selected transition has no blend to show. Empty if it has one.
    Q_PROPERTY(QString reason MEMBER reason_ NOTIFY takeChanged)
    Q_PROPERTY(QString from READ from NOTIFY takeChanged)
    Q_PROPERTY(QString to READ to NOTIFY takeChanged)
    Q_PROPERTY(QString layerName MEMBER layerName_ NOTIFY takeChanged)
    Q_PROPERTY(int layerIndex READ layerIndex NOTIFY takeChanged)
    Q_PROPERTY(double leadIn READ leadIn NOTIFY takeChanged)
    Q_PROPERTY(double fade READ fade NOTIFY takeChanged)
    Q_PROPERTY(double length READ length NOTIFY takeChanged)
    Q_PROPERTY(double time READ time NOTIFY posed)
    Q_PROPERTY(double weight READ weight NOTIFY posed)

public:
    TransitionPreview(Document& document, Selection& selection, Transport& transport, Stage& stage);

    bool isShown() const { return character_.has_value(); }
    bool isPlaying() const;
    bool isAvailable() const { return take_.has_value(); }
    /// Null unless it is shown. Its handles are the running character's, but for those of transitions and events.
    const Character* character() const { return character_ ? &*character_ : nullptr; }
    /// The states between which the layer fades.
    QString from() const { return from_; }
    QString to() const { return to_; }
    int layerIndex() const { return take_ ? static_cast<int>(take_->blend().layer.index) : -1; }
    double leadIn() const { return take_ ? take_->leadIn() : 0.0; }
    double fade() const { return take_ ? take_->blend().fade.duration : 0.0; }
    double length() const { return take_ ? take_->length() : 1.0; }
    double time() const { return time_; }
    /// How much of the new side shows, from 0 to 1.
    double weight() const { return weightAt(time_); }
    double weightAt(double time) const { return take_ ? take_->weightAt(time) : 0.0; }

    /// Shows it and plays, or pauses it.
    Q_INVOKABLE void togglePlay();
    /// Shows it, paused at that time.
    Q_INVOKABLE void scrub(double time);
    /// Back to the running machine, which plays if it did before.
    Q_INVOKABLE void hide();
    /// Gives the transition a crossfade of its own of that duration. Calls merge until Document::endMerge.
    Q_INVOKABLE void setFade(double seconds);

    // The stage's.
    void advance(double seconds);
    /// Works the take out again, from the running machine as it now is, and stays at the same time.
    void rebuild();

signals:
    void shownChanged();
    void playingChanged();
    void takeChanged();
    /// There is a new `character()`.
    void posed();

private:
    void followSelection();
    Result<TransitionTake> takeOfSelection() const;
    void show(bool plays);
    void withdraw();
    void pose(double time);

    Document& document_;
    Selection& selection_;
    Transport& transport_;
    Stage& stage_;
    std::optional<TransitionTake> take_;
    std::optional<Character> character_;
    QString reason_;
    QString from_;
    QString to_;
    QString layerName_;
    double time_ = 0.0;
    bool isWanted_ = false; ///< It comes back by itself after a spell in which it has no blend.
    bool machineWasPlaying_ = false;
};

} // namespace sinew::editor
