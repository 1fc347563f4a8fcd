#include <sinew/layers/compile_playback.h>

#include <sinew/chart/expression_compiler.h>
#include <sinew/core/suggestion.h>

#include <fmt/format.h>

#include <numeric>

namespace sinew::layers {
namespace {

void addClipEvents(const project::ClipEvents& source, std::uint32_t clip, double duration,
                   std::vector<ClipEvent>& events, Diagnostics& diagnostics) {
    // Durations are shown to the millisecond, and people type what they see.
    constexpr double typingError = 1e-3;
    for (const project::ClipEvent& event : source.events) {
        if (event.time > duration + typingError) {
            addWarning(diagnostics, "clips." + source.clip,
                       fmt::format(R"(the event "{}" is at {:g} s, and the clip lasts only {:g} s, so it never fires)",
                                   event.name, event.time, duration));
            continue;
        }
        const double time = std::min(event.time, duration);
        events.insert(std::ranges::upper_bound(events, time, {}, &ClipEvent::time),
                      {event.name, 0, clip, time, std::min(event.end.value_or(time), duration), event.value,
                       "clip." + event.name, "clip." + event.name + ".end"});
    }
}

ClipSet compileClipSet(const project::ClipSet& source, const rig::Model& model, Diagnostics& diagnostics) {
    const auto find = [&](const std::string& name) {
        const std::optional<std::size_t> clip = model.findClip(name);
        if (!clip) {
            addError(diagnostics, "clipSets." + source.name,
                     fmt::format(R"(the model has no clip "{}"{})", name, suggestion(name, model.clipNames())));
        }
        return clip;
    };
    ClipSet set{source.name, std::vector<std::uint32_t>(model.clips.size())};
    std::iota(set.clips.begin(), set.clips.end(), 0U);
    for (const auto& [clip, with] : source.replacements) {
        const std::optional<std::size_t> replaced = find(clip);
        if (const std::optional<std::size_t> replacement = find(with); replaced && replacement) {
            set.clips[*replaced] = static_cast<std::uint32_t>(*replacement);
        }
    }
    return set;
}

std::uint32_t findParameterAt(const std::string& place, const std::string& name, ValueType type,
                              const chart::Chart& chart, Diagnostics& diagnostics) {
    const std::uint32_t parameter = chart.findParameter(name);
    if (parameter == none) {
        addError(diagnostics, place,
                 fmt::format(R"(there is no parameter "{}"{})", name, chart::suggestParameter(chart, name)));
        return none;
    }
    const ValueType own = chart.parameters[parameter].initial.type();
    if (own != ValueType::Null && (own == ValueType::Text) != (type == ValueType::Text)) {
        addError(diagnostics, place,
                 fmt::format(R"(the parameter "{}" must be {})", name,
                             type == ValueType::Text ? "text" : "a number or a boolean to have a range or smoothing"));
        return none;
    }
    return parameter;
}

} // namespace

void compileClipEvents(const project::Playback& playback, const rig::Model& model, LayerSet& set,
                       Diagnostics& diagnostics) {
    std::vector<std::vector<ClipEvent>> byClip(model.clips.size());
    std::vector<bool> hasEntry(model.clips.size());
    for (const project::ClipEvents& source : playback.clipEvents) {
        // Assembling the model reports an entry that has no clip.
        if (const std::optional<std::size_t> clip = model.findClip(source.clip)) {
            addClipEvents(source, static_cast<std::uint32_t>(*clip), model.clips[*clip].duration, byClip[*clip],
                          diagnostics);
            hasEntry[*clip] = true;
        }
    }
    for (std::uint32_t index = 0; index < model.clips.size(); ++index) {
        if (const rig::Clip& clip = model.clips[index]; !hasEntry[index]) {
            addClipEvents({clip.name, clip.marks.events}, index, clip.duration, byClip[index], diagnostics);
        }
    }
    chart::NameIndex firstOfName;
    for (std::vector<ClipEvent>& events : byClip) {
        set.eventsOfClip.push_back(
            {static_cast<std::uint32_t>(set.events.size()), static_cast<std::uint32_t>(events.size())});
        for (ClipEvent& event : events) {
            event.nameId = firstOfName.emplace(event.name, set.events.size()).first->second;
            set.events.push_back(std::move(event));
        }
    }
}

void compileClipSets(const project::Playback& playback, const rig::Model& model, const chart::Chart& chart,
                     LayerSet& set, Diagnostics& diagnostics) {
    constexpr std::size_t mostSets = 1024;
    if (playback.clipSets.size() > mostSets) {
        addError(diagnostics, "clipSets", fmt::format("a project can have at most {} clip sets", mostSets));
        return;
    }
    std::vector<std::string> names;
    for (const project::ClipSet& source : playback.clipSets) {
        set.clipSets.push_back(compileClipSet(source, model, diagnostics));
        names.push_back(source.name);
    }
    set.clipSetFade = playback.clipSetFade;
    set.firstClipSet = set.findClipSet(playback.clipSet);
    if (set.firstClipSet == none && !playback.clipSet.empty()) {
        addError(diagnostics, "clipSet",
                 fmt::format(R"("clipSets" has no "{}"{})", playback.clipSet, suggestion(playback.clipSet, names)));
    }
    if (!playback.clipSetParameter.empty()) {
        set.clipSetParameter =
            findParameterAt("clipSetParameter", playback.clipSetParameter, ValueType::Text, chart, diagnostics);
    }
}

void compileParameterOptions(const project::Playback& playback, chart::Chart& chart, LayerSet& set,
                             Diagnostics& diagnostics) {
    set.smoothingOfParameter.assign(chart.parameters.size(), none);
    for (const auto& [name, least, most, smoothing] : playback.parameters) {
        const std::string place = "parameters." + name;
        const std::uint32_t index = findParameterAt(place, name, ValueType::Number, chart, diagnostics);
        if (index == none) {
            continue;
        }
        chart::Parameter& parameter = chart.parameters[index];
        parameter.least = least.value_or(parameter.least);
        parameter.most = most.value_or(parameter.most);
        if (const Value first = parameter.clamped(parameter.initial); first != parameter.initial) {
            addWarning(diagnostics, place,
                       fmt::format(R"("{}" starts as {}, which is outside its range, so it starts as {})", name,
                                   parameter.initial.number(), first.number()));
            parameter.initial = first;
        }
        if (smoothing > 0.0) {
            set.smoothingOfParameter[index] = static_cast<std::uint32_t>(set.smoothings.size());
            set.smoothings.push_back({index, dampingOf(smoothing)});
        }
    }
}

std::int32_t findRootBone(const project::Playback& playback, const rig::Model& model, Diagnostics& diagnostics) {
    if (playback.rootBone.empty()) {
        return rig::absent;
    }
    const std::vector<std::size_t> found = model.skeleton.findAll(playback.rootBone);
    if (found.empty()) {
        addError(diagnostics, "rootBone",
                 fmt::format(R"(the model has no bone "{}"{})", playback.rootBone,
                             suggestion(playback.rootBone, model.skeleton.labels())));
    }
    return found.empty() ? rig::absent : static_cast<std::int32_t>(found.front());
}

} // namespace sinew::layers
