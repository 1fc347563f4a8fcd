#include <sinew/io/export/export_glb.h>

#include <sinew/author/game_rig.h>
#include <sinew/character/definition_data.h>
#include <sinew/core/suggestion.h>
#include <sinew/io/export/bake_take.h>
#include <sinew/io/export/conform.h>
#include <sinew/io/export/encode_glb.h>
#include <sinew/io/file_batch.h>
#include <sinew/io/files.h>

#include <fmt/format.h>

#include <set>

namespace sinew::io {
namespace {

/// With the events that fire in play, be they the project's or its own.
rig::Clip clipAsPlayed(const DefinitionData& data, std::size_t index) {
    rig::Clip clip = data.model->clips[index];
    clip.marks.events.clear();
    for (const layers::ClipEvent& event : data.layerSet.events) {
        if (event.clip == index) {
            clip.marks.events.push_back(
                {event.name, event.time, event.isRange() ? std::optional(event.end) : std::nullopt, event.value});
        }
    }
    return clip;
}

Result<std::vector<rig::Clip>> chooseClips(const DefinitionPtr& definition, const ExportOptions& options,
                                           const Monitor& monitor, Diagnostics& warnings) {
    if (options.baked) {
        return std::vector{*options.baked};
    }
    const rig::Model& model = *definition->data().model;
    std::vector<std::string> all = model.clipNames();
    if (options.script) {
        if (std::erase(all, takeName) > 0) {
            addWarning(warnings, clipPlace(takeName), "the script's run takes its place. Rename it to have both");
        }
        all.emplace_back(takeName);
    }
    std::vector<rig::Clip> clips;
    std::set<std::string> chosen;
    for (const std::string& name : options.clips.empty() ? all : options.clips) {
        const bool isTake = options.script && name == takeName;
        const std::optional<std::size_t> index = model.findClip(name);
        if (!isTake && !index) {
            const std::string nearest = suggestion(name, all);
            return failure({}, fmt::format(R"(there is no clip "{}"{})", name,
                                           nearest.empty() ? "; `sinew info` lists them" : nearest));
        }
        if (!isTake && chosen.insert(model.clips[*index].name).second) {
            clips.push_back(clipAsPlayed(definition->data(), *index));
        }
    }
    if (options.script) {
        Result<rig::Clip> take = bakeTake(definition, *options.script, monitor, warnings);
        if (!take) {
            return tl::unexpected(take.error());
        }
        clips.push_back(std::move(*take));
    }
    return clips;
}

Result<void> addGlb(const DefinitionData& data, std::vector<rig::Clip> clips, bool hasMeshes,
                    const std::filesystem::path& file, FileBatch& batch, const Monitor& monitor,
                    Diagnostics& warnings) {
    const rig::Model& source = *data.model;
    // The meshes tell which bones deform, so they go only after the controls.
    rig::Model model{
        source.skeleton,  source.meshes, source.skins, source.instances, source.restMorphWeights, source.materials, {},
        std::move(clips), source.extras};
    if (std::ranges::any_of(model.skeleton.joints, &rig::Joint::isControl)) {
        model = *author::rigToShip(std::make_shared<const rig::Model>(std::move(model)), data.project);
    }
    if (!hasMeshes) {
        model = {.skeleton = std::move(model.skeleton),
                 .skins = std::move(model.skins),
                 .clips = std::move(model.clips),
                 .extras = source.extras};
    }
    convertToModelSpace(model, data.project.space);
    conformMeshes(model, warnings);
    conformNodes(model, warnings);
    conformClips(model, warnings);
    return encodeGlb(model, source.images, monitor, warnings).and_then([&](const std::string& bytes) {
        return batch.add(file, bytes);
    });
}

/// One that differs from those `taken` by more than letter case.
std::string fileNameFor(std::string_view clip, std::set<std::string>& taken) {
    const std::string name = asFileName(clip);
    for (int copy = 1;; ++copy) {
        std::string file = copy == 1 ? name + ".glb" : fmt::format("{} ({}).glb", name, copy);
        std::string folded = file;
        std::ranges::transform(file, folded.begin(), [](unsigned char letter) { return std::tolower(letter); });
        if (taken.insert(folded).second) {
            return file;
        }
    }
}

/// `add(clips, batch, monitor, warnings)` drafts the files.
template <class Add>
Result<Diagnostics> exportWith(const DefinitionPtr& definition, const ExportOptions& options, Add add) {
    const double baked = options.script ? 0.5 : 0.0;
    Diagnostics warnings;
    FileBatch batch(options.sources);
    return chooseClips(definition, options, options.monitor.part(0.0, baked), warnings)
        .and_then([&](std::vector<rig::Clip> clips) {
            return add(std::move(clips), batch, options.monitor.part(baked, 1.0), warnings);
        })
        .and_then([&] { return options.monitor.report(1.0, "Saving"); })
        .and_then([&] { return batch.commit(); })
        .map([&] {
            std::set<std::string> seen;
            std::erase_if(warnings, [&](const Diagnostic& each) { return !seen.insert(describe(each)).second; });
            return warnings;
        });
}

} // namespace

Result<Diagnostics> exportGlb(const DefinitionPtr& definition, const std::filesystem::path& file,
                              const ExportOptions& options) {
    const auto add = [&](std::vector<rig::Clip> clips, FileBatch& batch, const Monitor& monitor,
                         Diagnostics& warnings) {
        return addGlb(definition->data(), std::move(clips), options.hasMeshes, file, batch, monitor, warnings);
    };
    return exportWith(definition, options, add);
}

Result<Diagnostics> exportEachClip(const DefinitionPtr& definition, const std::filesystem::path& folder,
                                   const ExportOptions& options) {
    std::error_code error;
    const bool isNew = std::filesystem::create_directory(folder, error);
    if (error) {
        return failure(folder.string(), "the folder cannot be made: " + error.message());
    }
    const auto add = [&](std::vector<rig::Clip> clips, FileBatch& batch, const Monitor& monitor,
                         Diagnostics& warnings) {
        Result<void> added = clips.empty() ? failure({}, "there is no clip to write a file for") : Result<void>();
        std::set<std::string> taken;
        const auto count = static_cast<double>(clips.size());
        for (int index = 0; index < count && added; ++index) {
            const std::filesystem::path file = folder / fileNameFor(clips[index].name, taken);
            added = addGlb(definition->data(), {std::move(clips[index])}, false, file, batch,
                           monitor.part(index / count, (index + 1) / count), warnings);
        }
        return added;
    };
    Result<Diagnostics> result = exportWith(definition, options, add);
    if (!result && isNew) {
        std::filesystem::remove(folder, error);
    }
    return result;
}

} // namespace sinew::io
