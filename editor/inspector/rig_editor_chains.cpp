// The part of RigEditor that knows chains.

#include <editor/inspector/rig_editor.h>

#include <editor/editing/rig_handles.h>
#include <editor/editing/rig_reading.h>
#include <editor/editing/rig_suggestions.h>
#include <editor/editing/rig_values.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/project/json.h>

namespace sinew::editor {
namespace {

bool isLookAt(const io::Json& entry) {
    return textAt(entry, "/type") == "lookAt";
}

void eraseKeys(io::Json& entry, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        entry.erase(key);
    }
}

/// Without a namespace such as "mixamorig:", and with room for a number.
QString chainNameAfter(const std::string& bone) {
    const QString name = toQString(bone).section(':', -1);
    return name.isEmpty() || name.toStdString().size() + 2 > Character::maxChainNameBytes ? "limb" : name;
}

} // namespace

void RigEditor::addLimb() {
    if (!requireBone()) {
        return;
    }
    const LimbJoints limb = limbAbove(skeleton(), selection->joint());
    if (limb.root == rig::absent) {
        emit document->refused(tr("A two-bone chain bends the two joints above its tip, and \"%1\" has too few. Select "
                                  "a hand or a foot.")
                                   .arg(toQString(selectedBone())));
        return;
    }
    io::Json entry{{"type", "twoBone"}, {"bone", selectedBone()}};
    fitToBone(entry);
    entry["target"] = followedValue({}, entry, "target", rig::absent);
    // The pole goes with the body, or a character that walks on would bend the limb back at it.
    entry["pole"] = followedValue({}, entry, "pole", skeleton().joints[limb.root].parent);
    stage->setSolvesClips(true);
    add("ik", chainNameAfter(selectedBone()), entry, tr("Add Two-Bone Chain"), "/target");
}

void RigEditor::addLookAt() {
    if (requireBone()) {
        io::Json entry{{"type", "lookAt"}, {"bone", selectedBone()}};
        fitToBone(entry);
        entry["target"] = followedValue({}, entry, "target", rig::absent);
        stage->setSolvesClips(true);
        add("ik", "gaze", entry, tr("Add Look-At"), "/target");
    }
}

void RigEditor::fitToBone(io::Json& entry) const {
    const int bone = jointNamed(textAt(entry, "/bone"));
    if (bone < 0) {
        return;
    }
    if (isLookAt(entry)) {
        entry["axis"] = vectorJson(forwardAxisOf(*document->definition(), bone));
    } else if (const LimbJoints limb = limbAbove(skeleton(), bone); limb.skipped.empty()) {
        entry.erase("skip");
    } else {
        entry["skip"] = limb.skipped;
    }
}

io::Json RigEditor::followedValue(const QString& chain, const io::Json& entry, const std::string& key, int node) const {
    const int bone = std::max(jointNamed(textAt(entry, "/bone")), 0);
    std::string label = node < 0 ? std::string() : skeleton().joints[node].label;
    if (node >= 0 && !bonesAbove(textAt(entry, "/bone")).contains(toQString(label))) {
        return label;
    }
    Transform world = decompose(rigging().spaceOf({static_cast<std::uint32_t>(bone)}));
    if (const LimbJoints limb = limbAbove(skeleton(), bone); key == "pole" && limb.root != rig::absent) {
        world.translation = suggestedPole(rigging(), limb);
    } else if (isLookAt(entry)) {
        world.translation = suggestedGazeTarget(rigging(), bone, forwardAxisOf(*document->definition(), bone));
    }
    const std::string pointer = pointerTo({"ik", chain.toStdString(), key});
    for (const RigHandle& handle : rigHandles(rigging())) {
        if (handle.positionPointer == pointer || handle.rotationPointer == pointer) {
            world = {handle.place(), handle.orientation()};
        }
    }
    const Affine space = rigging().spaceOf(node < 0 ? JointHandle() : JointHandle{static_cast<std::uint32_t>(node)});
    const io::Json numbers =
        key == "rotation" ? rotationJson(glm::conjugate(decompose(space).rotation) * world.rotation)
                          : vectorJson(glm::vec3(glm::inverse(toMat4(space)) * glm::vec4(world.translation, 1.0F)));
    return node < 0 ? numbers : io::Json{{"node", label}, {"offset", numbers}};
}

void RigEditor::changeChain(const QString& chain, const QString& step, const std::function<void(io::Json&)>& change) {
    const Keys keys{"ik", chain.toStdString()};
    io::Json entry = at(keys).is_object() ? at(keys) : io::Json::object();
    change(entry);
    put(keys, entry, step);
}

void RigEditor::setLooks(const QString& chain, bool looks) {
    changeChain(chain, tr("Set Chain Type"), [&](io::Json& entry) {
        if (isLookAt(entry) != looks) {
            eraseKeys(entry, {"pole", "rotation", "rotationWeight", "softness", "skip", "anchor", "anchorTime",
                              "anchorPin", "axis", "limit", "spread"});
            entry["type"] = looks ? "lookAt" : "twoBone";
            fitToBone(entry);
        }
    });
}

void RigEditor::setChainBone(const QString& chain, const QString& bone) {
    changeChain(chain, tr("Set Bone"), [&](io::Json& entry) {
        entry["bone"] = bone.toStdString();
        fitToBone(entry);
        for (const QString& shared : namesAt({"ik", chain.toStdString(), "spread"})) {
            if (!bonesAbove(bone).contains(shared)) {
                putAt(entry, "/spread" + pointerStep(shared), nullptr);
            }
        }
    });
}

void RigEditor::detectAxis(const QString& chain) {
    changeChain(chain, tr("Detect Axis"), [&](io::Json& entry) { fitToBone(entry); });
}

void RigEditor::setAnchor(const QString& chain, const QString& socket) {
    changeChain(chain, tr("Set Anchor"), [&](io::Json& entry) {
        if (socket.isEmpty()) {
            eraseKeys(entry, {"anchor", "anchorTime", "anchorPin"});
        } else {
            eraseKeys(entry, {"target", "pole", "rotation"});
            entry["anchor"] = socket.toStdString();
        }
    });
}

void RigEditor::setFollowed(const QString& chain, const QString& key, const QString& node) {
    changeChain(chain, tr("Set Chain's %1").arg(key.left(1).toUpper() + key.mid(1)), [&](io::Json& entry) {
        const io::Json value = followedValue(chain, entry, key.toStdString(), jointNamed(node));
        entry[key.toStdString()] = value;
    });
}

QString RigEditor::reading(const QString& chain) const {
    const std::optional<ChainReading> found =
        stage->frame() ? chainReading(rigging(), chain.toStdString()) : std::nullopt;
    if (!found) {
        return {};
    }
    if (found->status.weight <= 0.0F) {
        return tr("Not solved: it is off, has no weight or has no target");
    }
    QStringList parts{tr("Error %1").arg(found->errorText())};
    if (found->status.weight < 1.0F) {
        parts.append(tr("weight %1").arg(found->status.weight, 0, 'f', 2));
    }
    if (found->isAnchored()) {
        parts.append(tr("delta %1").arg(found->deltaText()));
    }
    return parts.join(" · ");
}

bool RigEditor::misses(const QString& chain) const {
    const std::optional<ChainReading> found =
        stage->frame() ? chainReading(rigging(), chain.toStdString()) : std::nullopt;
    return found && found->misses();
}

} // namespace sinew::editor
