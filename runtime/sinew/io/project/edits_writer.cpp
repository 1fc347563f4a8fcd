#include <sinew/io/project/edits_json.h>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace sinew::io {
namespace {

/// The shortest decimals that read back as the same floats.
Json floatsToJson(const std::vector<float>& numbers) {
    Json list = Json::array();
    for (const float number : numbers) {
        const std::string text = fmt::format("{}", std::abs(number) < 1e-9F ? 0.0F : number);
        double value = 0.0;
        std::from_chars(text.data(), text.data() + text.size(), value);
        list.push_back(toJson(Value(value)));
    }
    return list;
}

Json timeToJson(double seconds) {
    return toJson(Value(storedTime(seconds)));
}

template <class Choice>
const std::string& choiceName(const std::vector<std::string>& names, Choice choice) {
    return names[static_cast<std::size_t>(choice)];
}

std::string channelText(const project::ChannelName& name) {
    return name.joint + '/' + choiceName(channelNames, name.channel);
}

void addKeys(const project::ChannelKeys& all, Json& edit) {
    for (const auto& [name, keys] : all) {
        Json& list = edit["keys"][channelText(name)];
        for (const project::Key& key : keys) {
            Json& json = list.emplace_back(Json{{"time", timeToJson(key.time)}, {"value", floatsToJson(key.value)}});
            if (key.ease != project::Ease::Bezier) {
                json["ease"] = choiceName(easeNames, key.ease);
            }
            if (!key.slopeIn.empty()) {
                json["in"] = floatsToJson(key.slopeIn);
            }
            if (!key.slopeOut.empty()) {
                json["out"] = floatsToJson(key.slopeOut);
            }
        }
    }
}

Json changeToJson(const project::SourceChange& source) {
    const project::KeyChange& change = source.change;
    Json json{{"do", choiceName(keyVerbs, change.verb)}};
    if (change.scale != 1.0) {
        json["scale"] = change.scale;
    }
    if (storedTime(change.offset) != 0.0) {
        json["offset"] = timeToJson(change.offset);
    }
    if (change.snap) {
        json["snap"] = true;
    }
    if (!change.add.empty()) {
        json["add"] = floatsToJson(change.add);
    }
    if (change.ease) {
        json["ease"] = choiceName(easeNames, *change.ease);
    }
    for (const project::Span& span : source.spans) {
        json["spans"].push_back(Json::array({timeToJson(span.first), timeToJson(span.last)}));
    }
    for (const project::ChannelName& name : source.channels) {
        json["channels"].push_back(channelText(name));
    }
    return json;
}

struct EditWriter {
    Json& json;

    void operator()(const project::KeysEdit& edit) const {
        if (edit.lasts > 0.0) {
            json["lasts"] = timeToJson(edit.lasts);
        }
        for (const project::SourceChange& change : edit.changes) {
            json["changes"].push_back(changeToJson(change));
        }
        addKeys(edit.keys, json);
    }
    void operator()(const project::Correction& correction) const {
        json["name"] = correction.name;
        if (correction.weight != 1.0) {
            json["weight"] = correction.weight;
        }
        if (correction.falloff) {
            json["falloff"] = timeToJson(*correction.falloff);
        }
        addKeys(correction.keys, json);
    }
    void operator()(const project::Trim& trim) const {
        json["window"] = Json::array({timeToJson(trim.window.start), timeToJson(trim.window.end)});
    }
    void operator()(const project::Retime& retime) const { json["speed"] = toJson(Value(retime.speed)); }
    void operator()(const project::Reverse& /*reverse*/) const {}
    void operator()(const project::Mirror& /*mirror*/) const {}
    void operator()(const project::CloseLoop& loop) const { json["blend"] = timeToJson(loop.blend); }
    void operator()(const project::Travel& travel) const {
        json["do"] = travel.toRoot ? "extractRoot" : "inPlace";
        json["heading"] = choiceName(headingNames, travel.heading);
    }
    void operator()(const project::Smooth& smooth) const {
        json["seconds"] = timeToJson(smooth.seconds);
        if (!smooth.joints.empty()) {
            json["bones"] = smooth.joints;
        }
    }
    void operator()(const project::Reduce& reduce) const { json["millimetres"] = toJson(Value(reduce.millimetres)); }
};

Json editToJson(const project::Edit& edit) {
    Json json{{"do", editVerbs[edit.action.index()]}};
    if (edit.muted) {
        json["muted"] = true;
    }
    std::visit(EditWriter{json}, edit.action);
    return json;
}

} // namespace

double storedTime(double seconds) {
    return std::round(seconds * 1e6) / 1e6 + 0.0;
}

void writeEditStack(const project::EditStack& stack, const project::EditStack& old, Json& entry) {
    Json list = Json::array();
    for (const auto& edit : stack.edits) {
        const auto kept = std::ranges::find(old.edits, edit);
        list.push_back(kept != old.edits.end() ? entry["edits"][kept - old.edits.begin()] : editToJson(*edit));
    }
    if (stack.muted && !list.empty()) {
        entry["muteEdits"] = true;
    } else {
        entry.erase("muteEdits");
    }
    if (list.empty()) {
        entry.erase("edits");
    } else {
        entry["edits"] = std::move(list);
    }
}

} // namespace sinew::io
