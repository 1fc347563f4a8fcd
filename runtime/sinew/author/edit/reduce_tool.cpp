#include <sinew/author/edit/tools.h>

#include <sinew/author/edit/curve_tools.h>

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

double largestStretch(const Affine& matrix) {
    const glm::mat4 m = toMat4(matrix);
    return std::max({glm::length(m[0]), glm::length(m[1]), glm::length(m[2])});
}

/// How far each joint's flesh, and all that hangs from it, lies from it at rest. Metres.
struct Reaches {
    explicit Reaches(const EditRig& rig) : flesh(rig.rest.joints.size(), bareBone) {
        const rig::Model& model = *rig.model;
        const rig::PosedModel posed = rig::poseModel(model, rig.rest, rig.toWorld);
        for (const rig::MeshInstance& instance : model.instances) {
            for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
                const std::vector<glm::vec3> places = rig::posedPositions(posed, instance, primitive);
                const bool isSkinned = instance.skin != rig::absent && primitive.influencesPerVertex > 0;
                for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
                    const std::uint32_t joint =
                        isSkinned ? model.skins[instance.skin]
                                        .joints[primitive.influences[vertex * primitive.influencesPerVertex].skinJoint]
                                  : instance.joint;
                    flesh[joint] =
                        std::max<double>(flesh[joint], glm::distance(places[vertex], posed.joints[joint].position()));
                }
            }
        }
        whole = flesh;
        for (std::size_t joint = whole.size(); joint-- > 0;) {
            if (const std::int32_t parent = model.skeleton.joints[joint].parent; parent != rig::absent) {
                const double length = glm::distance(posed.joints[joint].position(), posed.joints[parent].position());
                whole[parent] = std::max(whole[parent], length + whole[joint]);
            }
        }
    }

    static constexpr double bareBone = 0.03;
    std::vector<double> flesh;
    std::vector<double> whole;
};

/// For each number of a value, the metres that the skin moves when that changes by 1. Of a rotation: by a radian.
std::vector<double> leverOf(ChannelId id, const EditRig& rig, const Reaches& reaches) {
    const std::int32_t parent = rig.model->skeleton.joints[id.joint].parent;
    if (id.channel == rig::Channel::Translation) {
        return std::vector(3, largestStretch(parent == rig::absent ? rig.toWorld : rig.restWorld[parent]));
    }
    if (id.channel != rig::Channel::MorphWeights) {
        return std::vector(3, reaches.whole[id.joint]);
    }
    const rig::Mesh& mesh = rig.model->meshes[rig.model->instanceOn(id.joint)->mesh];
    std::vector<double> levers(mesh.targetNames.size());
    const double stretch = largestStretch(rig.restWorld[id.joint]);
    for (const rig::Primitive& primitive : mesh.primitives) {
        for (std::size_t target = 0; target < primitive.targets.size(); ++target) {
            for (const glm::vec3 shift : primitive.targets[target].positions) {
                levers[target] = std::max(levers[target], glm::length(shift) * stretch);
            }
        }
    }
    return levers;
}

/// Metres by which `key` misses the line between two others.
double missOf(const rig::Curve& curve, std::size_t first, std::size_t last, std::size_t key,
              std::span<const double> lever) {
    const double span = static_cast<double>(curve.times[last]) - curve.times[first];
    const double t = span > 0.0 ? (static_cast<double>(curve.times[key]) - curve.times[first]) / span : 0.0;
    const auto from = curve.keyValue(first);
    const auto to = curve.keyValue(last);
    const auto value = curve.keyValue(key);
    if (curve.channel == rig::Channel::Rotation) {
        const glm::dquat onLine = glm::slerp(asRotation(from), asRotation(to), t);
        return lever[0] * glm::length(toRotationVector(glm::conjugate(onLine) * asRotation(value)));
    }
    double miss = 0.0;
    for (std::size_t i = 0; i < value.size(); ++i) {
        miss += lever[i] * std::abs(std::lerp<double>(from[i], to[i], t) - value[i]);
    }
    return miss;
}

