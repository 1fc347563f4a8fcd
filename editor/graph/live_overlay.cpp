#include <editor/graph/live_overlay.h>

#include <editor/document/renames.h>
#include <editor/transport/recording.h>
#include <sinew/character/definition_data.h>

#include <numeric>

namespace sinew::editor::graph {
namespace {

void showCoverage(const debug::Survey& survey, const GraphContent& content, GraphLooks& looks) {
    const debug::Coverage coverage(survey, *content.chart);
    for (std::size_t box = 0; box < looks.states.size(); ++box) {
        looks.states[box].isUncovered = std::ranges::binary_search(coverage.unreached, content.stateOfBox[box]);
    }
    for (std::size_t link = 0; link < looks.transitions.size(); ++link) {
        looks.transitions[link].isUncovered =
            std::ranges::binary_search(coverage.unfired, content.transitionOfLink[link]);
    }
}

} // namespace

void LiveOverlay::match(const Renames& renames) {
    const chart::Chart& running = running_->data().chart;
    runningStates_.assign(shown_->states.size(), none);
    shownTransitions_.assign(running.transitions.size(), none);
    if (&running == shown_.get()) {
        std::iota(runningStates_.begin(), runningStates_.end(), 0);
        std::iota(shownTransitions_.begin(), shownTransitions_.end(), 0);
        return;
    }
    std::vector<std::uint32_t> shownStates;
    for (const chart::State& state : running.states) {
        shownStates.push_back(shown_->findState(renamedState(state.id, renames)));
        if (shownStates.back() != none) {
            runningStates_[shownStates.back()] = shownStates.size() - 1;
        }
    }
    std::unordered_map<std::string_view, std::uint32_t> byPointer;
    for (std::uint32_t index = 0; index < shown_->transitions.size(); ++index) {
        byPointer.emplace(shown_->transitions[index].pointer, index);
    }
    for (std::uint32_t index = 0; index < running.transitions.size(); ++index) {
        const chart::Transition& transition = running.transitions[index];
        if (const std::uint32_t source = shownStates[transition.source]; source != none) {
            const std::string place = transition.pointer.substr(running.states[transition.source].pointer.size());
            const auto found = byPointer.find(shown_->states[source].pointer + place);
            shownTransitions_[index] = found == byPointer.end() ? none : found->second;
        }
    }
}

void LiveOverlay::show(const Document& document, const Stage& stage, const GraphScene& scene, GraphLooks& looks) {
    if (stage.character() == nullptr) {
        return;
    }
    const GraphContent& content = *scene.content;
    if (running_ != stage.character()->definition() || shown_ != content.chart) {
        running_ = stage.character()->definition();
        shown_ = content.chart;
        match(document.renames());
    }
    const std::vector<bool>& active = stage.activeStates();
    const auto isActive = [&](std::uint32_t state) {
        return state != none && runningStates_[state] < active.size() && active[runningStates_[state]];
    };
    for (std::size_t box = 0; box < looks.states.size(); ++box) {
        looks.states[box].isActive = isActive(content.stateOfBox[box]);
    }
    for (std::size_t link = 0; link < looks.transitions.size(); ++link) {
        looks.transitions[link].isLive = isActive(shown_->transitions[content.transitionOfLink[link]].source);
    }
    if (const debug::Survey* survey = stage.recording()->survey();
        survey != nullptr && stage.recording()->showsCoverage) {
        showCoverage(*survey, content, looks);
    }
    for (const ActiveLayer& layer : stage.activeLayers()) {
        const bool isKnown = layer.fade && layer.fade->transition.index < shownTransitions_.size();
        const std::uint32_t transition = isKnown ? shownTransitions_[layer.fade->transition.index] : none;
        if (transition == none || content.linkOfTransition[transition] == none) {
            continue;
        }
        // Of the fades that one transition started, the slowest.
        TransitionLook& look = looks.transitions[content.linkOfTransition[transition]];
        if (layer.fade->progress <= look.fade.value_or(1.0)) {
            look.fade = layer.fade->progress;
            look.fadeLayer = static_cast<int>(layer.layer.index);
        }
    }
}

} // namespace sinew::editor::graph
