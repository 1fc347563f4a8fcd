#include <tests/author/motion_measures.h>

#include <tests/support/reference_pose.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace sinew::test {
namespace {

enum LimbJoint { UpperArm, Forearm, Hand, Thigh, Shin, Foot, Toes };

float degreesOf(glm::vec3 a, glm::vec3 b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

class MeasuredRig {
public:
    explicit MeasuredRig(const PlayedClip& played) : played_(played) {
        for (int side = 0; side < 2; ++side) {
            for (std::string name : played.limbs.patterns) {
                name.replace(name.find('%'), 1, played.limbs.sides[side]);
                joints_[side].push_back(played.model.skeleton.findAll(name).at(0));
            }
        }
        place(restPose(played.model));
        rest_ = pose_;
        legLength = glm::length(bone(0, Thigh)) + glm::length(bone(0, Shin));
    }

    void seek(double time) { place(samplePose(played_.model, played_.clip, time)); }
    glm::vec3 at(int side, int joint) const { return pose_.joints[joints_[side][joint]].position(); }
    glm::vec3 bone(int side, int joint) const { return at(side, joint + 1) - at(side, joint); }
    glm::vec3 underHips() const { return (at(0, Thigh) + at(1, Thigh)) * glm::vec3(0.5F, 0.0F, 0.5F); }

    /// The lowest vertex of a foot.
    float sole(int side) const {
        const std::size_t foot = joints_[side][Foot];
        const std::size_t end = played_.model.skeleton.subtreeEnd(foot);
        float lowest = std::numeric_limits<float>::max();
        for (const rig::MeshInstance& instance : played_.model.instances) {
            for (const rig::Primitive& primitive : played_.model.meshes[instance.mesh].primitives) {
                const std::size_t count = instance.skin == rig::absent ? 0 : primitive.influencesPerVertex;
                for (std::size_t first = 0; count > 0 && first < primitive.influences.size(); first += count) {
                    const rig::Influence* influences = &primitive.influences[first];
                    const std::size_t joint = played_.model.skins[instance.skin].joints[influences->skinJoint];
                    if (joint >= foot && joint < end) {
                        lowest = std::min(lowest, skinnedHeight(pose_.skins[instance.skin], {influences, count},
                                                                primitive.positions[first / count]));
                    }
                }
            }
        }
        return lowest;
    }

    /// How far from straight forward or back, as the rest pose has it, an elbow or knee bends. 0 if it is nearly
    /// straight.
    float hingeError(int side, int upper) const {
        const glm::vec3 axis = glm::cross(bone(side, upper), bone(side, upper + 1));
        const glm::vec3 front = turn(side, upper) * glm::vec3(0.0F, 0.0F, upper == Thigh ? -1.0F : 1.0F);
        const bool isBent = degreesOf(bone(side, upper), bone(side, upper + 1)) > 45.0F;
        return isBent ? degreesOf(axis, glm::cross(bone(side, upper), front)) : 0.0F;
    }

    float wristTwist(int side) const {
        const glm::quat wrist = turn(side, Hand) * glm::conjugate(turn(side, Forearm));
        const float along = glm::dot(glm::vec3(wrist.x, wrist.y, wrist.z), glm::normalize(bone(side, Forearm)));
        return glm::degrees(2.0F * std::atan2(std::abs(along), std::abs(wrist.w)));
    }

    float legLength = 0.0F;

private:
    glm::quat turn(int side, int joint) const {
        return decompose(pose_.joints[joints_[side][joint]]).rotation *
               glm::conjugate(decompose(rest_.joints[joints_[side][joint]]).rotation);
    }

    static float skinnedHeight(std::span<const Affine> skin, std::span<const rig::Influence> influences,
                               glm::vec3 point) {
        float height = 0.0F;
        for (const rig::Influence& influence : influences) {
            height += influence.weight * transformPoint(skin[influence.skinJoint], point).y;
        }
        return height;
    }

    void place(const ReferencePose& pose) {
        pose_ = toWorld(played_.model, pose, toAffine(project::toModelSpace(played_.space)));
    }

    const PlayedClip& played_;
    std::array<std::vector<std::size_t>, 2> joints_;
    rig::PosedModel rest_;
    rig::PosedModel pose_;
};

/// For each side, whether its toes are still and no higher than the other side's.
std::vector<std::array<bool, 2>> plantedToes(MeasuredRig& rig, const std::vector<double>& times) {
    constexpr double moment = 1.0 / 30.0;
    std::vector<std::array<bool, 2>> planted;
    std::vector<float> heights;
    for (const double time : times) {
        rig.seek(time - moment);
        const std::array before{rig.at(0, Toes), rig.at(1, Toes)};
        rig.seek(time + moment);
        const auto isPlanted = [&](int side) {
            return glm::distance(rig.at(side, Toes), before[side]) < 0.1 * rig.legLength * 2.0 * moment &&
                   rig.at(side, Toes).y < rig.at(1 - side, Toes).y + 0.01F * rig.legLength;
        };
        planted.push_back({isPlanted(0), isPlanted(1)});
        heights.push_back(std::min(rig.at(0, Toes).y, rig.at(1, Toes).y));
    }
    // Toes also keep still on a box, or at the top of a jump.
    std::vector<float> sorted = heights;
    std::ranges::sort(sorted);
    const float floor = sorted[sorted.size() / 2];
    for (std::size_t frame = 0; frame < times.size(); ++frame) {
        if (heights[frame] > floor + 0.12F * rig.legLength) {
            planted[frame] = {};
        }
    }
    return planted;
}

} // namespace

const LimbNames& sampleLimbs() {
    static const LimbNames names{{"upper_arm.%", "forearm.%", "hand.%", "thigh.%", "shin.%", "foot.%", "toe.%"},
                                 {"L", "R"}};
    return names;
}

const LimbNames& quaterniusLimbs() {
    static const LimbNames names{
        {"DEF-upper_arm.%", "DEF-forearm.%", "DEF-hand.%", "DEF-thigh.%", "DEF-shin.%", "DEF-foot.%", "DEF-toe.%"},
        {"L", "R"}};
    return names;
}

const LimbNames& rogueLimbs() {
    static const LimbNames names{{"upperarm.%", "lowerarm.%", "hand.%", "upperleg.%", "lowerleg.%", "foot.%", "toes.%"},
                                 {"l", "r"}};
    return names;
}

const LimbNames& accadLimbs() {
    static const LimbNames names{{"%Arm", "%ForeArm", "%Hand", "%UpLeg", "%Leg", "%Foot", "%ToeBase"},
                                 {"Left", "Right"}};
    return names;
}

const LimbNames& o3deLimbs() {
    static const LimbNames names{
        {"%_arm_JNT", "%_elbow_JNT", "%_wrist_JNT", "%_leg_JNT", "%_knee_JNT", "%_foot_JNT", "%_toe_JNT"}, {"L", "R"}};
    return names;
}

MotionMeasures measureMotion(const PlayedClip& source, const PlayedClip& target, double rate, double start) {
    MeasuredRig from(source);
    MeasuredRig to(target);
    std::vector<double> times;
    for (int frame = 0; start + frame / rate <= source.model.clips[source.clip].duration; ++frame) {
        times.push_back(start + frame / rate);
    }
    const std::vector<std::array<bool, 2>> planted = plantedToes(from, times);

    MotionMeasures measures{.lowestSole = std::numeric_limits<float>::max()};
    std::array<float, 2> travelled{};
    for (std::size_t frame = 0; frame < times.size(); ++frame) {
        const std::array before{from.underHips(), to.underHips()};
        from.seek(times[frame]);
        to.seek(times[frame]);
        travelled[0] += frame > 0 ? glm::distance(before[0], from.underHips()) / from.legLength : 0.0F;
        travelled[1] += frame > 0 ? glm::distance(before[1], to.underHips()) / to.legLength : 0.0F;
        const std::array soles{to.sole(0), to.sole(1)};
        measures.lowestSole = std::min({measures.lowestSole, soles[0], soles[1]});
        measures.highestSole = std::max(measures.highestSole, std::min(soles[0], soles[1]));
        for (int side = 0; side < 2; ++side) {
            for (const int joint : {UpperArm, Forearm, Thigh, Shin}) {
                const float error = degreesOf(from.bone(side, joint), to.bone(side, joint));
                measures.limbDegrees = std::max(measures.limbDegrees, error);
                measures.armDegrees = std::max(measures.armDegrees, joint < Hand ? error : 0.0F);
            }
            measures.wristDegrees = std::max(measures.wristDegrees, to.wristTwist(side));
            measures.hingeDegrees =
                std::max({measures.hingeDegrees, to.hingeError(side, UpperArm), to.hingeError(side, Thigh)});
            if (planted[frame][side]) {
                measures.meanPlantedSole += soles[side];
                measures.plantedSole = std::max(measures.plantedSole, soles[side]);
                ++measures.plantedFrames;
            }
        }
    }
    measures.meanPlantedSole /= static_cast<float>(std::max(measures.plantedFrames, 1));
    measures.travelRatio = travelled[1] / travelled[0];
    return measures;
}

float footSlide(const PlayedClip& played) {
    constexpr double rate = 60.0;
    MeasuredRig rig(played);
    const auto feetAt = [&](int tick) {
        rig.seek(tick / rate);
        return std::array{rig.at(0, Foot), rig.at(0, Toes), rig.at(1, Foot), rig.at(1, Toes)};
    };
    const int ticks = static_cast<int>(played.model.clips[played.clip].duration * rate);
    std::array feet = feetAt(0);
    double slid = 0.0;
    for (int tick = 1; tick <= ticks; ++tick) {
        const std::array before = std::exchange(feet, feetAt(tick));
        float least = std::numeric_limits<float>::max();
        for (std::size_t joint = 0; joint < feet.size(); ++joint) {
            least = std::min(least, glm::length((feet[joint] - before[joint]) * glm::vec3(1, 0, 1)));
        }
        slid += least;
    }
    return static_cast<float>(slid * rate / ticks) / rig.legLength;
}

float lowestSkin(const rig::Model& model, double time) {
    const rig::PosedModel pose = toWorld(model, samplePose(model, 0, time));
    rig::Bounds bounds;
    for (const rig::MeshInstance& instance : model.instances) {
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            for (const glm::vec3 vertex : rig::posedPositions(pose, instance, primitive)) {
                if (instance.skin != rig::absent) {
                    bounds.include(vertex);
                }
            }
        }
    }
    return bounds.min.y;
}

author::HumanoidMap automaticMap(const rig::Model& model) {
    Diagnostics none;
    return author::mapHumanoid(model, {}, {}, none);
}

rig::Model withClipsOf(const rig::Model& source, const rig::Model& target, const project::Space& sourceSpace,
                       const project::Space& targetSpace) {
    const author::HumanoidRig from{source, sourceSpace, automaticMap(source)};
    const author::HumanoidRig to{target, targetSpace, automaticMap(target)};
    if (!from.map.missingRoles().empty() || !to.map.missingRoles().empty()) {
        throw std::runtime_error("a rig is not found to be a humanoid");
    }
    Diagnostics warnings;
    rig::Model result = target;
    result.clips = author::retargetClips(from, to, {}, warnings);
    return result;
}

} // namespace sinew::test
