#include <sinew/io/pack_file.h>

#include <sinew/author/game_rig.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/files.h>
#include <sinew/io/project/project_file.h>
#include <sinew/trace/pack/pack_content.h>

namespace sinew::io {
namespace {

/// The others name files, or have already been applied to the model.
Json withPackedKeys(Json target, const Json& project) {
    for (const char* key :
         {"scale",     "up",         "forward",     "layers",           "layerOptions", "parameters", "eventWeight",
          "rootBone",  "clipSets",   "clipSet",     "clipSetParameter", "clipSetFade",  "guards",     "machine",
          "graph",     "ik",         "sockets",     "liveSockets",      "donorSockets", "props",      "springs",
          "colliders", "locomotion", "compression", "detectors"}) {
        if (project.contains(key)) {
            target[key] = project[key];
        }
    }
    const Json clips = project.contains("clips") && project["clips"].is_object() ? project["clips"] : Json::object();
    for (const auto& entry : clips.items()) {
        const bool isRemoved = entry.value().contains("removed") && entry.value()["removed"] == true;
        for (const char* key : {"events", "anchors", "compression"}) {
            if (entry.value().contains(key) && !isRemoved) {
                target["clips"][entry.key()][key] = entry.value()[key];
            }
        }
    }
    if (target.contains("props") && target["props"].is_object()) {
        // A prop from a file has become a node of the model, on its bone.
        for (Json& prop : target["props"]) {
            for (const char* key : {"bone", "position", "rotation", "scale", "file"}) {
                if (prop.contains("file")) {
                    prop.erase(key);
                }
            }
        }
    }
    return target;
}

} // namespace

bool isPackFile(const std::filesystem::path& file) {
    return extensionOf(file) == ".sinewpack" || isTakeFile(file);
}

bool isTakeFile(const std::filesystem::path& file) {
    return extensionOf(file) == ".sinewtake";
}

std::string packedTextOf(const Json& project) {
    return withPackedKeys(Json::object(), project).dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<Json> projectJsonOf(const std::filesystem::path& file) {
    if (isPackFile(file)) {
        return projectInPack(file);
    }
    return isProjectFile(file) ? readProjectFile(file) : Json();
}

Result<trace::Bytes> packOf(const Definition& definition, const Json& project) {
    const DefinitionData& data = definition.data();
    return trace::encodePack(*author::rigToShip(data.model, data.project), data.project, packedTextOf(project));
}

Result<void> writePack(const Definition& definition, const Json& project, const std::filesystem::path& file) {
    const Result<trace::Bytes> pack = packOf(definition, project);
    if (!pack) {
        return failure(file.string(), pack.error().message);
    }
    return writeFileAtomically(file, {reinterpret_cast<const char*>(pack->data()), pack->size()});
}

Result<Json> projectInPack(const std::filesystem::path& file) {
    return trace::readPack(file)
        .and_then([&](const trace::PackContent& content) { return parseJson(content.projectText, file.string()); })
        .map([&](const Json& packed) { return withPackedKeys(newProject(file.filename().string()), packed); });
}

} // namespace sinew::io
