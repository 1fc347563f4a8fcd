#pragma once

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/editing/rig_handles.h>
#include <editor/transport/stage.h>
#include <editor/transport/transport.h>
#include <editor/viewport/pose_cache.h>
#include <editor/viewport/view_camera.h>
#include <editor/viewport/view_options.h>
#include <sinew/render/picking.h>

#include <QColor>
#include <QQmlParserStatus>
#include <QTimer>

namespace sinew::editor {

/// What the viewport shows and what the pointer is on, gathered into a scene for the renderer. It draws nothing.
class SceneView : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Document* document MEMBER document_ REQUIRED)
    Q_PROPERTY(sinew::editor::Selection* selection MEMBER selection_ REQUIRED)
    Q_PROPERTY(sinew::editor::Stage* stage MEMBER stage_ REQUIRED)
    Q_PROPERTY(sinew::editor::Transport* transport MEMBER transport_ REQUIRED)
    Q_PROPERTY(sinew::editor::ViewOptions* options READ options CONSTANT)
    /// The name of a second clip to show with the selected one. Empty for none.
    Q_PROPERTY(QString comparedClip MEMBER comparedClip_ NOTIFY comparedClipChanged)
    Q_PROPERTY(bool isOrthographic READ isOrthographic WRITE setOrthographic NOTIFY viewNameChanged)
    /// "Front", "Top" and so on, or "Orthographic" from another side. Empty in perspective.
    Q_PROPERTY(QString viewName READ viewName NOTIFY viewNameChanged)
    Q_PROPERTY(QString hoveredName READ hoveredName NOTIFY hoverChanged)
    Q_PROPERTY(QPointF pointer READ pointer NOTIFY hoverChanged)

public:
    // Of onion skins and trails.
    static constexpr QColor pastColor{0xFF, 0x7A, 0x52};
    static constexpr QColor futureColor{0x3F, 0xD6, 0xB0};
    static constexpr QColor unsolvedColor{0x6F, 0xD8, 0xFF};

    explicit SceneView(QObject* parent = nullptr);

    /// A snapshot that shares nothing changeable. Ghosts are worked out here, so that a scrub does not wait for them.
    render::Scene scene() const;
    Document& document() const { return *document_; }
    Selection& selection() const { return *selection_; }
    Stage& stage() const { return *stage_; }
    Transport& transport() const { return *transport_; }
    ViewOptions* options() { return &options_; }
    ViewCamera& camera() { return camera_; }
    /// The shown clip's. Null while there is none.
    PoseCache* clipPoses() const;

    /// The selected bone, or the character if none is selected.
    Q_INVOKABLE void frameSelection();
    Q_INVOKABLE void frameCharacter();
    /// In degrees, as render::Camera has them.
    Q_INVOKABLE void lookFrom(float heading, float elevation) { camera_.lookFrom(heading, elevation); }
    Q_INVOKABLE void lookFromOpposite();
    bool isOrthographic() const { return camera_.camera().isOrthographic; }
    void setOrthographic(bool isOn) { camera_.setOrthographic(isOn); }
    QString viewName() const;

    /// In the viewport's logical pixels; nothing when the pointer has left or is dragging.
    void hover(std::optional<QPointF> position);
    /// Shift adds a bone, and a plain click on nothing clears the selection. While a mask's bones are being picked, the
    /// click goes to the mask.
    void selectAt(QPointF position, Qt::KeyboardModifiers modifiers);
    int jointAt(QPointF position);
    QString hoveredName() const;
    QPointF pointer() const { return pointer_.value_or(QPointF()); }

    // In scene_view_handles.cpp.
    bool showsRigging() const;
    /// Those that show. The idle ones do only if their entry has the selected one.
    std::vector<RigHandle> handles() const;
    std::optional<RigHandle> selectedHandle() const;
    /// Of several there, the selected one, or with `passesSelected` the one after it.
    std::optional<RigHandle> handleAt(QPointF position, bool passesSelected = false);

signals:
    void sceneChanged();
    void hoverChanged();
    void comparedClipChanged();
    void viewNameChanged();

private:
    void classBegin() override {}
    void componentComplete() override;

    void showNewFile();
    void followSpace();
    void findGround();
    void showNewFrame();
    void showChange();
    void followDriver();
    void followCrowd();
    std::shared_ptr<const rig::PosedModel> pose() const;
    std::vector<glm::vec4> layerTints() const;
    std::vector<render::Ghost> ghosts() const;
    bool showsUnsolved() const;
    /// Null unless a second clip is shown.
    PoseCache::PosePtr comparedPose() const;
    PoseCache::PosePtr companion() const;
    void followComparison();

    Document* document_ = nullptr;
    Selection* selection_ = nullptr;
    Stage* stage_ = nullptr;
    Transport* transport_ = nullptr;
    ViewOptions options_;
    ViewCamera camera_;
    StageFramePtr frame_;
    /// The clip, or -1 for the machine, and the time that the camera last followed.
    std::pair<int, double> followed_;
    project::Space space_;
    double framedScale_ = 1.0; ///< The project's, when the character was last framed for it.
    float groundHeight_ = 0.0F;
    float restSize_ = 1.0F; ///< The diagonal of the character at rest.
    QString comparedClip_;
    bool isSideBySide_ = false;
    QString viewName_;
    mutable PoseCache clipPoses_;
    mutable PoseCache comparedPoses_;
    std::optional<render::Picker> picker_;
    std::optional<QPointF> pointer_;
    int hoveredJoint_ = rig::absent;
    QString hoveredHandle_; ///< Its label.
    QTimer hoverRefresh_;
};

} // namespace sinew::editor
