#include <editor/host/host.h>

#include <sinew/io/texture_warnings.h>

#include <algorithm>

namespace sinew::editor {
namespace {

/// An image that was good and is now there but unreadable, as one is while it is being written.
std::optional<Diagnostic> newlyDamagedTexture(const HostScene& before, const HostScene& after) {
    if (after.model->images.size() >= before.model->images.size()) {
        return std::nullopt;
    }
    for (const Diagnostic& warning : after.warnings) {
        if (io::isAboutTexture(warning) && !io::isAboutMissingTexture(warning) &&
            std::ranges::count(before.warnings, warning.place, &Diagnostic::place) == 0) {
            return Diagnostic{Severity::Error, warning.file, warning.place, "the image is damaged or half written"};
        }
    }
    return std::nullopt;
}

} // namespace

void Host::read() {
    startRead();
    countCall();
}

void Host::writeFrame(const std::string& clip, int frame) {
    scene_.bookmarks.clip = clip;
    scene_.bookmarks.frames[clip] = frame;
    startWrite(clip, frame);
    countCall();
}

std::optional<int> Host::frame(const std::string& clip) const {
    const auto found = scene_.bookmarks.frames.find(clip);
    return found == scene_.bookmarks.frames.end() ? std::nullopt : std::optional(found->second);
}

void Host::finishRead(Result<HostScene> result) {
    if (!result) {
        emit readFailed(result.error());
        return;
    }
    if (scene_.model) {
        if (const std::optional<Diagnostic> damage = newlyDamagedTexture(scene_, *result)) {
            emit readFailed(*damage);
            return;
        }
        // Ours can have been written since the read began.
        result->bookmarks = std::move(scene_.bookmarks);
    }
    scene_ = std::move(*result);
    emit sceneRead();
}

void Host::countCall() {
    ++callCount_;
    emit called();
}

} // namespace sinew::editor
