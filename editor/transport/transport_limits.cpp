#include <editor/transport/transport.h>

#include <editor/document/document.h>
#include <sinew/io/project/json.h>

// The ranges that the playhead keeps to: the scene's, and the in and out points.
namespace sinew::editor {
namespace {

constexpr int farthestSceneFrame = 10'000'000;

std::optional<SceneRange> sceneRangeIn(const io::Json& project) {
    const auto frameAt = [&](const char* pointer) -> std::optional<int> {
        const io::Json::json_pointer place(pointer);
        if (!project.contains(place) || !project[place].is_number()) {
            return std::nullopt;
        }
        return std::lround(std::clamp<double>(project[place], -farthestSceneFrame, farthestSceneFrame));
    };
    const std::optional<int> start = frameAt("/timeline/start");
    const std::optional<int> end = frameAt("/timeline/end");
    return start && end && *start < *end ? std::optional(SceneRange{*start, *end}) : std::nullopt;
}

} // namespace

void Transport::readSceneRange() {
    const std::optional<SceneRange> own = sceneRangeIn(document_.json());
    const std::optional<SceneRange> hosts = document_.isOpen() ? document_.host()->scene().range : std::nullopt;
    scene_ = own.value_or(hosts.value_or(SceneRange()));
    // A range that the project has just been given, or opens with, is meant to be seen.
    usesSceneRange_ = usesSceneRange_ || (own && !ownsSceneRange_);
    ownsSceneRange_ = own.has_value();
}

void Transport::followSceneRange() {
    const auto state = [this] { return std::tuple(startFrame(), endFrame(), usesSceneRange_, ownsSceneRange_); };
    const auto before = state();
    readSceneRange();
    if (state() != before) {
        keepWithinLimits();
        announceClip();
    }
}

void Transport::setUsesSceneRange(bool uses) {
    if (std::exchange(usesSceneRange_, uses) != uses) {
        keepWithinLimits();
        announceClip();
    }
}

void Transport::setSceneRange(int start, int end) {
    if (start >= end || start < -farthestSceneFrame || end > farthestSceneFrame) {
        emit document_.refused(tr("the scene must start before it ends, within ten million frames of 0"));
        return;
    }
    io::Json json = document_.json();
    if (!json["timeline"].is_object()) {
        json["timeline"] = io::Json::object();
    }
    json["timeline"].update({{"start", start}, {"end", end}});
    document_.setJson(std::move(json), tr("Set Scene Range"), "sceneRange");
}

void Transport::resetSceneRange() {
    if (ownsSceneRange_) {
        io::Json json = document_.json();
        json["timeline"].erase("start");
        json["timeline"].erase("end");
        if (json["timeline"].empty()) {
            json.erase("timeline");
        }
        document_.setJson(std::move(json), tr("Reset Scene Range"));
    }
}

void Transport::setInFrame(int frame) {
    frame = std::max(std::min(range_.frameInFirstCycle(frame), range_.last - 1), range_.first);
    setInOut({frame, frame < outFrame() ? inOut_.out : std::nullopt});
    emit inOutChanged();
}

void Transport::setOutFrame(int frame) {
    frame = std::min(std::max(range_.frameInFirstCycle(frame), range_.first + 1), range_.last);
    setInOut({frame > inFrame() ? inOut_.in : std::nullopt, frame});
    emit inOutChanged();
}

void Transport::clearInOut() {
    setInOut({});
    emit inOutChanged();
}

void Transport::setInOut(InOut points) {
    // The clip can have become shorter since they were set.
    if (points.out > range_.last) {
        points.out.reset();
    }
    inOut_ = clip_ != nullptr && points.in.value_or(range_.first) < range_.last ? points : InOut();
    inOutByClip_[hostKey()] = inOut_;
}

std::pair<double, double> Transport::playedSpan() const {
    const int from = std::max(inFrame(), startFrame());
    const int to = std::min(outFrame(), endFrame());
    const bool isMarked = hasInOut() && from < to;
    return {range_.anyTimeOf(isMarked ? from : startFrame()), range_.anyTimeOf(isMarked ? to : endFrame())};
}

} // namespace sinew::editor
