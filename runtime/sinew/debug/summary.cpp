#include <sinew/debug/summary.h>

#include <sinew/character/definition_data.h>

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

namespace sinew::debug {
namespace {

using io::Json;

std::string findingText(const Json& finding) {
    return fmt::format("tick {} ({:.2f} s): {}. {}.", finding["tick"].get<std::int64_t>(),
                       finding["time"].get<double>(), finding["what"].get<std::string>(),
                       finding["cause"].get<std::string>());
}

std::string unfiredText(const Json& transition) {
    return fmt::format("{}: {}", transition["label"].get<std::string>(), transition["why"].get<std::string>());
}

/// XML cannot hold control characters or broken UTF-8, even escaped.
std::string xmlText(const std::string& text) {
    auto sound = Json::parse(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace)).get<std::string>();
    std::ranges::replace_if(sound, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, ' ');
    return sound;
}

} // namespace

Json summaryOf(const Survey& survey) {
    const trace::Player& end = survey.player();
    const chart::Chart& chart = end.character().definition()->data().chart;
    const Coverage coverage(survey, chart);
    Json json{{"ticks", end.tick() - end.history()->firstTick()},
              {"seconds", end.time() - end.history()->startTime()},
              {"findings", Json::array()},
              {"states", {{"count", coverage.stateCount}, {"unreached", Json::array()}}},
              {"transitions", {{"count", chart.transitions.size()}, {"unfired", Json::array()}}},
              {"unhandled", Json::array()}};
    for (const Finding& each : survey.findings()) {
        json["findings"].push_back({{"kind", nameOf(each.kind)},
                                    {"tick", each.tick},
                                    {"time", each.time},
                                    {"bone", each.bone.empty() ? Json() : Json(each.bone)},
                                    {"state", each.state.empty() ? Json() : Json(each.state)},
                                    {"what", each.what},
                                    {"cause", each.cause}});
    }
    for (const std::uint32_t state : coverage.unreached) {
        json["states"]["unreached"].push_back(chart.states[state].id);
    }
    for (const std::uint32_t index : coverage.unfired) {
        json["transitions"]["unfired"].push_back({{"key", keyOf(chart, index)},
                                                  {"label", labelOf(chart, index)},
                                                  {"why", whyNeverFired(survey, chart, index)}});
    }
    std::map<std::string, std::size_t> places;
    for (const Mark& mark : survey.marks()) {
        if (mark.kind == Mark::Kind::Unhandled) {
            if (places.try_emplace(mark.name, places.size()).second) {
                json["unhandled"].push_back({{"event", mark.name}, {"firstTick", mark.tick}, {"count", 0}});
            }
            Json& count = json["unhandled"][places[mark.name]]["count"];
            count = count.get<int>() + 1;
        }
    }
    return json;
}

std::string summaryText(const Json& summary) {
    std::string text = fmt::format("{} ticks, {:.2f} s\n\nFaults: {}\n", summary["ticks"].get<std::int64_t>(),
                                   summary["seconds"].get<double>(), summary["findings"].size());
    for (const Json& finding : summary["findings"]) {
        text += "  " + findingText(finding) + '\n';
    }
    const auto heading = [&](const char* words, const Json& part, const char* missing) {
        const auto count = part["count"].get<std::size_t>();
        text += fmt::format("{}: {} of {}\n", words, count - part[missing].size(), count);
        return part[missing];
    };
    for (const Json& state : heading("States reached", summary["states"], "unreached")) {
        text += "  not " + state.get<std::string>() + '\n';
    }
    for (const Json& transition : heading("Transitions fired", summary["transitions"], "unfired")) {
        text += "  not " + unfiredText(transition) + '\n';
    }
    text += summary["unhandled"].empty() ? "" : "Events that nothing handled:\n";
    for (const Json& event : summary["unhandled"]) {
        text += fmt::format("  {}: {}, the first in tick {}\n", event["event"].get<std::string>(),
                            event["count"].get<int>(), event["firstTick"].get<std::int64_t>());
    }
    return text;
}

Json toJson(const trace::Difference& difference) {
    return {{"tick", difference.tick},
            {"time", difference.time},
            {"kind", nameOf(difference.kind)},
            {"bone", difference.bone.empty() ? Json() : Json(difference.bone)},
            {"text", difference.text}};
}

std::vector<TestCase> testCasesOf(const Json& summary, bool needsCoverage) {
    std::vector<TestCase> cases;
    for (std::size_t kind = 0; kind < Finding::kindCount; ++kind) {
        TestCase& own = cases.emplace_back(TestCase{std::string(nameOf(static_cast<Finding::Kind>(kind)))});
        for (const Json& finding : summary["findings"]) {
            own.failures.insert(own.failures.end(), finding["kind"] == own.name ? 1 : 0, findingText(finding));
        }
    }
    if (needsCoverage) {
        cases.push_back({"states", summary["states"]["unreached"].get<std::vector<std::string>>()});
        std::ranges::transform(summary["transitions"]["unfired"],
                               std::back_inserter(cases.emplace_back(TestCase{"transitions"}).failures), unfiredText);
    }
    return cases;
}

std::string toJUnit(const std::string& suite, std::span<const TestCase> cases) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("testsuites").append_child("testsuite");
    root.append_attribute("name") = xmlText(suite).c_str();
    root.append_attribute("tests") = cases.size();
    root.append_attribute("failures") =
        std::ranges::count_if(cases, [](const TestCase& each) { return !each.failures.empty(); });
    for (const auto& [name, failures] : cases) {
        pugi::xml_node node = root.append_child("testcase");
        node.append_attribute("classname") = xmlText(suite).c_str();
        node.append_attribute("name") = xmlText(name).c_str();
        if (!failures.empty()) {
            pugi::xml_node failure = node.append_child("failure");
            failure.append_attribute("message") = xmlText(failures.front()).c_str();
            failure.text() = xmlText(fmt::format("{}", fmt::join(failures, "\n"))).c_str();
        }
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace sinew::debug
