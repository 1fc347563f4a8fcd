// Posing by inverse kinematics.

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/editing/clip_editor.h>
#include <editor/editing/limbs.h>
#include <editor/editing/poser_state.h>
#include <editor/transport/transport.h>
#include <sinew/author/edit/key_layer.h>
#include <sinew/character/clip_solver.h>

namespace sinew::editor {
namespace {

/// In which a pinned limb leaves the clip's motion before the range, and returns to it afterwards.
constexpr double pinBlendSeconds = 0.15;

/// The limb, with its tip's place and orientation in that pose as its goal.
Chain holdingTip(Chain limb, const author::EditRig& rig, const rig::LocalPose& pose) {
    const Transform tip = decompose(rig.model->skeleton.worldMatrices(pose.joints, rig.toWorld)[limb.bone.index]);
    limb.target = ChainPoint::at(tip.translation);
    limb.rotation = ChainRotation::of(tip.rotation);
    return limb;
}

struct BakedLimbs {
    author::Revision revision;
    float worstMiss = 0.0F; ///< Metres, within the range.
};

BakedLimbs bakeLimbs(const author::KeyLayer& keys, ClipSolver& solver, std::span<const Chain> limbs,
                     project::Span range) {
    const author::Motion& motion = keys.clip().result();
    const double blend = std::max(2.0, std::round(pinBlendSeconds * motion.fps)) / motion.fps;
    const std::vector<float> times = motion.frameTimes(range.first - blend, range.last + blend);
    BakedLimbs baked;
    for (const float time : times) {
        rig::LocalPose pose = keys.rig().rest;
        motion.sample(*keys.rig().model, time, pose);
        const double outside = std::max(range.first - time, time - range.last);
        for (Chain limb : limbs) {
            limb.weight = static_cast<float>(1.0 - glm::smoothstep(0.0, blend, outside));
            const float miss = solver.reach(pose, limb).value_or(ChainStatus()).error;
            baked.worstMiss = std::max(baked.worstMiss, limb.weight == 1.0F ? miss : 0.0F);
            for (const JointHandle joint : {limb.root, limb.middle, limb.bone}) {
                baked.revision.try_emplace({joint.index, rig::Channel::Rotation});
            }
        }
        for (auto& [id, change] : baked.revision) {
            project::Key key = keys.keyFor(id, time, rig::channelValue(*keys.rig().model, pose, id.joint, id.channel));
            // The last key's ease shapes the motion that follows.
            if (time != times.back()) {
                key = {key.time, key.value, project::Ease::Linear};
            }
            change.keys.push_back(std::move(key));
            // Keys between frames would pull the limb away.
            change.spans = {{times.front(), times.back()}};
            change.change.verb = project::KeyChange::Verb::Delete;
        }
    }
    return baked;
}

} // namespace

Poser::Locals Poser::reached(const Locals& locals) const {
    const rig::LocalPose& start = state_->atGestureStart;
    rig::LocalPose wanted = start;
    for (const auto& [joint, local] : locals) {
        wanted.joints[joint] = local;
    }
    Locals result = locals;
    rig::LocalPose bent = wanted;
    ClipSolver solver(document_.definition());
    for (const auto& [joint, local] : locals) {
        const std::optional<Chain> limb = limbEndingAt(document_, joint);
        if (!limb) {
            continue;
        }
        const glm::vec3 before = start.joints[joint].translation;
        if (glm::distance(local.translation, before) > 1e-6F * glm::length(before)) {
            bent.joints[joint].translation = before;
            solver.reach(bent, holdingTip(*limb, editor_.keys()->rig(), wanted));
        }
        // Even if it has not moved: the gesture can have come back to its start.
        for (const JointHandle above : {limb->root, limb->middle}) {
            result.emplace_back(static_cast<int>(above.index), Transform());
        }
    }
    for (auto& [joint, local] : result) {
        local = bent.joints[joint];
    }
    return result;
}

void Poser::pinLimbs() {
    if (pose() == nullptr) {
        return;
    }
    transport_.pause();
    const std::shared_ptr<const author::KeyLayer> keys = editor_.keys();
    QList<int> tips = selection_.joints();
    std::ranges::sort(tips);
    std::vector<Chain> limbs;
    for (const int tip : tips) {
        if (const std::optional<Chain> limb = limbEndingAt(document_, tip)) {
            limbs.push_back(holdingTip(*limb, keys->rig(), *pose()));
        }
    }
    if (limbs.empty()) {
        emit document_.refused(tr("Select the hand or foot to pin."));
        return;
    }
    ClipSolver solver(document_.definition());
    const BakedLimbs baked = bakeLimbs(*keys, solver, limbs, {transport_.inTime(), transport_.outTime()});
    if (!editor_.apply(baked.revision, tr("Pin Limb"))) {
        return;
    }
    std::erase_if(state_->unkeyed, [&](const auto& posed) { return baked.revision.contains(posed.first); });
    show();
    if (constexpr float millimetre = 0.001F; baked.worstMiss > millimetre) {
        emit document_.noticed(tr("The limb is too short to hold on every frame: it misses by up to %1 mm")
                                   .arg(qRound(baked.worstMiss / millimetre)));
    }
}

} // namespace sinew::editor