/// A curve as lines, with for each key the tolerance below which Douglas and Peucker's method keeps it.
struct RankedCurve {
    RankedCurve(const rig::Curve& curve, std::span<const double> lever) : lines(emptyLike(curve)) {
        appendSamples(lines, shapeTimes(curve),
                      [&](double time, rig::Side side) { return valueOf(curve, time, side); });
        constexpr double always = std::numeric_limits<double>::max();
        const std::size_t end = lines.times.size() - 1;
        worth.resize(end + 1);
        worth.front() = always;
        std::vector<std::tuple<std::size_t, std::size_t, double>> open{{0, end, always}};
        while (!open.empty()) {
            const auto [first, last, limit] = open.back();
            open.pop_back();
            std::pair<double, std::size_t> worst{0.0, first};
            for (std::size_t key = first + 1; key < last; ++key) {
                worst = std::max(worst, {missOf(lines, first, last, key, lever), key});
            }
            if (worst.first > 0.0) {
                // Lopsided cuts of a long take would make this quadratic.
                const std::size_t cut = last - first > longestRun ? (first + last) / 2 : worst.second;
                worth[cut] = std::min(worst.first, limit);
                open.emplace_back(first, cut, worth[cut]);
                open.emplace_back(cut, last, worth[cut]);
            }
        }
        // The last key goes only from a curve that does not move.
        for (std::size_t key = 1; key <= end; ++key) {
            worth.back() = std::max({worth.back(), worth[key], missOf(lines, 0, 0, key, lever)});
        }
    }

    rig::Curve within(double metres) const {
        rig::Curve kept = emptyLike(lines);
        for (std::size_t key = 0; key < worth.size(); ++key) {
            if (worth[key] > metres) {
                appendKey(kept, lines.times[key], lines.keyValue(key));
            }
        }
        return kept;
    }

    static constexpr std::size_t longestRun = 512;
    rig::Curve lines;
    std::vector<double> worth;
};

/// Whether, on every frame, no point within a joint's flesh is further than `metres` from where it was.
bool staysWithin(const Motion& a, const Motion& b, double metres, const EditRig& rig, const Reaches& reaches) {
    rig::LocalPose poseA = rig.rest;
    rig::LocalPose poseB = rig.rest;
    std::vector<double> radii(reaches.flesh.size());
    for (std::size_t joint = 0; joint < radii.size(); ++joint) {
        radii[joint] = reaches.flesh[joint] / std::max(largestStretch(rig.restWorld[joint]), 1e-9);
    }
    return std::ranges::all_of(a.frameTimes(0.0, a.duration), [&](float time) {
        a.sample(*rig.model, time, poseA);
        b.sample(*rig.model, time, poseB);
        const std::vector<Affine> worldA = rig.model->skeleton.worldMatrices(poseA.joints, rig.toWorld);
        const std::vector<Affine> worldB = rig.model->skeleton.worldMatrices(poseB.joints, rig.toWorld);
        for (std::size_t joint = 0; joint < worldA.size(); ++joint) {
            const glm::mat4 apart = toMat4(worldA[joint]) - toMat4(worldB[joint]);
            // Of the difference of two rotations, this is the most that it moves a unit vector.
            const double turn = std::sqrt(
                (glm::dot(apart[0], apart[0]) + glm::dot(apart[1], apart[1]) + glm::dot(apart[2], apart[2])) / 2.0);
            if (glm::length(apart[3]) + turn * radii[joint] > metres) {
                return false;
            }
        }
        return true;
    });
}

} // namespace

Result<Motion> applyTool(const Motion& motion, const project::Reduce& reduce, const EditRig& rig) {
    constexpr int tries = 16;
    constexpr double tightening = 0.7;
    const double metres = reduce.millimetres / 1000.0;
    const Reaches reaches(rig);
    std::map<ChannelId, RankedCurve> ranked;
    for (const auto& [id, curve] : motion.curves) {
        ranked.try_emplace(id, *curve, leverOf(id, rig, reaches));
    }
    // Errors add up along a limb, by how much only the poses can tell.
    double share = metres;
    for (int attempt = 0; attempt < tries; ++attempt, share *= tightening) {
        Motion result = motion;
        for (const auto& [id, curve] : ranked) {
            if (rig::Curve kept = curve.within(share); kept.times.size() < motion.find(id)->times.size()) {
                result.put(std::move(kept));
            }
        }
        if (staysWithin(motion, result, metres, rig, reaches)) {
            return result;
        }
    }
    return failure("", "no key can go within so small an error");
}

} // namespace sinew::author
