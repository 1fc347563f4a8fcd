#include <sinew/io/export/bake_take.h>

#include <sinew/character/definition_data.h>
#include <sinew/io/import/still_curves.h>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace sinew::io {
namespace {

constexpr double mostBakedKeys = 50e6;

class TakeRecorder {
public:
    TakeRecorder(const Definition& definition, const trace::Script& script, glm::dvec3 origin = {})
        : definition_(definition), model_(*definition.data().model),
          space_(project::toModelSpace(definition.data().project.space)), origin_(origin),
          clip_{
              .name = takeName, .duration = static_cast<double>(script.tickCount()) / script.rate, .fps = script.rate} {
        for (std::uint32_t joint = 0; joint < definition.jointCount(); ++joint) {
            clip_.curves.push_back({.joint = joint, .channel = rig::Channel::Translation});
            clip_.curves.push_back({.joint = joint, .channel = rig::Channel::Rotation, .width = 4});
            clip_.curves.push_back({.joint = joint, .channel = rig::Channel::Scale});
        }
        for (const rig::MeshInstance& instance : model_.instances) {
            if (const auto width = static_cast<std::uint32_t>(model_.morphCount(instance)); width > 0) {
                clip_.curves.push_back(
                    {.joint = instance.joint, .channel = rig::Channel::MorphWeights, .width = width});
            }
        }
    }

    void recordPose(const Character& character, std::int64_t tick) {
        for (rig::Curve& curve : clip_.curves) {
            curve.times.push_back(static_cast<float>(static_cast<double>(tick) / clip_.fps));
            addValue(character, curve);
        }
    }

    /// Those of the character's last tick, which began at that time of the clip.
    void recordEvents(const Character& character, double tickStart) {
        for (const FiredEvent& fired : character.events()) {
            addEvent(fired, std::clamp(tickStart + fired.delay, 0.0, clip_.duration));
        }
    }

    rig::Clip finish() {
        dropStillCurves(clip_, model_.skeleton);
        return std::move(clip_);
    }

private:
    /// The placement is in metres with Y up, and a root joint is in the file's own space.
    Transform placedLocal(const Character& character, std::uint32_t joint) const {
        Transform local = character.pose().local(JointHandle{joint});
        // glTF has no way to hide a node but its scale.
        local.scale *= character.isVisible(JointHandle{joint}) ? 1.0F : 0.0F;
        if (model_.skeleton.joints[joint].parent == rig::absent) {
            const Placement placement = character.placement();
            const glm::quat toFile = glm::conjugate(space_.rotation);
            const auto angle = static_cast<float>(glm::radians(std::fmod(placement.heading, 360.0)));
            const glm::quat turn = glm::angleAxis(angle, toFile * glm::vec3(0.0F, 1.0F, 0.0F));
            local.translation =
                turn * local.translation + toFile * glm::vec3(placement.position - origin_) / space_.scale;
            local.rotation = turn * local.rotation;
        }
        return local;
    }

    void addValue(const Character& character, rig::Curve& curve) const {
        std::vector<float>& values = curve.values;
        if (curve.channel == rig::Channel::MorphWeights) {
            const std::uint32_t first = model_.instanceOn(curve.joint)->firstMorph;
            for (std::uint32_t target = 0; target < curve.width; ++target) {
                values.push_back(character.pose().morphWeight(MorphHandle{first + target}));
            }
            return;
        }
        const Transform local = placedLocal(character, curve.joint);
        if (curve.channel == rig::Channel::Rotation) {
            values.insert(values.end(), {local.rotation.x, local.rotation.y, local.rotation.z, local.rotation.w});
        } else {
            const glm::vec3 value = curve.channel == rig::Channel::Scale ? local.scale : local.translation;
            values.insert(values.end(), {value.x, value.y, value.z});
        }
    }

