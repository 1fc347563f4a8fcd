#include <sinew/io/project/edits_json.h>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sinew::io {
namespace {

constexpr double longestEditTime = 24.0 * 3600.0;

bool isNumberList(const Json& json, double largest) {
    return json.is_array() && std::ranges::all_of(json, [&](const Json& each) {
               return each.is_number() && std::abs(each.get<double>()) <= largest;
           });
}

std::vector<float> readNumbers(ObjectReader& reader, std::string_view key) {
    constexpr double largest = 1e12;
    const Json* json = reader.any(key);
    if (json != nullptr && !isNumberList(*json, largest)) {
        reader.error(fmt::format("{} must be a list of numbers", reader.quoted(key)));
        return {};
    }
    return json != nullptr ? json->get<std::vector<float>>() : std::vector<float>();
}

std::optional<project::Span> toSpan(const Json& json) {
    const bool isSound = isNumberList(json, longestEditTime) && json.size() == 2 && json.front() <= json.back();
    return isSound ? std::optional<project::Span>({json.front().get<double>(), json.back().get<double>()})
                   : std::nullopt;
}

std::optional<project::ChannelName> readChannelName(const std::string& text, const ObjectReader& reader) {
    const std::size_t slash = text.rfind('/');
    const auto found = std::ranges::find(channelNames, slash == std::string::npos ? "" : text.substr(slash + 1));
    if (found == channelNames.end()) {
        reader.error(fmt::format(R"(the channel "{}" must be a bone's name and then "/{}")", text,
                                 fmt::join(channelNames, R"(", "/)")));
        return std::nullopt;
    }
    return project::ChannelName{text.substr(0, slash), static_cast<rig::Channel>(found - channelNames.begin())};
}

std::optional<project::Ease> readEase(ObjectReader& reader) {
    const std::optional<std::size_t> ease = reader.choice("ease", easeNames);
    return ease ? std::optional(static_cast<project::Ease>(*ease)) : std::nullopt;
}

std::optional<project::Key> readKey(ObjectReader reader, rig::Channel channel) {
    const std::optional<double> time = reader.number("time", -longestEditTime, longestEditTime);
    project::Key key{time.value_or(0.0), readNumbers(reader, "value"), readEase(reader).value_or(project::Ease::Bezier),
                     readNumbers(reader, "in"), readNumbers(reader, "out")};
    reader.warnOfUnknownKeys();
    const bool isWeights = channel == rig::Channel::MorphWeights;
    if (!time || key.value.empty() || (!isWeights && key.value.size() != 3)) {
        reader.error(fmt::format("a key needs {} and {}, which is {}", reader.quoted("time"), reader.quoted("value"),
                                 isWeights ? "a weight for each morph target" : "three numbers"));
        return std::nullopt;
    }
    return key;
}

project::ChannelKeys readChannelKeys(ObjectReader& owner) {
    project::ChannelKeys all;
    const Json* json = owner.object("keys");
    if (json == nullptr) {
        return all;
    }
    ObjectReader reader = owner.child(*json, "keys");
    for (const auto& entry : json->items()) {
        const std::optional<project::ChannelName> name = readChannelName(entry.key(), reader);
        const Json* list = reader.array(entry.key());
        std::map<double, project::Key> byTime;
        for (std::size_t index = 0; name && list != nullptr && index < list->size(); ++index) {
            if (const auto key =
                    readKey(reader.child((*list)[index], fmt::format("{}[{}]", entry.key(), index)), name->channel)) {
                byTime[key->time] = *key;
            }
        }
        for (auto& [time, key] : byTime) {
            all[name.value_or(project::ChannelName())].push_back(std::move(key));
        }
    }
    return all;
}

project::SourceChange readSourceChange(ObjectReader reader) {
    constexpr double widestScale = 1e6;
    project::SourceChange source;
    for (const std::string& text : reader.texts("channels")) {
        if (const auto name = readChannelName(text, reader)) {
            source.channels.push_back(*name);
        }
    }
    const Json* spans = reader.array("spans");
    for (const Json& json : spans != nullptr ? *spans : Json::array()) {
        const std::optional<project::Span> span = toSpan(json);
        if (span && (source.spans.empty() || source.spans.back().last <= span->first)) {
            source.spans.push_back(*span);
        } else {
            reader.error(fmt::format("{} must be pairs of seconds in rising order, such as [[0, 1], [2, 2]]",
                                     reader.quoted("spans")));
        }
    }
    source.change = {static_cast<project::KeyChange::Verb>(reader.choice("do", keyVerbs).value_or(0)),
                     reader.number("scale", -widestScale, widestScale).value_or(1.0),
                     reader.number("offset", -widestScale, widestScale).value_or(0.0),
                     reader.boolean("snap").value_or(false),
                     readNumbers(reader, "add"),
                     readEase(reader)};
    if (std::abs(source.change.scale) < 1.0 / widestScale) {
        reader.error(fmt::format("{} cannot be 0", reader.quoted("scale")));
        source.change.scale = 1.0;
    }
    reader.warnOfUnknownKeys();
    return source;
}

project::KeysEdit readKeysEdit(ObjectReader& reader) {
    project::KeysEdit edit{{}, readChannelKeys(reader), reader.number("lasts", 0.0, longestEditTime).value_or(0.0)};
    const Json* changes = reader.array("changes");
    for (std::size_t index = 0; changes != nullptr && index < changes->size(); ++index) {
        edit.changes.push_back(readSourceChange(reader.child((*changes)[index], fmt::format("changes[{}]", index))));
    }
    return edit;
}

std::optional<project::Edit::Action> readTrim(ObjectReader& reader) {
    const Json* json = reader.any("window");
    const std::optional<project::Span> span = json != nullptr ? toSpan(*json) : std::nullopt;
    if (!span) {
        reader.error(
            fmt::format("{} must be a start and an end in seconds, such as [1.2, 2.3]", reader.quoted("window")));
        return std::nullopt;
    }
    return project::Trim{{span->first, span->last}};
}

std::optional<project::Edit::Action> readEditAction(ObjectReader& reader, std::string_view verb) {
    if (verb == "keys") {
        return readKeysEdit(reader);
    }
    if (verb == "correction") {
        return project::Correction{reader.text("name").value_or(""), reader.number("weight", 0.0, 1.0).value_or(1.0),
                                   reader.number("falloff", 0.0, longestEditTime), readChannelKeys(reader)};
    }
    if (verb == "trim") {
        return readTrim(reader);
    }
    if (verb == "retime") {
        return project::Retime{reader.number("speed", 0.01, 100.0).value_or(1.0)};
    }
    if (verb == "closeLoop") {
        return project::CloseLoop{reader.number("blend", 0.0, longestEditTime).value_or(project::CloseLoop().blend)};
    }
    if (verb == "inPlace" || verb == "extractRoot") {
        return project::Travel{verb == "extractRoot", static_cast<project::Travel::Heading>(
                                                          reader.choice("heading", headingNames).value_or(0))};
    }
    if (verb == "smooth") {
        return project::Smooth{reader.number("seconds", 0.0, 10.0).value_or(project::Smooth().seconds),
                               reader.texts("bones")};
    }
    if (verb == "reduce") {
        return project::Reduce{reader.number("millimetres", 0.001, 1000.0).value_or(project::Reduce().millimetres)};
    }
    return verb == "mirror" ? project::Edit::Action(project::Mirror()) : project::Reverse();
}

project::Edit readEdit(ObjectReader reader) {
    if (reader.isObject() && reader.any("do") == nullptr) {
        reader.error(
            fmt::format(R"({} is missing: give one of "{}")", reader.quoted("do"), fmt::join(editVerbs, R"(", ")")));
    }
    const std::optional<std::size_t> verb = reader.choice("do", editVerbs);
    std::optional<project::Edit::Action> action = verb ? readEditAction(reader, editVerbs[*verb]) : std::nullopt;
    if (!action) {
        return {project::KeysEdit(), true};
    }
    project::Edit edit{std::move(*action), reader.boolean("muted").value_or(false)};
    reader.warnOfUnknownKeys();
    return edit;
}

} // namespace

project::EditStack readEditStack(ObjectReader& entry) {
    project::EditStack stack{{}, entry.boolean("muteEdits").value_or(false)};
    const Json* list = entry.array("edits");
    for (std::size_t index = 0; list != nullptr && index < list->size(); ++index) {
        stack.edits.push_back(std::make_shared<const project::Edit>(
            readEdit(entry.child((*list)[index], fmt::format("edits[{}]", index)))));
    }
    return stack;
}

} // namespace sinew::io
