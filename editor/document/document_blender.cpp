// What a document does with Blender as its host.

#include <editor/document/document.h>

#include <editor/host/qt_path.h>
#include <sinew/author/edit/edited_clip.h>
#include <sinew/author/edit/timing.h>
#include <sinew/io/project/clip_delay.h>
#include <sinew/io/project/clip_references.h>
#include <sinew/io/project/project_edits.h>

#include <QDir>

namespace sinew::editor {
namespace {

/// Null unless there is just one clip that `other` lacks.
const rig::Clip* onlyClipBeyond(const rig::Model& model, const rig::Model& other) {
    const auto isBeyond = [&](const rig::Clip& clip) {
        return std::ranges::count(other.clips, clip.name, &rig::Clip::name) == 0;
    };
    return std::ranges::count_if(model.clips, isBeyond) == 1 ? &*std::ranges::find_if(model.clips, isBeyond) : nullptr;
}

} // namespace

bool Document::hasModelOf(const RunningBlender& blender) const {
    std::error_code ignored;
    return isOpen() && std::filesystem::equivalent(storage_.model, toPath(blender.file), ignored);
}

void Document::connectTo(const RunningBlender& blender) {
    if (hasModelOf(blender)) {
        emit aboutToOpen();
        emit noticed(tr("Reading from Blender…"));
        sources_->attachBlender(blender);
    } else {
        startOpening(blender.file.isEmpty() ? QDir::home().filePath("Untitled.blend") : blender.file, false, blender);
    }
}

/// A saved project names the file that Blender has now.
bool Document::followBlendersFile() {
    if (blender() == nullptr || blender()->file() == storage_.model) {
        return true;
    }
    if (blender()->file().empty()) {
        emit failed(tr("Cannot save the project"),
                    tr("It would name a model that is in no file yet. Save the file in Blender first."));
        return false;
    }
    storage_.model = blender()->file();
    sources_->moveModel(storage_.model);
    return setValue("/model", io::storePath(storage_.model, storage_.folder()), tr("Follow Blender's File"));
}

void Document::followActions() {
    const rig::ModelPtr before = std::exchange(lastRead_, sources_->model());
    if (sceneFacts() != nullptr && before && lastRead_ && before != lastRead_) {
        followRenamedAction(*before);
        followActionStarts(*before);
    }
}

/// A clip's times count from its action's first frame, so a new first key would take them all off their frames.
void Document::followActionStarts(const rig::Model& before) {
    io::Json json = *json_;
    for (const rig::Clip& now : lastRead_->clips) {
        const auto old = std::ranges::find(before.clips, now.name, &rig::Clip::name);
        // One that is as long as it was has been moved whole.
        if (old != before.clips.end() && old->firstFrame != now.firstFrame && old->fps == now.fps &&
            std::abs(old->duration - now.duration) * now.fps > 0.5) {
            io::delayClipEntries(json, now.name, (old->firstFrame - now.firstFrame) / static_cast<double>(now.fps));
        }
    }
    if (json != *json_) {
        setJson(std::move(json), tr("Follow Action's First Frame"));
    }
}

/// Blender has no lasting name for an action, so a rename is one that went as one with the same curves came.
void Document::followRenamedAction(const rig::Model& before) {
    const rig::Clip* gone = onlyClipBeyond(before, *lastRead_);
    const rig::Clip* come = onlyClipBeyond(*lastRead_, before);
    const auto areAlike = [](const rig::Curve& one, const rig::Curve& other) {
        return one.joint == other.joint && one.times == other.times && one.values == other.values;
    };
    if (gone == nullptr || come == nullptr || !std::ranges::equal(gone->curves, come->curves, areAlike)) {
        return;
    }
    io::Json json = *json_;
    io::redirectReferences(json, {gone->name}, come->name);
    if (json.contains("clips") && json["clips"].is_object() && !json["clips"].contains(come->name)) {
        io::Json entries = io::Json::object();
        for (auto& [name, entry] : json["clips"].get_ref<io::Json::object_t&>()) {
            const std::string from = io::textAt(entry, "from");
            if (from == gone->name) {
                entry["from"] = come->name;
            }
            entries[name == gone->name && from.empty() ? come->name : name] = std::move(entry);
        }
        json["clips"] = std::move(entries);
    }
    setJson(std::move(json), tr("Follow Renamed Action"));
}

const io::blend::SceneFacts* Document::sceneFacts() const {
    return isOpen() && host()->scene().blender ? &*host()->scene().blender : nullptr;
}

const io::blend::SceneFacts* Document::sceneFactsOf(int clip) const {
    const io::blend::SceneFacts* facts = sceneFacts();
    if (facts == nullptr || model() != assembly_.model || clip < 0 || clip >= std::ssize(model()->clips) ||
        assembly_.clipImports[clip] != rig::absent || !sources_->model()->findClip(model()->clips[clip].name)) {
        return nullptr;
    }
    const auto& edited = assembly_.edited[clip];
    return !edited || author::timingOf(edited->stack, edited->source->duration).fromSource.isIdentity() ? facts
                                                                                                        : nullptr;
}

} // namespace sinew::editor
