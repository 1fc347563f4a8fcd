#pragma once

#include <editor/transport/crowd_inputs.h>
#include <sinew/render/crowd_view.h>
#include <sinew/render/mesh_envelope.h>

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

class Stage;

/// Many characters of the running project. The stage's own is one of them, and is the one that the panels inspect.
/// Its settings are the user's, and not the project's.
class Crowd : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The stage owns it")
    Q_PROPERTY(bool isOn READ isOn WRITE setOn NOTIFY switched)
    Q_PROPERTY(int count READ count WRITE setCount NOTIFY changed)
    /// As many as fit in two gigabytes, up to 100,000.
    Q_PROPERTY(int mostCount READ mostCount NOTIFY changed)
    Q_PROPERTY(bool usesGpu MEMBER usesGpu_ NOTIFY changed)
    Q_PROPERTY(bool variesInputs MEMBER variesInputs_ NOTIFY changed)
    /// Metres from the inspected character, within which the others have IK, feet and springs.
    Q_PROPERTY(double solvedRange MEMBER solvedRange_ NOTIFY changed)
    /// Those far from the inspected one are posed every other tick, and without their smallest bones.
    Q_PROPERTY(bool sparesDistant MEMBER sparesDistant_ NOTIFY changed)
    /// The inspected one's, from 1.
    Q_PROPERTY(int inspected READ inspected NOTIFY changed)
    /// Of the last frame: onGpu, onCpu, meshed, sticks, problem, and in milliseconds inputs, tick, cull, upload, pose,
    /// draw.
    Q_PROPERTY(QVariantMap figures MEMBER figures_ NOTIFY figuresChanged)

public:
    Crowd(Stage& stage, std::optional<Character>& own);

    bool isOn() const { return world_.has_value(); }
    /// It shows the machine, and needs one.
    void setOn(bool isOn);
    int count() const { return std::min(count_, mostCount()); }
    void setCount(int count);
    int mostCount() const;
    bool usesGpu() const { return usesGpu_; }
    int inspected() const { return own_.number + 1; }
    /// Of a character at rest, in metres.
    float size() const { return size_; }
    /// The crowd must be on, for the next too.
    const render::MeshEnvelope& envelope() const { return *envelope_; }
    /// All but the inspected one.
    const World& others() const { return *world_; }

    /// The stage tells it of these.
    void pass(double seconds) { owedSeconds_ += isOn() ? seconds : 0.0; }
    void followDefinition(const Renames& renames);
    void followRestart();

    /// Gives the others their inputs, and has the view tick them by the time that has passed. The crowd must be on.
    void tick(render::CrowdView& view, const render::Camera& camera, glm::vec2 size);
    void setReport(const render::CrowdView::Report& report);
    /// Changes places with the first character on the ray. False if that is the inspected one, or none.
    bool inspectOn(const render::Ray& ray);

signals:
    void switched();
    void changed();
    void figuresChanged();

private:
    struct Member {
        int number = 0;         ///< It says where its home is.
        double nextInput = 0.0; ///< On its own clock.
    };

    void start();
    void resize();
    glm::dvec3 homeOf(const Member& member) const;
    void direct(Character& character, Member& member, double seconds);

    Stage& stage_;
    std::optional<Character>& character_;
    Member own_;
    std::optional<World> world_;
    std::vector<Member> members_;     ///< Beside the world's characters.
    std::vector<Character> patterns_; ///< New members are copies of these, which have had different inputs.
    std::optional<CrowdInputs> inputs_;
    std::optional<render::MeshEnvelope> envelope_;
    float size_ = 1.0F;
    double owedSeconds_ = 0.0;
    double inputsMs_ = 0.0;

    int count_ = 100;
    bool usesGpu_ = true;
    bool variesInputs_ = true;
    double solvedRange_ = 4.0;
    bool sparesDistant_ = false;
    QVariantMap figures_;
};

/// Around the joints that carry the body, whose meshes may be hidden.
rig::Bounds boneBounds(const rig::Model& model, const rig::PosedModel& pose);

} // namespace sinew::editor
