#include <app/recordings.h>

#include <sinew/character/definition_data.h>
#include <sinew/core/suggestion.h>
#include <sinew/debug/joint_influences.h>
#include <sinew/io/script/pose_json.h>

#include <fmt/format.h>

namespace sinew::app {
namespace {

struct WhyOptions {
    std::string file;
    std::string project;
    std::int64_t tick = 0;
    std::optional<std::string> bone;
    std::optional<std::string> state;
    bool json = false;
};

ExitStatus explainBone(const trace::Player& player, const std::string& bone, const WhyOptions& options) {
    const Definition& definition = *player.character().definition();
    if (!definition.findJoint(bone)) {
        std::vector<std::string> labels;
        std::ranges::transform(definition.data().model->skeleton.joints, std::back_inserter(labels),
                               &rig::Joint::label);
        return fail(options.file, fmt::format(R"(there is no bone "{}"{})", bone, suggestion(bone, labels)));
    }
    io::Json list = io::Json::array();
    std::string text;
    for (const debug::Influence& each : debug::influencesOn(player.history(), player.tick(), bone)) {
        io::Json& entry =
            list.emplace_back(io::Json{{"kind", nameOf(each.kind)}, {"name", each.name}, {"text", each.text}});
        entry.update(each.kind <= debug::Influence::Kind::Rest
                         ? io::Json{{"share", each.share}}
                         : io::Json{{"metres", each.metres}, {"degrees", each.degrees}});
        entry.update(each.clip ? io::Json{{"layer", definition.name(each.layer)}, {"time", each.clipTime}}
                               : io::Json::object());
        text +=
            fmt::format("{:24} {}\n", (each.kind == debug::Influence::Kind::Clip ? "  " : "") + each.name, each.text);
    }
    std::cout << (options.json ? io::toLine({{"tick", player.tick()}, {"bone", bone}, {"influences", list}}) : text);
    return ExitStatus::Done;
}

ExitStatus explainState(const trace::Player& player, const std::string& id, const WhyOptions& options) {
    const chart::Chart& chart = player.character().definition()->data().chart;
    const auto byKey = std::ranges::find(chart.states, id, &chart::State::key);
    const bool isOnlyKey = std::ranges::count(chart.states, id, &chart::State::key) == 1;
    const std::uint32_t state =
        chart.findState(id) == chart::none && isOnlyKey ? byKey - chart.states.begin() : chart.findState(id);
    if (state == chart::none) {
        std::vector<std::string> ids;
        std::ranges::transform(chart.states, std::back_inserter(ids), &chart::State::id);
        return fail(options.file, fmt::format(R"(there is no state "{}"{})", id, suggestion(id, ids)));
    }
    debug::Survey survey(player.history(), {});
    survey.finish();
    io::Json list = io::Json::array();
    std::string text;
    for (std::uint32_t index = 0; index < chart.transitions.size(); ++index) {
        if (chart.transitions[index].source != state &&
            std::ranges::count(chart.transitions[index].targets, state) == 0) {
            continue;
        }
        const debug::Verdict* last = survey.verdictOn(debug::keyOf(chart, index), player.tick());
        const std::string now = debug::prospectOf(player.character(), index);
        list.push_back(
            {{"key", debug::keyOf(chart, index)},
             {"label", debug::labelOf(chart, index)},
             {"last", last != nullptr
                          ? io::Json{{"tick", last->tick}, {"verdict", nameOf(last->kind)}, {"text", last->text}}
                          : io::Json()},
             {"now", now}});
        text += fmt::format("{}\n{}  Now: {}\n", debug::labelOf(chart, index),
                            last != nullptr ? fmt::format("  Tick {}: {}\n", last->tick, last->text) : "", now);
    }
    std::cout << (options.json
                      ? io::toLine({{"tick", player.tick()}, {"state", chart.states[state].id}, {"transitions", list}})
                      : text);
    return ExitStatus::Done;
}

ExitStatus runWhy(const WhyOptions& options) {
    const std::optional<trace::Take> take = loadTake(options.file);
    const trace::HistoryPtr history = take ? replayAndReport(*take, options.file, options.project) : nullptr;
    if (!history) {
        return ExitStatus::BadContent;
    }
    if (options.tick > history->lastTick()) {
        return fail(options.file, fmt::format("the take ends with tick {}", history->lastTick()));
    }
    const trace::Player player(history, options.tick);
    return options.bone ? explainBone(player, *options.bone, options)
                        : explainState(player, options.state.value_or(""), options);
}

} // namespace

Run declareWhy(CLI::App& parser) {
    auto options = std::make_shared<WhyOptions>();
    parser.add_option("RECORDING", options->file, "A take")->required();
    parser.add_option("--tick", options->tick, "As a trace counts them")
        ->required()
        ->check(CLI::Range(0, std::numeric_limits<int>::max()));
    CLI::Option_group* subject = parser.add_option_group("What to explain");
    subject->add_option("--bone", options->bone, "The layers, clips, warps and chains that made its pose")
        ->type_name("NAME");
    subject->add_option("--state", options->state, "Why each transition from it or to it fired, or did not")
        ->type_name("ID");
    subject->require_option(1);
    parser.add_option("--project", options->project, "Run the take's inputs over this project")->type_name("P");
    parser.add_flag("--json", options->json, "Print JSON");
    return [options] { return runWhy(*options); };
}

} // namespace sinew::app
