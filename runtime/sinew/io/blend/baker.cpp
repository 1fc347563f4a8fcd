#include <sinew/io/blend/baker.h>

#include <sinew/io/blend/assemble_scene.h>
#include <sinew/io/blend/bake_cache.h>
#include <sinew/io/blend/conversation.h>
#include <sinew/io/blend/looks.h>
#include <sinew/io/import/text.h>

namespace sinew::io::blend {
namespace {

/// Turns all that `work` throws into an error.
template <class Work>
auto guarded(const std::filesystem::path& file, Work work) -> Result<decltype(work())> {
    try {
        try {
            return work();
        } catch (const nlohmann::json::exception&) {
            refuseGarbled();
        }
    } catch (const std::bad_alloc&) {
        return failure(file.string(), "there is not enough memory to read the file");
    } catch (const std::exception& exception) {
        return failure(file.string(), asUtf8(exception.what()));
    }
}

const std::filesystem::path& usersFile(const Source& source) {
    return source.original.empty() ? source.file : source.original;
}

ImportedModel modelOf(const Answer& scene, const Parts& parts, Looks& looks, const std::filesystem::path& file,
                      const ImportOptions& options) {
    ImportedModel imported = assembleScene(scene, parts, looks.read(scene, parts, file, options));
    attributeTo(file.string(), imported.warnings);
    Progress(options).report(1.0, "Done");
    return imported;
}

} // namespace

struct Baker::State {
    Conversation blender;
    Looks looks;
    std::vector<std::string> partsLastRead;
};

Baker::Baker(BakerSettings settings) : state_(new State{Conversation(std::move(settings)), {}, {}}) {}

Baker::~Baker() = default;

Result<void> Baker::start() {
    const auto work = [&] {
        state_->blender.start({});
        return true;
    };
    return guarded({}, work).map([](bool) {});
}

Result<ImportedModel> Baker::read(const Source& source, const ImportOptions& options) {
    return guarded(usersFile(source), [&] {
        Conversation& blender = state_->blender;
        const Answer scene = blender.ask(source, {{"kind", "read"}}, options);
        state_->partsLastRead = blender.received();
        blender.keepPartsOf(scene);
        return modelOf(scene, blender.parts(), state_->looks, usersFile(source), options);
    });
}

std::vector<std::string> Baker::partsLastRead() const {
    return state_->partsLastRead;
}

Result<Comparison> Baker::compare(const Source& source, const std::string& clip, double frame, const rig::Model& model,
                                  const rig::PosedModel& pose, const ImportOptions& options) {
    return guarded(usersFile(source), [&] {
        Conversation& blender = state_->blender;
        const Answer scene = blender.ask(source, {{"kind", "compare"}, {"clip", clip}, {"frame", frame}}, options);
        return compareMeshes(scene, blender.parts(), model, pose);
    });
}

Result<ImportedModel> importBlend(const std::filesystem::path& file, const ImportOptions& options) {
    return guarded(file, [&] {
        versionOfFile(file);
        const BakeCache cache(file);
        Looks looks;
        if (const std::optional<Bake> bake = cache.load()) {
            return modelOf(bake->scene, bake->parts, looks, file, options);
        }
        Conversation blender({});
        const Answer scene = blender.ask({.file = file}, {{"kind", "read"}}, options);
        ImportedModel imported = modelOf(scene, blender.parts(), looks, file, options);
        // Else the newer Blender that the warning asks for would never be asked.
        if (!blender.wasFileNewer()) {
            cache.store(scene, blender.parts());
        }
        return imported;
    });
}

} // namespace sinew::io::blend
