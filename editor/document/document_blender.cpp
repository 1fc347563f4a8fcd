// What a document does with Blender as its host.

#include <editor/document/document.h>

#include <editor/host/qt_path.h>
#include <sinew/author/edit/edited_clip.h>
#include <sinew/author/edit/timing.h>
#include <sinew/io/project/json.h>
#include <sinew/io/project/project_edits.h>

#include <QDir>

namespace sinew::editor {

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
