#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/editing/clip_editor.h>
#include <editor/editing/poser_state.h>
#include <editor/transport/transport.h>
#include <sinew/author/edit/key_layer.h>
#include <sinew/author/edit/symmetry.h>

namespace sinew::editor {

using author::ChannelId;

QList<int> Poser::targetJoints() const {
    QList<int> joints = selection_.joints();
    if (!joints.isEmpty()) {
        return joints;
    }
    const author::EditRig& rig = editor_.keys()->rig();
    const author::Motion& motion = editor_.keys()->clip().result();
    for (std::uint32_t joint = 0; joint < rig.rest.joints.size(); ++joint) {
        const auto isAnimated = [&](rig::Channel channel) { return motion.find({joint, channel}) != nullptr; };
        if (rig.model->skeleton.joints[joint].isBone || rig.keyWidth({joint, rig::Channel::MorphWeights}) > 0 ||
            std::ranges::any_of(everyChannel, isAnimated)) {
            joints.append(static_cast<int>(joint));
        }
    }
    return joints;
}

void Poser::setKey() {
    if (!beginGesture()) {
        return;
    }
    const author::KeyLayer& keys = *editor_.keys();
    const bool isWholeBody = selection_.joints().isEmpty();
    for (const int joint : isWholeBody&& isUnkeyed() ? QList<int>() : targetJoints()) {
        for (const rig::Channel channel : everyChannel) {
            const ChannelId id{static_cast<std::uint32_t>(joint), channel};
            // Few bones of a whole body ever move or stretch.
            const bool isWanted =
                !isWholeBody || id.isRotation() || channel == rig::Channel::MorphWeights || !keys.times(id).empty() ||
                (channel == rig::Channel::Translation && (joint == keys.rig().hips || joint == keys.rig().root));
            if (isWanted && keys.rig().keyWidth(id) > 0) {
                state_->unkeyed.try_emplace(id,
                                            PosedChannel{rig::channelValue(*state_->body, *pose(), id.joint, channel)});
            }
        }
    }
    keyUnkeyed(tr("Set Key"));
    cancelGesture();
    show();
}

void Poser::reset(Channel channel) {
    if (!beginGesture()) {
        return;
    }
    const author::KeyLayer& keys = *editor_.keys();
    const author::Motion below = keys.isCorrection() ? keys.clip().before(editor_.layer()) : author::Motion();
    for (const int joint : targetJoints()) {
        const ChannelId id{static_cast<std::uint32_t>(joint), static_cast<rig::Channel>(channel)};
        state_->put(*pose(), id, keys.rig().valueAt(below, id, transport_.time()));
    }
    finishGesture(tr("Reset Pose"));
}

void Poser::copy() {
    if (pose() == nullptr) {
        return;
    }
    const author::EditRig& rig = editor_.keys()->rig();
    state_->copied.clear();
    const QList<int> joints = targetJoints();
    for (const int joint : joints) {
        for (const rig::Channel channel : everyChannel) {
            const ChannelId id{static_cast<std::uint32_t>(joint), channel};
            state_->copied[rig.nameOf(id)] = rig::channelValue(*rig.model, *pose(), id.joint, channel);
        }
    }
    emit document_.noticed(joints.size() == 1 ? tr("Copied the pose of 1 bone")
                                              : tr("Copied the pose of %1 bones").arg(joints.size()));
    emit stateChanged();
}

bool Poser::canPaste() const {
    return canPose() && !state_->copied.empty();
}

void Poser::paste(bool mirrored) {
    if (!beginGesture()) {
        return;
    }
    const author::EditRig& rig = editor_.keys()->rig();
    const author::Symmetry symmetry(rig);
    for (auto [name, value] : state_->copied) {
        // It may have been copied from another model.
        if (const std::optional<ChannelId> id = rig.find(name);
            id && value.size() == rig.valueAt({}, *id, 0.0).size()) {
            const ChannelId to = mirrored ? symmetry.mirror(*id, value) : *id;
            // A pose that is pasted unchanged makes a hold, so it needs its keys too.
            if (to.isRotation() || !editor_.keys()->times(to).empty()) {
                state_->unkeyed.try_emplace(to);
            }
            state_->put(*pose(), to, std::move(value));
        }
    }
    finishGesture(tr("Paste Pose"));
}

void Poser::mirror() {
    if (!beginGesture()) {
        return;
    }
    const author::EditRig& rig = editor_.keys()->rig();
    const author::Symmetry symmetry(rig);
    std::map<ChannelId, std::vector<float>> images;
    for (const int chosen : targetJoints()) {
        for (const int joint : {chosen, symmetry.partner(chosen)}) {
            for (const rig::Channel channel : joint < 0 ? std::span<const rig::Channel>() : everyChannel) {
                std::vector<float> value = rig::channelValue(*rig.model, *pose(), joint, channel);
                if (!value.empty()) {
                    const ChannelId to = symmetry.mirror({static_cast<std::uint32_t>(joint), channel}, value);
                    images[to] = std::move(value);
                }
            }
        }
    }
    for (auto& [id, value] : images) {
        state_->put(*pose(), id, std::move(value));
    }
    finishGesture(tr("Mirror Pose"));
}

} // namespace sinew::editor
