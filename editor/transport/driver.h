#pragma once

#include <editor/transport/drive_body.h>
#include <editor/transport/drive_tracks.h>

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

class Document;
class Stage;
class Transport;

/// Drive mode: the editor plays the game's part for the stage's character. It changes the project only in `mend`.
class Driver : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The stage owns it")
    Q_PROPERTY(bool isOn READ isOn NOTIFY switched)
    Q_PROPERTY(bool isFlat READ isFlat WRITE setFlat NOTIFY changed)
    Q_PROPERTY(QStringList gaits READ gaits NOTIFY changed)
    Q_PROPERTY(QString gait READ gait WRITE setGait NOTIFY changed)
    /// The clip that `act` plays. Empty for none.
    Q_PROPERTY(QString action READ action WRITE setAction NOTIFY changed)
    /// What keeps the drive from working as it should, and what to do. Empty if nothing does.
    Q_PROPERTY(QString advice MEMBER advice_ NOTIFY adviceChanged)
    /// The name of what `mend` would do about it. Empty if it can do nothing.
    Q_PROPERTY(QString remedy MEMBER remedy_ NOTIFY adviceChanged)

public:
    static constexpr double usualStep = 1.0 / 60.0;

    /// What the user's hands are doing.
    struct Controls {
        glm::dvec2 stick{0.0};     ///< Along the world's X and Z.
        std::optional<double> aim; ///< A heading.
        bool hurries = false;      ///< A walk becomes a run, and a run a sprint.
    };

    Driver(Document& document, Transport& transport, Stage& stage, std::optional<Character>& character);

    bool isOn() const { return isOn_; }
    /// Takes the machine to a state that plays locomotion, and sets it playing. Without locomotion the document's
    /// `refused` says what to do.
    Q_INVOKABLE void start();
    /// The machine stays in its state, and the character halts on the floor.
    Q_INVOKABLE void stop();

    const Controls& controls() const { return controls_; }
    void setControls(const Controls& controls) { controls_ = controls; }
    QStringList gaits() const;
    QString gait() const { return gait_; }
    void setGait(const QString& gait);
    QString action() const { return action_; }
    void setAction(const QString& clip);
    /// Along the stick, if that is pushed.
    Q_INVOKABLE void act();

    bool isFlat() const { return isFlat_; }
    void setFlat(bool isFlat);
    const DriveCourse& course() const { return course_; }
    const DriveTracks& tracks() const { return tracks_; }

    Q_INVOKABLE void mend();

    // The stage's. Each does nothing while it is off, but for `tick`, which must not be called then.
    void tick(double seconds);
    void followDefinition();
    void followRestart();
    void followTeleport();

signals:
    void switched();
    void changed();
    void adviceChanged();
    /// The character is somewhere else, with no travel in between.
    void teleported();

private:
    bool canDrive() const;
    void readDefinition();
    void enterLocomotion();

    // In driver_advice.cpp.
    void advise();
    void adviseOnMachine();
    void offerEdit(const QString& remedy, std::function<void()> edit);

    Document& document_;
    Transport& transport_;
    Stage& stage_;
    std::optional<Character>& character_;
    Controls controls_;
    QString gait_;
    QString action_;
    DriveCourse course_{true, 1.0};
    DriveBody body_;
    DriveTracks tracks_;
    QString advice_;
    QString remedy_;
    std::function<void()> mend_;
    bool isOn_ = false;
    bool isFlat_ = false;
    bool strafes_ = false;
};

} // namespace sinew::editor
