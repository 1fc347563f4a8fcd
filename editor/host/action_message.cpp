#include <editor/host/action_message.h>

#include <sinew/rig/local_pose.h>

#include <QCoreApplication>

#include <set>

namespace sinew::editor {
namespace {

/// What a clip has to say to Blender.
struct SentChannels {
    std::vector<std::size_t> joints;
    std::vector<std::size_t> morphs; ///< Among the model's morph weights.
    QJsonArray jointList;
    QJsonArray shapeList;
};

/// The bones that the clip leaves at rest and others move, in the armatures that it keys. Without keys they would keep
/// the pose of whichever action Blender played before.
std::vector<std::size_t> restingBones(const rig::Model& model, const rig::Clip& clip) {
    const std::vector<rig::Joint>& joints = model.skeleton.joints;
    const auto armatureOf = [&](auto joint) {
        auto above = static_cast<std::int32_t>(joint);
        while (above != rig::absent && joints[above].isBone) {
            above = joints[above].parent;
        }
        return above;
    };
    std::set<std::int32_t> armatures;
    for (const rig::Curve& curve : clip.curves) {
        if (joints[curve.joint].isBone) {
            armatures.insert(armatureOf(curve.joint));
        }
    }
    std::set<std::size_t> moved;
    for (const rig::Clip& other : model.clips) {
        for (const rig::Curve& curve : other.curves) {
            moved.insert(curve.joint);
        }
    }
    std::vector<std::size_t> bones;
    std::ranges::copy_if(moved, std::back_inserter(bones), [&](std::size_t joint) {
        return joints[joint].isBone && armatures.contains(armatureOf(joint));
    });
    return bones;
}

/// The keyed joints, those below them, and the ancestors that say where they all belong.
SentChannels channelsToSend(const rig::Model& model, const rig::Clip& clip) {
    const std::vector<rig::Joint>& joints = model.skeleton.joints;
    std::vector<bool> isKeyed(joints.size());
    std::vector<bool> isNeeded(joints.size());
    for (const rig::Curve& curve : clip.curves) {
        isNeeded[curve.joint] = true;
        if (curve.channel != rig::Channel::MorphWeights) {
            isKeyed[curve.joint] = true;
            std::fill(isNeeded.begin() + curve.joint, isNeeded.begin() + model.skeleton.subtreeEnd(curve.joint), true);
        }
    }
    for (const std::size_t bone : restingBones(model, clip)) {
        isKeyed[bone] = isNeeded[bone] = true;
    }
    for (std::size_t joint = joints.size(); joint-- > 0;) {
        if (isNeeded[joint] && joints[joint].parent != rig::absent) {
            isNeeded[joints[joint].parent] = true;
        }
    }
    SentChannels sent;
    std::vector<int> places(joints.size());
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        if (isNeeded[joint]) {
            const std::int32_t parent = joints[joint].parent;
            places[joint] = static_cast<int>(sent.joints.size());
            sent.joints.push_back(joint);
            sent.jointList.append(QJsonObject{{"name", QString::fromStdString(joints[joint].name)},
                                              {"parent", parent == rig::absent ? -1 : places[parent]},
                                              {"isKeyed", static_cast<bool>(isKeyed[joint])}});
        }
    }
    for (const rig::Curve& curve : clip.curves) {
        const rig::MeshInstance* instance = model.instanceOn(curve.joint);
        if (curve.channel == rig::Channel::MorphWeights && instance != nullptr) {
            std::size_t morph = instance->firstMorph;
            for (const std::string& target : model.meshes[instance->mesh].targetNames) {
                sent.morphs.push_back(morph++);
                sent.shapeList.append(
                    QJsonObject{{"joint", places[curve.joint]}, {"name", QString::fromStdString(target)}});
            }
        }
    }
    return sent;
}

} // namespace

tl::expected<LinkMessage, QString> actionMessage(const rig::Model& model, const rig::Clip& clip,
                                                 const std::string& name, double fps) {
    const SentChannels sent = channelsToSend(model, clip);
    if (sent.joints.empty()) {
        return tl::unexpected(QCoreApplication::translate("BlenderHost", "The clip has no keys."));
    }
    // A length that is a whole number of frames, but for rounding, gets no frame more.
    const double frames = std::ceil(clip.duration * fps - 0.01) + 1.0;
    const std::size_t frameSize = sent.joints.size() * sizeof(Affine) + sent.morphs.size() * sizeof(float);
    if (frames * static_cast<double>(frameSize) > LinkMessage::largestData) {
        return tl::unexpected(
            QCoreApplication::translate("BlenderHost", "The clip is too long to send. Trim it to %1 frames.")
                .arg(LinkMessage::largestData / frameSize));
    }
    QByteArray data;
    data.reserve(static_cast<qsizetype>(frames) * frameSize);
    const auto append = [&](const auto& value) { data.append(reinterpret_cast<const char*>(&value), sizeof(value)); };
    rig::LocalPose pose = rig::restPose(model);
    std::vector<float> value;
    for (int frame = 0; frame < frames; ++frame) {
        for (const rig::Curve& curve : clip.curves) {
            value.resize(curve.width);
            // Key times are floats: a step on this frame must not be missed by their rounding.
            const double time = frame / fps;
            rig::evaluate(curve, curve.interpolation == rig::Interpolation::Step ? time + 0.01 / fps : time, value);
            rig::setChannelValue(model, pose, curve.joint, curve.channel, value);
        }
        const std::vector<Affine> world = model.skeleton.worldMatrices(pose.joints);
        for (const std::size_t joint : sent.joints) {
            append(world[joint]);
        }
        for (const std::size_t morph : sent.morphs) {
            append(pose.morphWeights[morph]);
        }
    }
    std::vector<io::blend::Marker> markers;
    markers.reserve(clip.marks.bookmarks.size());
    for (const auto& bookmark : clip.marks.bookmarks) {
        markers.push_back({bookmark.name, clip.firstFrame + static_cast<int>(std::lround(bookmark.time * fps))});
    }
    return LinkMessage{"action",
                       {{"name", QString::fromStdString(name)},
                        {"firstFrame", clip.firstFrame},
                        {"frames", static_cast<int>(frames)},
                        {"joints", sent.jointList},
                        {"shapes", sent.shapeList},
                        {"markers", markersAsJson(markers)}},
                       data};
}

} // namespace sinew::editor
