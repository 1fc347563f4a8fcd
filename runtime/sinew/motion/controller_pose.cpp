// A Controller's pose, and the blend from one voice to the next.

#include <sinew/motion/controller.h>

#include <sinew/pose/kernels.h>
#include <sinew/pose/offset_velocity.h>

namespace sinew::motion {

Stance Controller::stance() const {
    return own_.voice.mode == Mode::Action ? stanceOfAction() : Mix(repertoire_, own_.voice).stance();
}

Stance Controller::shownStance() const {
    constexpr double moment = 1e-4;
    Stance shown = stance();
    const Inertia& now = own_.inertia;
    if (!now.isLive()) {
        return shown;
    }
    Inertia later = now;
    later.elapsed += moment;
    const double weight = now.weight();
    const double reach = now.reach();
    const double weightRate = (later.weight() - weight) / moment;
    const double reachRate = (later.reach() - reach) / moment;
    for (const std::size_t foot : bothFeet) {
        shown.feet[foot] += now.feet[foot] * weight + now.feetRates[foot] * reach;
        shown.feetRates[foot] += now.feet[foot] * weightRate + now.feetRates[foot] * reachRate;
    }
    shown.velocity += now.velocity * reachRate;
    return shown;
}

void Controller::changeVoice(Voice next, double seconds) {
    constexpr std::size_t probes = scratchPoses - 1;
    constexpr double probeSeconds = 0.016; // Capture jitters from frame to frame, so an instant would mislead.
    next.set = set_;
    next.visit = own_.voice.visit + 1;
    own_.begun = {next, seconds};
    Inertia inertia{.fade = {.duration = seconds, .inertialize = true}};
    const Stance from = shownStance();
    if (seconds > 0.0) {
        const std::size_t groups = clips_.layout().groupCount();
        pose::JointGroup* shown = memory_.scratch + probes * groups;
        Voice old = own_.voice;
        Voice fresh = next;
        Inertia fading = own_.inertia;
        for (std::size_t probe = 0; probe < probes; ++probe) {
            poseVoice(old, fading, shown);
            poseVoice(fresh, {}, memory_.scratch + probe * groups);
            pose::makeOffset(memory_.scratch + probe * groups, shown, groups);
            advanceClocks(repertoire_, probeSeconds, old);
            advanceClocks(repertoire_, probeSeconds, fresh);
            fading.elapsed += probeSeconds;
        }
        std::copy_n(memory_.scratch, groups, memory_.poses + groups);
        pose::measureOffsetVelocity(memory_.scratch, groups,
                                    static_cast<float>(inertia.fade.velocitySeconds() / probeSeconds),
                                    memory_.poses + 2 * groups);
    }
    // An action lands where it was sent, so no speed is carried into it, nor out of it into standing.
    const bool carries = next.mode != Mode::Action && (own_.voice.mode != Mode::Action || isPushed());
    own_.voice = next;
    const Stance to = stance();
    for (const std::size_t foot : bothFeet) {
        inertia.feet[foot] = from.feet[foot] - to.feet[foot];
        inertia.feetRates[foot] = from.feetRates[foot] - to.feetRates[foot];
    }
    inertia.velocity = carries ? from.velocity - to.velocity : Flat(0.0);
    own_.inertia = inertia;
    own_.voiceAge = 0.0;
    own_.clipVelocity = to.velocity;
}

void Controller::poseVoice(const Voice& voice, const Inertia& inertia, pose::JointGroup* out) const {
    constexpr pose::Register result = pose::Register::Result;
    pose::Program program;
    if (voice.mode == Mode::Action) {
        pose::Program action;
        action.sample(result, clips_.inPlace(voice.take), static_cast<float>(voice.time));
        pose::runProgram(action, {.clips = &clips_}, out);
        if (voice.centring != GroundMove()) {
            const Body& body = repertoire_.body;
            const std::vector<rig::Joint>& joints = body.model->skeleton.joints;
            Affine parent;
            for (std::int32_t joint = joints[body.hips].parent; joint != rig::absent; joint = joints[joint].parent) {
                parent = toAffine(pose::readSlot(out, joint)) * parent;
            }
            pose::writeSlot(out, body.hips,
                            pose::undoMove(voice.centring, toMat4(body.root * parent), pose::readSlot(out, body.hips)));
        }
    } else {
        const Mix mix(repertoire_, voice);
        double total = 0.0;
        for (const Mix::Part& part : mix.parts()) {
            total += part.weight;
            program.sample(result, part.index, static_cast<float>(part.take->wrappedTime(part.time)),
                           static_cast<float>(part.weight / total));
        }
    }
    if (inertia.isLive()) {
        program.addOffset(result, 1, static_cast<float>(inertia.weight()));
        program.addOffset(result, 2, static_cast<float>(inertia.fade.velocityWeightAt(inertia.elapsed)));
    }
    pose::runProgram(program, {.clips = repertoire_.clips.get(), .offsets = memory_.poses}, out);
}

void Controller::listClips(const Voice& before) {
    const Voice& voice = own_.voice;
    layers::OuterSource& source = own_.source;
    source.held = own_.inertia.isLive() ? own_.inertia.weight() : 0.0;
    source.count = 0;
    source.all = {};
    const auto add = [&](std::uint32_t clip, bool loops, Window part, Window played, double weight) {
        const double duration = part.end - part.start;
        const double scale = duration > 0.0 ? 1.0 / duration : 0.0;
        source.all[source.count++] = {clip,
                                      voice.visit,
                                      loops,
                                      own_.voiceAge == 0.0,
                                      part.start,
                                      duration,
                                      played.start * scale,
                                      played.end * scale,
                                      weight};
    };
    if (voice.mode == Mode::Action) {
        add(voice.take, false, {0.0, repertoire_.body.model->clips[voice.take].duration}, {before.time, voice.time},
            1.0);
        return;
    }
    for (const Mix mix(repertoire_, voice); const Mix::Part& part : mix.parts()) {
        const Take& take = *part.take;
        const bool steps = take.loops() && take.role != Role::Idle;
        add(take.clip, take.loops(), {take.start, take.start + take.duration()},
            {steps ? std::min(take.timeAtPhase(before.phase), part.time) : before.time, part.time}, part.weight);
    }
}

} // namespace sinew::motion
