#include <tests/author/derived_rigs.h>

#include <tests/support/random_model.h>

#include <QRegularExpression>

namespace sinew::test {
namespace {

/// Gives a joint's rest pose and keys to `change`, as whole transforms. For linear curves.
template <class Change>
void changeJoint(rig::Model& model, std::size_t joint, const Change& change) {
    model.skeleton.joints[joint].rest = change(model.skeleton.joints[joint].rest);
    for (rig::Clip& clip : model.clips) {
        for (rig::Curve& curve : clip.curves) {
            for (std::size_t at = 0; curve.joint == joint && at < curve.values.size(); at += curve.width) {
                float* value = &curve.values[at];
                if (curve.channel == rig::Channel::Rotation) {
                    const glm::quat turn = change(Transform{{}, {value[3], value[0], value[1], value[2]}}).rotation;
                    std::ranges::copy(std::array{turn.x, turn.y, turn.z, turn.w}, value);
                } else if (curve.channel == rig::Channel::Translation) {
                    const glm::vec3 place = change(Transform{{value[0], value[1], value[2]}}).translation;
                    std::ranges::copy(std::array{place.x, place.y, place.z}, value);
                }
            }
        }
    }
}

glm::vec3 placeOfRole(const QString& role) {
    static const std::map<QString, glm::vec3> places{{"Ground", {0, 0, 0}},
                                                     {"hips", {0, 0.98, 0}},
                                                     {"spine", {0, 1.08, 0}},
                                                     {"chest", {0, 1.3, 0}},
                                                     {"neck", {0, 1.5, 0}},
                                                     {"head", {0, 1.6, 0}},
                                                     {"Crown", {0, 1.8, 0}},
                                                     {"Shoulder", {0.04, 1.44, 0}},
                                                     {"UpperArm", {0.18, 1.42, 0}},
                                                     {"LowerArm", {0.46, 1.42, -0.01}},
                                                     {"Hand", {0.72, 1.42, 0}},
                                                     {"ThumbProximal", {0.75, 1.41, 0.04}},
                                                     {"ThumbIntermediate", {0.77, 1.4, 0.08}},
                                                     {"IndexProximal", {0.82, 1.42, 0.025}},
                                                     {"IndexIntermediate", {0.86, 1.42, 0.025}},
                                                     {"IndexDistal", {0.89, 1.42, 0.025}},
                                                     {"MiddleProximal", {0.82, 1.42, 0}},
                                                     {"MiddleIntermediate", {0.86, 1.42, 0}},
                                                     {"UpperLeg", {0.09, 0.93, 0}},
                                                     {"LowerLeg", {0.09, 0.5, 0.01}},
                                                     {"Foot", {0.09, 0.08, 0}},
                                                     {"Toes", {0.09, 0.02, 0.14}}};
    const QStringList parts = role.split('+');
    return (places.at(parts.front()) + places.at(parts.back())) / 2.0F;
}

struct DescribedBone {
    std::string name;
    std::string parent;
    glm::vec3 position;
};

void addBonesBelow(const std::vector<DescribedBone>& bones, const DescribedBone& parent, int parentIndex,
                   rig::Skeleton& skeleton) {
    for (const DescribedBone& bone : bones) {
        if (bone.parent == parent.name) {
            skeleton.joints.push_back({bone.name, bone.name, parentIndex, {bone.position - parent.position}, true});
            addBonesBelow(bones, bone, static_cast<int>(skeleton.joints.size()) - 1, skeleton);
        }
    }
}

} // namespace

rig::Model withRolledAxes(rig::Model model, std::uint32_t seed) {
    Random random(seed);
    std::vector<glm::quat> rolls;
    for (std::size_t joint = 0; joint < model.skeleton.joints.size(); ++joint) {
        rolls.push_back(random.rotation(180.0F));
        const int parent = model.skeleton.joints[joint].parent;
        const glm::quat undo = parent == rig::absent ? glm::quat(1, 0, 0, 0) : glm::conjugate(rolls[parent]);
        changeJoint(model, joint, [&](const Transform& local) {
            return Transform{undo * local.translation, undo * local.rotation * rolls[joint], local.scale};
        });
    }
    for (rig::Skin& skin : model.skins) {
        for (std::size_t index = 0; index < skin.joints.size(); ++index) {
            const Transform undo{.rotation = glm::conjugate(rolls[skin.joints[index]])};
            skin.inverseBinds[index] = toAffine(undo) * skin.inverseBinds[index];
        }
    }
    return model;
}

rig::Model transformed(rig::Model model, const Transform& transform) {
    for (std::size_t joint = 0; joint < model.skeleton.joints.size(); ++joint) {
        if (model.skeleton.joints[joint].parent == rig::absent) {
            changeJoint(model, joint, [&](const Transform& local) {
                return Transform{transformPoint(toAffine(transform), local.translation),
                                 transform.rotation * local.rotation, transform.scale * local.scale};
            });
        }
    }
    return model;
}

rig::Model withoutNames(rig::Model model) {
    for (rig::Joint& joint : model.skeleton.joints) {
        joint.name.clear();
    }
    return model;
}

rig::Model withoutMeshes(rig::Model model) {
    return {.skeleton = std::move(model.skeleton), .clips = std::move(model.clips)};
}

const glm::quat& toZUp() {
    static const glm::quat turn = glm::angleAxis(glm::radians(90.0F), glm::vec3(1, 0, 0));
    return turn;
}

RoleLabels labelsOf(const rig::Model& model, const author::HumanoidMap& map) {
    RoleLabels labels;
    for (std::size_t role = 0; role < map.joints.size(); ++role) {
        if (map.joints[role] != rig::absent) {
            labels[std::string(author::humanoidRoles()[role].key)] = model.skeleton.joints[map.joints[role]].label;
        }
    }
    return labels;
}

DescribedRig describeRig(const std::vector<std::string>& chains, const std::array<std::string, 2>& sides) {
    static const QRegularExpression mark("[=@]");
    DescribedRig rig;
    std::vector<DescribedBone> bones;
    for (const std::string& chain : chains) {
        const bool isPaired = chain.find('%') != std::string::npos;
        for (int side = 0; side < (isPaired ? 2 : 1); ++side) {
            const QStringList links = QString(chain.c_str()).replace('%', sides[side].c_str()).split(" > ");
            for (qsizetype link = 1; link < links.size(); ++link) {
                const QStringList parts = links[link].split(mark);
                bones.push_back({parts[0].toStdString(), links[link - 1].split(mark)[0].toStdString(),
                                 placeOfRole(parts[1]) * glm::vec3(side == 0 ? 1 : -1, 1, 1)});
                if (links[link].contains('=')) {
                    const std::string prefix = side == 0 ? "left" : "right";
                    rig.roles[(isPaired ? prefix : "") + parts[1].toStdString()] = bones.back().name;
                }
            }
        }
    }
    addBonesBelow(bones, {"-", "", glm::vec3(0.0F)}, rig::absent, rig.model.skeleton);
    return rig;
}

} // namespace sinew::test
