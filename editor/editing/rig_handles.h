#pragma once

#include <editor/transport/stage_rigging.h>

#include <QString>

namespace sinew::editor {

/// A point of the rigging that can be dragged in the viewport.
struct RigHandle {
    enum class Kind { Target, Pole, Socket, Prop, Collider };

    Kind kind = Kind::Target;
    std::string pointer; ///< What Selection::handle knows it by.
    QString label;
    std::string positionPointer;
    Affine space; ///< From its position to the world.
    glm::vec3 position{0.0F};
    std::string rotationPointer; ///< Empty if it cannot be turned.
    glm::quat turnSpace{1.0F, 0.0F, 0.0F, 0.0F};
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};
    bool isIdle = false; ///< Of a set that is not live, a hidden prop or a disabled chain.

    glm::vec3 place() const { return transformPoint(space, position); }
    glm::quat orientation() const { return turnSpace * rotation; }
};

std::vector<RigHandle> rigHandles(const StageRigging& rigging);

} // namespace sinew::editor
