#include <sinew/debug/detectors.h>

#include <sinew/author/humanoid.h>
#include <sinew/author/library/locomotion_parts.h>
#include <sinew/character/capture.h>
#include <sinew/character/character_state.h>
#include <sinew/debug/transition_verdict.h>
#include <sinew/io/project/project_file.h>

#include <fmt/format.h>

namespace sinew::debug {
namespace {

motion::Body bodyIn(const DefinitionData& data) {
    if (data.locomotion) {
        return data.locomotion.repertoire->body;
    }
    Diagnostics reportedByCheck;
    return {data.model, data.root,
            author::bodyOf(data.model->skeleton,
                           author::mapHumanoid(*data.model, data.project.bones, {}, reportedByCheck))};
}

} // namespace

std::string_view nameOf(Finding::Kind kind) {
    return std::array{
        "pop", "footSlide", "underGround", "ikMiss", "flicker", "notFinite"}[static_cast<std::size_t>(kind)];
}

project::Detectors thresholdsOf(const Definition& definition) {
    const project::Project& project = definition.data().project;
    const io::Json packed = io::Json::parse(project.packedText, nullptr, false);
    Diagnostics reportedByPack;
    return packed.contains("detectors")
               ? io::parseProject({{"detectors", packed["detectors"]}}, reportedByPack).detectors
               : project.detectors;
}

std::pair<const ActiveLayer*, const ActiveClip*> mainClipOf(const std::vector<ActiveLayer>& layers,
                                                            std::uint32_t joint) {
    std::pair<const ActiveLayer*, const ActiveClip*> main;
    for (const ActiveLayer& layer : layers) {
        const bool covers = layer.blendMode == BlendMode::Override && layer.weight * layer.jointWeights[joint] > 0.5;
        if (!layer.clips.empty() && (covers || main.first == nullptr)) {
            main = {&layer, &*std::ranges::max_element(layer.clips, {}, &ActiveClip::weight)};
        }
    }
    return main;
}

Detectors::Detectors(const DefinitionPtr& definition, const project::Detectors& thresholds)
    : thresholds_(thresholds), body_(bodyIn(definition->data())) {
    const ClipSampler rest(definition);
    for (const Affine& joint : rest.pose().models()) {
        restHeights_.push_back(joint.position().y);
    }
    // A rig that is built around its hips stands below the origin.
    for (const motion::Leg& leg : std::span(body_.legs).first(body_.hasLegs() ? 2 : 0)) {
        restGround_ = std::min<double>({restGround_, restHeights_[leg.foot], restHeights_[leg.toes]});
    }
    restGround_ = restGround_ < -0.2 * body_.size ? restGround_ - 0.02 * body_.size : 0.0;
}

void Detectors::forgetMotion() {
    moments_.clear();
    slides_.clear();
    entryCounts_.clear();
    entries_.clear();
}

std::vector<Finding> Detectors::watch(const Character& character, const std::vector<ActiveLayer>& layers,
                                      double seconds) {
    time_ += seconds;
    findNonFinite(character);
    findFlicker(character);
    // A distant character holds its pose, which is no fault.
    if (character.detail().period > 1) {
        moments_.clear();
    } else if (seconds > 0.0 || moments_.empty()) {
        Moment now{character, layers, seconds};
        findPop(now);
        findSlide(now);
        findSunkFeet(now);
        findMisses(character);
        moments_.push_back(std::move(now));
        if (moments_.size() > 2) {
            moments_.pop_front();
        }
    }
    return std::exchange(found_, {});
}

bool Detectors::isNew(const std::string& name, double quietSeconds) {
    const auto [seen, isFirst] = lastSeen_.try_emplace(name, time_);
    return time_ - std::exchange(seen->second, time_) > quietSeconds || isFirst;
}

void Detectors::findNonFinite(const Character& character) {
    const std::span<const Affine> joints = character.pose().models();
    const auto broken = std::ranges::find_if(joints, [](const Affine& joint) {
        return !std::isfinite(glm::dot(joint.rows[0] + joint.rows[1] + joint.rows[2], glm::vec4(1.0F)));
    });
    if (broken != joints.end() && isNew("not finite", 1.0)) {
        const std::string& bone = labelOf(broken - joints.begin());
        found_.push_back({Finding::Kind::NotFinite, bone, fmt::format("The pose of {} is not a finite number", bone),
                          "A scale or a position has overflowed. Look at this bone's keys, and at the overrides and "
                          "targets that the game gives it"});
    }
}

void Detectors::findMisses(const Character& character) {
    for (const ChainHandle handle : character.chains()) {
        const Chain chain = character.chain(handle).value_or(Chain());
        const ChainStatus status = character.status(handle);
        const bool isLimb = chain.type == ChainType::TwoBone;
        const double most = isLimb ? thresholds_.ikMiss * body_.size : thresholds_.lookMiss;
        const std::string name(character.name(handle));
        if (most > 0.0 && status.weight > 0.99F && status.error > most && isNew("chain " + name, 0.5)) {
            found_.push_back({Finding::Kind::IkMiss, labelOf(chain.bone.index),
                              fmt::format("The chain {} misses its target by {:.1f}{}", name,
                                          status.error * (isLimb ? 100.0F : 1.0F), isLimb ? " cm" : "°"),
                              !isLimb ? fmt::format("The target is beyond its limit of {:g}°", chain.limit)
                              : chain.softness > 0.0F ? "The target is out of the limb's reach, or within its softness"
                                                      : "The target is out of the limb's reach"});
        }
    }
}

void Detectors::findFlicker(const Character& character) {
    const CharacterState state(character);
    const chart::Chart& chart = state.definition.chart;
    const bool isFirst = entryCounts_.empty();
    entryCounts_.resize(chart.states.size());
    for (std::uint32_t index = 0; index < chart.states.size(); ++index) {
        const std::uint32_t count = state.machine().entryCount(index);
        const std::uint32_t more = count - std::exchange(entryCounts_[index], count);
        if (more == 0 || isFirst || thresholds_.flicker <= 0.0) {
            continue;
        }
        std::deque<double>& times = entries_[index];
        times.insert(times.end(), std::min(more, 1000U), time_);
        std::erase_if(times, [&](double time) { return time <= time_ - 1.0; });
        const std::uint32_t last = state.machine().lastTransition(index);
        // Its partner and its children flicker with it.
        const std::uint32_t region =
            last < chart.transitions.size() ? chart.states[chart.transitions[last].source].parent : chart::none;
        if (static_cast<double>(times.size()) >= thresholds_.flicker && isNew(fmt::format("flicker {}", region), 1.0)) {
            std::string by = last < chart.transitions.size() ? debug::labelOf(chart, last) : "its transitions";
            for (std::uint32_t out = 0; last < chart.transitions.size() && out < chart.transitions.size(); ++out) {
                const chart::Transition& back = chart.transitions[out];
                const bool leadsBack = out != last && back.source == index &&
                                       std::ranges::count(back.targets, chart.transitions[last].source) > 0;
                by += leadsBack ? " and " + debug::labelOf(chart, out) : "";
            }
            found_.push_back(
                {.kind = Finding::Kind::Flicker,
                 .what = fmt::format("The state {} was entered {} times within a second", chart.states[index].key,
                                     times.size()),
                 .cause = fmt::format(
                     "It comes and goes by {}. Leave a gap between the guards of the two ways, or a longer delay", by),
                 .state = chart.states[index].id});
        }
    }
}

} // namespace sinew::debug
