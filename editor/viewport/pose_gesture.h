#pragma once

#include <editor/viewport/bone_edit.h>
#include <editor/viewport/gizmo.h>

#include <QCoreApplication>

namespace sinew::editor {

/// One move, rotation or scale under way: what the pointer and the typed keys have made of it so far.
class PoseGesture {
    Q_DECLARE_TR_FUNCTIONS(PoseGesture)

public:
    /// With `handle` it is a drag of that part of the gizmo. The place's axes are not used.
    PoseGesture(ViewOptions::Tool tool, BoneEdit edit, const GizmoPlace& place, bool prefersLocal, glm::vec2 pointer,
                std::optional<Constraint> handle);

    bool isDrag() const { return isDrag_; }
    /// "Move", "Rotate" or "Scale".
    QString name() const;

    /// Before the pointer has moved: it starts from here.
    void restartAt(glm::vec2 pointer) { start_ = pointer_ = reached_ = pointer; }
    /// With `isFine` the step counts a tenth.
    void movePointer(glm::vec2 pointer, bool isFine);
    void setSnaps(bool snaps) { snaps_ = snaps; }
    /// As a key does: the first time in the preferred space, the second in the other one, and the third frees it.
    void cycleConstraint(Constraint constraint);
    /// A digit, a point, or a minus that turns the sign round.
    void type(QChar letter);
    void erase();

    BoneEdit::Locals locals() const;
    /// The poses that a long turn goes through, from its start, so that its whole turns can be counted. Else none.
    std::vector<BoneEdit::Locals> way() const;
    /// "Rotate 35.0° · local X"
    QString readout() const;
    void draw(OverlayMesh& mesh) const;

private:
    BoneEdit::Locals turnedBy(float amount) const;
    void setSpace(bool isLocal);
    std::optional<float> typedAmount() const;
    std::optional<glm::vec3> pointOnPlane(glm::vec2 pixel, glm::vec3 normal) const;
    glm::vec3 turnAxis() const;
    std::optional<glm::vec3> armTo(glm::vec2 pixel) const;
    float turnBetween(glm::vec2 from, glm::vec2 to) const;
    glm::vec3 constrainedAxes() const;
    glm::vec3 offset() const;
    float degrees() const;
    float factor() const;

    ViewOptions::Tool tool_;
    BoneEdit edit_;
    GizmoPlace place_;
    bool prefersLocal_;
    bool isDrag_;
    bool isLocal_ = false;
    bool snaps_ = false;
    Constraint constraint_;
    glm::vec2 start_;
    glm::vec2 pointer_;
    glm::vec2 reached_;   ///< Where the pointer would be if fine steps had been short ones.
    float turned_ = 0.0F; ///< Radians, summed so that it can pass half a turn.
    QString typed_;
    bool isNegative_ = false;
};

} // namespace sinew::editor
