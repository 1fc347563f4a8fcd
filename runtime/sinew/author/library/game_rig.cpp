#include <sinew/author/game_rig.h>

#include <sinew/author/edit/curve_tools.h>
#include <sinew/author/library/deform_parents.h>
#include <sinew/rig/local_pose.h>
#include <sinew/rig/soundness.h>

#include <glm/matrix.hpp>

#include <set>

namespace sinew::author {
namespace {

constexpr std::array transformChannels{rig::Channel::Translation, rig::Channel::Rotation, rig::Channel::Scale};

std::vector<bool> jointsToKeep(const rig::Model& model, std::span<const std::string> named) {
    std::vector<bool> isKept;
    isKept.reserve(model.skeleton.joints.size());
    for (const rig::Joint& joint : model.skeleton.joints) {
        isKept.push_back(!joint.isControl ||
                         std::ranges::count(named, joint.name) + std::ranges::count(named, joint.label) > 0);
    }
    for (const rig::MeshInstance& instance : model.instances) {
        isKept[instance.joint] = true;
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            for (const rig::Influence& influence : primitive.influences) {
                if (instance.skin != rig::absent && influence.weight > 0.0F) {
                    isKept[model.skins[instance.skin].joints[influence.skinJoint]] = true;
                }
            }
        }
    }
    return isKept;
}

/// The moments at which a clip is sampled: each key, and both sides of one where a curve steps.
std::vector<std::pair<float, rig::Side>> momentsOf(const rig::Clip& clip) {
    std::set<std::pair<float, rig::Side>> moments{{0.0F, rig::Side::After}};
    for (const rig::Curve& curve : clip.curves) {
        const std::vector<float> times = shapeTimes(curve);
        for (std::size_t key = 0; key < times.size() && curve.channel != rig::Channel::MorphWeights; ++key) {
            moments.emplace(times[key], rig::Side::After);
            if (key > 0 && (curve.interpolation == rig::Interpolation::Step || times[key - 1] == times[key])) {
                moments.emplace(times[key], rig::Side::Before);
            }
        }
    }
    // Sparse keys on a control move the bones below it in arcs.
    const double last = moments.rbegin()->first;
    for (int frame = 0; frame < last * clip.fps; ++frame) {
        const auto time = static_cast<float>(frame / clip.fps);
        const auto near = moments.lower_bound({time - static_cast<float>(sameTime), rig::Side::Before});
        if (near != moments.end() && near->first > time + sameTime) {
            moments.emplace(time, rig::Side::After);
        }
    }
    return {moments.begin(), moments.end()};
}

class ControlRemover {
public:
    ControlRemover(const rig::Model& source, const std::vector<bool>& isKept)
        : source_(source), model_(source), places_(isKept.size(), rig::absent) {
        const std::vector<std::int32_t> parents = deformParents(source.skeleton, isKept);
        model_.skeleton.joints.clear();
        addJointsBelow(rig::absent, parents, isKept);
        renumberMeshes();
    }

    rig::Model run() {
        // Plain joints are what every engine plays, so they stay so unless a stretched bone would visibly skew one.
        constexpr float mostShear = 0.01F;
        bakeAll();
        if (worstShear_ > mostShear) {
            for (std::size_t joint = 0; joint < origins_.size(); ++joint) {
                rig::Joint& own = model_.skeleton.joints[joint];
                own.ignoresParentScale |=
                    isRebaked_[joint] && own.parent != rig::absent && model_.skeleton.joints[own.parent].isBone;
            }
            bakeAll();
        }
        return std::move(model_);
    }

private:
    void addJointsBelow(std::int32_t parent, const std::vector<std::int32_t>& parents,
                        const std::vector<bool>& isKept) {
        for (std::int32_t joint = 0; joint < std::ssize(parents); ++joint) {
            if (isKept[joint] && parents[joint] == parent) {
                places_[joint] = static_cast<std::int32_t>(origins_.size());
                origins_.push_back(joint);
                rig::Joint& kept = model_.skeleton.joints.emplace_back(source_.skeleton.joints[joint]);
                isRebaked_.push_back(kept.parent != parent || (parent != rig::absent && isRebaked_[places_[parent]]));
                kept.parent = parent == rig::absent ? rig::absent : places_[parent];
                kept.isControl = false;
                addJointsBelow(joint, parents, isKept);
            }
        }
    }

    void renumberMeshes() {
        std::vector<std::vector<std::uint32_t>> slots;
        for (rig::Skin& skin : model_.skins) {
            const rig::Skin old = std::exchange(skin, {skin.name});
            std::vector<std::uint32_t>& slot = slots.emplace_back(old.joints.size(), 0);
            for (std::size_t index = 0; index < old.joints.size(); ++index) {
                if (places_[old.joints[index]] != rig::absent) {
                    slot[index] = static_cast<std::uint32_t>(skin.joints.size());
                    skin.joints.push_back(places_[old.joints[index]]);
                    skin.inverseBinds.push_back(old.inverseBinds[index]);
                }
            }
        }
        std::map<std::pair<std::uint32_t, std::int32_t>, std::uint32_t> meshes; // By old mesh and skin.
        model_.meshes.clear();
        for (rig::MeshInstance& instance : model_.instances) {
            const auto [entry, isNew] = meshes.try_emplace({instance.mesh, instance.skin}, model_.meshes.size());
            if (isNew) {
                for (rig::Primitive& primitive : model_.meshes.emplace_back(source_.meshes[instance.mesh]).primitives) {
                    for (rig::Influence& influence : primitive.influences) {
                        influence.skinJoint =
                            instance.skin == rig::absent ? 0 : slots[instance.skin][influence.skinJoint];
                    }
                }
            }
            instance.mesh = entry->second;
            instance.joint = places_[instance.joint];
        }
    }

