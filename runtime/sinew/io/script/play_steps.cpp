#include <sinew/io/script/play_steps.h>

#include <sinew/core/suggestion.h>
#include <sinew/io/project/animation_reader.h>
#include <sinew/io/project/library_reader.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

/// Reports a handle that is false. `count` is that of its kind.
template <class Found>
Found checked(Found found, const std::string& name, std::string_view kind, std::size_t count,
              const Definition& definition, const ObjectReader& step) {
    if (!found) {
        std::vector<std::string> names;
        for (Found each{0}; each.index < count; ++each.index) {
            names.emplace_back(definition.name(each));
        }
        step.error(fmt::format(R"(the project has no {} "{}"{})", kind, name, suggestion(name, names)));
    }
    return found;
}

LayerHandle layerNamed(const std::optional<std::string>& name, const Definition& definition, const ObjectReader& step) {
    if (!name) {
        return definition.findLayer("base") ? definition.findLayer("base") : LayerHandle{0};
    }
    return checked(definition.findLayer(*name), *name, "layer", definition.layerCount(), definition, step);
}

PlayOptions readPlayOptions(ObjectReader& step) {
    PlayOptions options;
    if (const std::optional<project::Window> window = readWindow(step)) {
        options.start = window->start;
        options.end = window->end;
    }
    options.speed = step.number("speed").value_or(options.speed);
    options.fadeIn = step.number("fadeIn", 0.0, noLimit).value_or(options.fadeIn);
    options.fadeOut = step.number("fadeOut", 0.0, noLimit).value_or(options.fadeOut);
    options.easing = readEasing(step);
    options.weight = step.number("weight", 0.0, 1.0).value_or(options.weight);
    options.rootMotion = step.boolean("rootMotion").value_or(options.rootMotion);
    return options;
}

} // namespace

std::vector<trace::Input> readPlaySteps(ObjectReader& step, const Definition& definition) {
    std::vector<trace::Input> inputs;
    const auto layer = [&] { return layerNamed(step.text("layer"), definition, step); };
    if (const std::optional<std::string> name = step.text("clipSet"); name && !name->empty()) {
        inputs.emplace_back(trace::ClipSetInput{
            checked(definition.findClipSet(*name), *name, "clip set", definition.clipSetCount(), definition, step)});
    } else if (step.has("clipSet")) {
        inputs.emplace_back(trace::ClipSetInput());
    }
    if (const Json* stop = step.any("stop"); stop != nullptr && *stop != false) {
        inputs.emplace_back(trace::StopInput{*stop == true ? layer() : layerNamed(step.text("stop"), definition, step),
                                             step.number("fadeOut", 0.0, noLimit).value_or(PlayOptions().fadeOut)});
    }
    for (const bool loops : {true, false}) {
        if (const std::optional<std::string> name = step.text(loops ? "playLoop" : "play")) {
            inputs.emplace_back(trace::PlayInput{
                layer(), checked(definition.findClip(*name), *name, "clip", definition.clipCount(), definition, step),
                readPlayOptions(step), loops});
        }
    }
    if (const std::optional<double> time = step.number("seek")) {
        inputs.emplace_back(trace::SeekInput{layer(), *time});
    }
    return inputs;
}

} // namespace sinew::io
