#include <editor/editing/rig_handles.h>

#include <editor/editing/rig_values.h>
#include <sinew/character/definition_data.h>

namespace sinew::editor {
namespace {

QString handleLabel(const std::string& owner, const std::string& part) {
    return QString::fromStdString(part.empty() ? owner : owner + " · " + part);
}

/// One whose entry has a `position` and a `rotation` on a joint.
RigHandle handleOnJoint(RigHandle::Kind kind, const std::string& pointer, const QString& label, const Affine& space,
                        const project::Offset& offset) {
    return {kind,
            pointer,
            label,
            pointer + "/position",
            space,
            offset.position,
            pointer + "/rotation",
            decompose(space).rotation,
            offset.rotation};
}

void addChainHandles(const StageRigging& rigging, const ik::NamedChain& named, std::vector<RigHandle>& handles) {
    const Chain& chain = named.chain;
    const bool isLimb = chain.type == ChainType::TwoBone;
    const auto add = [&](RigHandle::Kind kind, const char* key, const ChainPoint& point) -> RigHandle& {
        const std::string pointer = pointerTo({"ik", named.name, key});
        return handles.emplace_back(RigHandle{.kind = kind,
                                              .pointer = pointer,
                                              .label = handleLabel(named.name, key),
                                              .positionPointer = pointer,
                                              .space = rigging.spaceOf(point.node),
                                              .position = point.value,
                                              .isIdle = !chain.enabled});
    };
    if (isLimb && chain.anchor) {
        return;
    }
    if (chain.target.source != ChainSource::None) {
        RigHandle& target = add(RigHandle::Kind::Target, "target", chain.target);
        if (isLimb) {
            // A chain without a rotation gets one when its target is first turned, starting from the tip's own.
            const bool hasRotation = chain.rotation.source != ChainSource::None;
            target.rotationPointer = pointerTo({"ik", named.name, "rotation"});
            target.turnSpace = decompose(rigging.spaceOf(chain.rotation.node)).rotation;
            target.rotation = hasRotation ? chain.rotation.value : decompose(rigging.spaceOf(chain.bone)).rotation;
        }
    }
    if (isLimb && chain.pole.source != ChainSource::None) {
        add(RigHandle::Kind::Pole, "pole", chain.pole);
    }
}

void addSocketHandles(const StageRigging& rigging, std::vector<RigHandle>& handles) {
    const Definition& definition = *rigging.definition;
    for (const project::SocketSet& set : definition.data().project.rigging.socketSets) {
        const SocketSetHandle own = definition.findSocketSet(set.name);
        for (const project::SocketPoint& point : set.points) {
            if (const ik::Socket* socket =
                    definition.data().rig.socket(own.index, definition.findSocket(point.name).index)) {
                handles.push_back(
                    handleOnJoint(RigHandle::Kind::Socket, pointerTo({"sockets", set.name, "points", point.name}),
                                  handleLabel(set.name, point.name), rigging.spaceOf({socket->joint}), point.offset));
                handles.back().isIdle = own != rigging.liveSockets;
            }
        }
    }
}

void addPropHandles(const StageRigging& rigging, std::vector<RigHandle>& handles) {
    const DefinitionData& data = rigging.definition->data();
    for (std::size_t index = 0; index < data.rig.props.size(); ++index) {
        const project::Prop& prop = data.project.rigging.props[index];
        const std::vector<std::uint32_t>& sets = data.rig.props[index].sets;
        if (const std::vector<std::size_t> bones = data.model->skeleton.findAll(prop.bone);
            !prop.bone.empty() && !bones.empty()) {
            handles.push_back(handleOnJoint(RigHandle::Kind::Prop, pointerTo({"props", prop.name}),
                                            handleLabel(prop.name, {}),
                                            rigging.spaceOf({static_cast<std::uint32_t>(bones.front())}), prop.offset));
            handles.back().isIdle =
                !prop.visible || (!sets.empty() && std::ranges::count(sets, rigging.liveSockets.index) == 0);
        }
    }
}

void addColliderHandles(const StageRigging& rigging, std::vector<RigHandle>& handles) {
    const DefinitionData& data = rigging.definition->data();
    for (std::size_t index = 0; index < data.rig.colliders.size(); ++index) {
        const project::Collider& collider = data.project.rigging.colliders[index];
        const std::string pointer = pointerTo({"colliders", collider.name});
        const Affine space = rigging.spaceOf({data.rig.colliders[index].joint});
        const auto add = [&](const std::string& own, const std::string& key, const char* part, glm::vec3 position) {
            handles.push_back({RigHandle::Kind::Collider, own, handleLabel(collider.name, part), pointer + key, space,
                               position, "", decompose(space).rotation});
        };
        add(pointer, "/position", "", collider.position);
        if (collider.end != collider.position) {
            add(pointer + "/end", "/end", "end", collider.end);
        }
    }
}

} // namespace

std::vector<RigHandle> rigHandles(const StageRigging& rigging) {
    std::vector<RigHandle> handles;
    for (const ik::NamedChain& chain : rigging.definition->data().rig.chains) {
        addChainHandles(rigging, chain, handles);
    }
    addSocketHandles(rigging, handles);
    addPropHandles(rigging, handles);
    addColliderHandles(rigging, handles);
    return handles;
}

} // namespace sinew::editor
