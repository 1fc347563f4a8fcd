#include <editor/host/host.h>

namespace sinew::editor {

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