    /// Each is measured from its parent as that will be composed, so a dropped shear moves no joint.
    std::vector<Transform> localsFor(const std::vector<Transform>& old) {
        const std::vector<Affine> wanted = source_.skeleton.worldMatrices(old);
        std::vector<Transform> locals(origins_.size());
        std::vector<glm::mat4> world(origins_.size());
        for (std::size_t index = 0; index < origins_.size(); ++index) {
            const rig::Joint& joint = model_.skeleton.joints[index];
            world[index] = toMat4(wanted[origins_[index]]);
            locals[index] = old[origins_[index]];
            const glm::mat4 parent = joint.parent == rig::absent ? glm::mat4(1.0F) : world[joint.parent];
            glm::mat4 local = glm::inverse(parent) * world[index];
            if (!isRebaked_[index] || !rig::isFinite(local)) {
                continue;
            }
            const glm::vec4 undone(joint.ignoresParentScale && joint.parent != rig::absent
                                       ? rig::undoingScale(locals[joint.parent].scale)
                                       : glm::vec3(1.0F),
                                   1.0F);
            for (int axis = 0; axis < 3; ++axis) {
                local[axis] /= undone;
            }
            locals[index] = decompose(toAffine(local));
            glm::mat4 made = toMat4(toAffine(locals[index]));
            for (int axis = 0; axis < 3; ++axis) {
                worstShear_ = std::max(worstShear_, glm::distance(made[axis], local[axis]) / glm::length(local[axis]));
                made[axis] *= undone;
            }
            world[index] = parent * made;
        }
        return locals;
    }

    void bakeAll() {
        const std::vector<Transform> rest = localsFor(rig::restPose(source_).joints);
        for (std::size_t joint = 0; joint < rest.size(); ++joint) {
            model_.skeleton.joints[joint].rest = rest[joint];
        }
        for (std::size_t clip = 0; clip < source_.clips.size(); ++clip) {
            model_.clips[clip].curves = bake(source_.clips[clip]);
            for (rig::Curve curve : source_.clips[clip].curves) {
                const std::int32_t joint = places_[curve.joint];
                if (joint != rig::absent && (!isRebaked_[joint] || curve.channel == rig::Channel::MorphWeights)) {
                    curve.joint = joint;
                    model_.clips[clip].curves.push_back(std::move(curve));
                }
            }
        }
    }

    std::vector<rig::Curve> bake(const rig::Clip& clip) {
        std::vector<rig::Curve> curves;
        for (std::uint32_t joint = 0; joint < origins_.size(); ++joint) {
            for (const rig::Channel channel : isRebaked_[joint] ? transformChannels : std::span<const rig::Channel>()) {
                curves.push_back(
                    {joint, channel, rig::Interpolation::Linear, channel == rig::Channel::Rotation ? 4U : 3U});
            }
        }
        rig::LocalPose pose = rig::restPose(source_);
        for (const auto& [time, side] : momentsOf(clip)) {
            for (const rig::Curve& curve : clip.curves) {
                rig::setChannelValue(source_, pose, curve.joint, curve.channel, valueOf(curve, time, side));
            }
            const rig::LocalPose kept{localsFor(pose.joints)};
            for (rig::Curve& curve : curves) {
                author::appendKey(curve, time, rig::channelValue(model_, kept, curve.joint, curve.channel));
            }
        }
        const rig::LocalPose rest = rig::restPose(model_);
        std::erase_if(curves, [&](const rig::Curve& curve) {
            const std::vector<float> still = rig::channelValue(model_, rest, curve.joint, curve.channel);
            for (std::size_t at = 0; at < curve.values.size(); ++at) {
                if (std::abs(curve.values[at] - still[at % still.size()]) > 2e-6F) {
                    return false;
                }
            }
            return true;
        });
        return curves;
    }

    const rig::Model& source_;
    rig::Model model_;
    std::vector<std::int32_t> places_;  ///< For each of the source's joints, its index here, or rig::absent.
    std::vector<std::int32_t> origins_; ///< The other way.
    std::vector<bool> isRebaked_;
    float worstShear_ = 0.0F;
};

} // namespace

rig::ModelPtr withoutControls(const rig::ModelPtr& model, std::span<const std::string> kept) {
    if (std::ranges::none_of(model->skeleton.joints, &rig::Joint::isControl)) {
        return model;
    }
    return std::make_shared<const rig::Model>(ControlRemover(*model, jointsToKeep(*model, kept)).run());
}

rig::ModelPtr rigToWorkOn(const rig::ModelPtr& model, const project::Project& project) {
    return model && project.controlBones == project::ControlBones::Removed
               ? withoutControls(model, std::span(&project.playback.rootBone, 1))
               : model;
}

rig::ModelPtr rigToShip(const rig::ModelPtr& model, const project::Project& project) {
    return withoutControls(model, project.controlBones == project::ControlBones::Packed ? model->skeleton.labels()
                                                                                        : project::namedBones(project));
}

} // namespace sinew::author
