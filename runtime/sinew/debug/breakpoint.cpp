#include <sinew/debug/breakpoint.h>

#include <sinew/character/character_state.h>

namespace sinew::debug {

Result<void> Breakpoint::prepare(const DefinitionPtr& definition) {
    const DefinitionData& data = (definition_ = definition)->data();
    chart_.reset();
    if (text_.empty() || !data.project.machine) {
        return failure({}, text_.empty() ? "there is nothing to break on" : "there is no machine to break in");
    }
    if (kind_ == Kind::State && !definition->findState(text_)) {
        return failure({}, "there is no such state");
    }
    if (kind_ != Kind::Condition) {
        return {};
    }
    constexpr const char* event = "(break)";
    project::Machine machine = *data.project.machine;
    machine.root.transitions.push_back({.event = event, .guard = project::Guard{.text = text_}});
    Diagnostics diagnostics;
    chart::Chart chart = chart::compileChart(machine, diagnostics, data.chart.subjects);
    if (const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
        error != diagnostics.end()) {
        constexpr std::string_view place = R"x( of the transition on "(break)")x";
        std::string message = error->message;
        return failure({}, message.erase(std::min(message.find(place), message.size()), place.size()));
    }
    if (chart.program.hasReadings != data.chart.program.hasReadings) {
        return failure({}, "a layer's time can be read only in a machine whose own guards read one");
    }
    guard_ = chart.program
                 .transitions[std::ranges::find(chart.transitions, event, &chart::Transition::event) -
                              chart.transitions.begin()]
                 .guard;
    chart_ = std::move(chart);
    return {};
}

bool Breakpoint::isHit(const Survey& survey) {
    const trace::Player& player = survey.player();
    if (kind_ == Kind::State) {
        return survey.entered().contains(text_);
    }
    if (kind_ == Kind::Event) {
        const auto first = std::ranges::lower_bound(survey.marks(), player.tick(), {}, &Mark::tick);
        return std::any_of(first, survey.marks().end(), [&](const Mark& mark) { return mark.name == text_; });
    }
    if (definition_ != player.character().definition()) {
        prepare(player.character().definition());
    }
    const bool isTrue =
        chart_ &&
        chart::evaluate(chart_->program, guard_, CharacterState(player.character()).machineMemory(), {}).isTrue();
    return !std::exchange(wasTrue_, isTrue) && isTrue;
}

} // namespace sinew::debug