    void addEvent(const FiredEvent& fired, double time) {
        std::vector<rig::ClipEvent>& events = clip_.marks.events;
        const std::pair range(fired.event.index, fired.layer.index);
        if (fired.edge != EventEdge::End) {
            events.push_back({std::string(definition_.name(fired.event)), time, {}, definition_.value(fired.event)});
            if (fired.edge != EventEdge::Instant) {
                events.back().end = clip_.duration;
                openRanges_.emplace(range, events.size() - 1);
            }
        } else if (const auto open = openRanges_.lower_bound(range);
                   open != openRanges_.end() && open->first == range) {
            events[open->second].end = time;
            openRanges_.erase(open);
        }
    }

    const Definition& definition_;
    const rig::Model& model_;
    Transform space_;
    glm::dvec3 origin_;
    rig::Clip clip_;
    /// From an event and its layer to its place among the clip's.
    std::multimap<std::pair<std::uint32_t, std::uint32_t>, std::size_t> openRanges_;
};

bool isTooLong(const Definition& definition, const trace::Script& script) {
    return static_cast<double>(script.tickCount() + 1) *
               static_cast<double>(3 * definition.jointCount() + definition.morphCount()) >
           mostBakedKeys;
}

} // namespace

Result<rig::Clip> bakeTake(const DefinitionPtr& definition, const trace::Script& script, const Monitor& monitor,
                           Diagnostics& warnings) {
    const auto poses = static_cast<double>(script.tickCount() + 1);
    if (isTooLong(*definition, script)) {
        return failure(
            {}, fmt::format(R"(the run would have over {:g} million keys; lower the script's "duration" or "rate")",
                            mostBakedKeys / 1e6));
    }
    Character character(definition);
    TakeRecorder recorder(*definition, script);
    Result<void> running;
    trace::runScript(script, character, [&](std::int64_t tick) {
        recorder.recordPose(character, tick);
        recorder.recordEvents(character, static_cast<double>(tick - 1) / script.rate);
        running = monitor.report(static_cast<double>(tick) / poses, "Running the script");
        return running.has_value();
    });
    for (const Diagnostic& fault : character.faults()) {
        if (fault.severity == Severity::Error) {
            return tl::unexpected(fault);
        }
        warnings.push_back(fault);
    }
    return running.map([&] { return recorder.finish(); });
}

Result<rig::Clip> bakeRun(const DrivenRun& run, const Monitor& monitor) {
    const trace::Script span{.duration = run.to - run.from, .rate = run.rate};
    const Definition& definition = *run.moments.front().definition();
    if (isTooLong(definition, span)) {
        return failure({}, fmt::format("the run would have over {:g} million keys; bake less of it, or at a lower rate",
                                       mostBakedKeys / 1e6));
    }
    auto next =
        std::ranges::upper_bound(std::next(run.moments.begin()), run.moments.end(), run.from, {}, &Character::time);
    Character character = *std::prev(next);
    for (auto steps = static_cast<std::int64_t>((run.from - character.time()) * run.rate); steps > 0; --steps) {
        character.tick(1.0 / run.rate);
        if (const Result<void> running = monitor.report(0.0, "Running the machine"); !running) {
            return tl::unexpected(running.error());
        }
    }
    if (character.time() < run.from) {
        character.tick(run.from - character.time());
    }
    TakeRecorder recorder(definition, span, character.placement().position);
    const auto runTo = [&](double time) {
        if (const double start = character.time(); time > start) {
            character.tick(time - start);
            recorder.recordEvents(character, start - run.from);
        }
    };
    Result<void> running;
    for (std::int64_t tick = 0; tick <= span.tickCount() && running; ++tick) {
        const double time = run.from + static_cast<double>(tick) / run.rate;
        for (; next != run.moments.end() && next->time() <= time; ++next) {
            runTo(next->time());
            character = *next;
            recorder.recordEvents(character, character.time() - run.from);
        }
        runTo(time);
        recorder.recordPose(character, tick);
        running = monitor.report(static_cast<double>(tick) / static_cast<double>(span.tickCount() + 1),
                                 "Running the machine");
    }
    return running.map([&] { return recorder.finish(); });
}

} // namespace sinew::io
