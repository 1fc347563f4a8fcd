#include <editor/editing/poser.h>

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/editing/clip_editor.h>
#include <editor/editing/limbs.h>
#include <editor/editing/poser_state.h>
#include <editor/transport/stage.h>
#include <editor/transport/transport.h>
#include <sinew/author/edit/euler.h>
#include <sinew/author/edit/key_layer.h>

namespace sinew::editor {

using author::ChannelId;

namespace {

bool isSameValue(ChannelId id, const std::vector<float>& a, const std::vector<float>& b) {
    if (id.isRotation()) {
        return glm::length(author::toRotationVector(glm::conjugate(author::asRotation(a)) * author::asRotation(b))) <
               1e-5;
    }
    return std::ranges::equal(a, b,
                              [](float x, float y) { return std::abs(x - y) <= 1e-6F * std::max(1.0F, std::abs(x)); });
}

} // namespace

void Poser::State::put(const rig::LocalPose& shown, ChannelId id, std::vector<float> value) {
    if (unkeyed.contains(id) || !isSameValue(id, value, rig::channelValue(*body, shown, id.joint, id.channel))) {
        unkeyed[id] = {std::move(value)};
    }
}

Poser::Poser(Document& document, Selection& selection, Transport& transport, Stage& stage, ClipEditor& editor)
    : document_(document), selection_(selection), transport_(transport), stage_(stage), editor_(editor),
      state_(std::make_unique<State>()) {
    connect(&transport, &Transport::timeChanged, this, &Poser::followPlayhead);
    connect(&editor, &ClipEditor::keysChanged, this, &Poser::followPlayhead);
    connect(&editor, &ClipEditor::keysChanged, this, &Poser::stateChanged);
    connect(&stage, &Stage::modeChanged, this, &Poser::followPlayhead);
    connect(&stage, &Stage::modeChanged, this, &Poser::stateChanged);
    connect(&document, &Document::historyChanged, this, [this] {
        // The project's step is now the last one, so Undo must reach it first.
        state_->done.clear();
        state_->undone.clear();
        emit stateChanged();
    });
    stage.addDraft([this](rig::LocalPose& pose) {
        const bool applies = isUnkeyed() && state_->time == transport_.time() && state_->clip == selection_.clip() &&
                             state_->body == document_.assembly().editRig->model;
        for (const auto& [id, posed] : applies ? state_->unkeyed : PosedChannels()) {
            rig::setChannelValue(*state_->body, pose, id.joint, id.channel, posed.value);
        }
        return applies;
    });
}

Poser::~Poser() = default;

bool Poser::canPose() const {
    return editor_.hasClip() && !stage_.showsMachine();
}

const rig::LocalPose* Poser::pose() const {
    const StageFramePtr& frame = stage_.frame();
    return canPose() && frame && frame->body == editor_.keys()->rig().model && !frame->locals.joints.empty()
               ? &frame->locals
               : nullptr;
}

bool Poser::isUnkeyed() const {
    return !state_->unkeyed.empty();
}

void Poser::setAutoKey(bool on) {
    autoKey_ = on;
    emit stateChanged();
}

bool Poser::beginGesture() {
    if (pose() != nullptr && !state_->beforeGesture) {
        transport_.pause();
        state_->time = transport_.time();
        state_->clip = selection_.clip();
        state_->body = editor_.keys()->rig().model;
        state_->beforeGesture = state_->unkeyed;
        state_->atGestureStart = *pose();
    }
    return pose() != nullptr;
}

void Poser::show() {
    stage_.showClipPose();
    emit stateChanged();
}

void Poser::setLocals(const Locals& locals, const std::vector<Locals>& way) {
    if (!beginGesture()) {
        return;
    }
    for (const auto& [joint, local] : posesByIk_ ? reached(locals) : locals) {
        const auto index = static_cast<std::uint32_t>(joint);
        state_->put(*pose(), {index, rig::Channel::Translation}, author::asFloats(local.translation));
        state_->put(*pose(), {index, rig::Channel::Rotation},
                    author::asFloats(glm::normalize(glm::dquat(local.rotation))));
        state_->put(*pose(), {index, rig::Channel::Scale}, author::asFloats(local.scale));
    }
    for (std::size_t index = 0; !way.empty() && index < locals.size(); ++index) {
        const auto& [joint, local] = locals[index];
        const ChannelId id{static_cast<std::uint32_t>(joint), rig::Channel::Rotation};
        const PosedChannels before = state_->beforeGesture.value_or(PosedChannels());
        glm::dvec3 angles =
            before.contains(id) ? before.at(id).angles.value_or(keyedAngles(joint)) : keyedAngles(joint);
        for (const Locals& step : way) {
            angles = author::toEuler(step[index].second.rotation, angles);
        }
        state_->unkeyed[id] = {author::asFloats(glm::normalize(glm::dquat(local.rotation))),
                               author::toEuler(local.rotation, angles)};
    }
    show();
}

glm::dvec3 Poser::keyedAngles(int joint) const {
    const author::KeyLayer& keys = *editor_.keys();
    const ChannelId id{static_cast<std::uint32_t>(joint), rig::Channel::Rotation};
    return keys.isCorrection() || keys.times(id).empty() ? glm::dvec3(0.0)
                                                         : author::asVector(keys.track(id).valueAt(transport_.time()));
}

QList<double> Poser::components(int joint, Channel channel) const {
    if (pose() == nullptr || joint < 0 || joint >= std::ssize(pose()->joints)) {
        return {};
    }
    const author::KeyLayer& keys = *editor_.keys();
    const ChannelId id{static_cast<std::uint32_t>(joint), static_cast<rig::Channel>(channel)};
    std::vector<float> value = rig::channelValue(*keys.rig().model, *pose(), id.joint, id.channel);
    if (id.isRotation()) {
        const glm::dvec3 keyed = keyedAngles(joint);
        const glm::dvec3 near = state_->unkeyed.contains(id) ? state_->unkeyed.at(id).angles.value_or(keyed) : keyed;
        value = author::asFloats(author::toEuler(author::asRotation(value), near));
    }
    return {value.begin(), value.end()};
}

void Poser::setComponent(int joint, Channel channel, int component, double value) {
    if (component < 0 || component >= components(joint, channel).size() || !std::isfinite(value) || !beginGesture()) {
        return;
    }
    QList<double> numbers = components(joint, channel);
    numbers[component] = value;
    if (posesByIk_ && channel == Translation && limbEndingAt(document_, joint)) {
        Transform local = state_->atGestureStart.joints[joint];
        local.translation[component] = static_cast<float>(value);
        setLocals({{joint, local}});
        return;
    }
    PosedChannel posed{{numbers.begin(), numbers.end()}};
    if (channel == Rotation) {
        const glm::dvec3 angles(numbers[0], numbers[1], numbers[2]);
        posed = {author::asFloats(author::fromEuler(angles)), angles};
    }
    state_->unkeyed[{static_cast<std::uint32_t>(joint), static_cast<rig::Channel>(channel)}] = std::move(posed);
    show();
}

void Poser::finishGesture(const QString& text) {
    std::optional<PosedChannels> before = std::exchange(state_->beforeGesture, std::nullopt);
    if (!before || *before == state_->unkeyed) {
        return;
    }
    state_->done.push_back(std::move(*before));
    state_->undone.clear();
    if (autoKey_) {
        keyUnkeyed(text);
    }
    show();
}

void Poser::cancelGesture() {
    if (std::optional<PosedChannels> before = std::exchange(state_->beforeGesture, std::nullopt)) {
        state_->unkeyed = std::move(*before);
        show();
    }
}

void Poser::keyUnkeyed(const QString& text) {
    const author::KeyLayer& keys = *editor_.keys();
    author::Revision revision;
    for (const auto& [id, posed] : state_->unkeyed) {
        project::Key key = keys.keyFor(id, transport_.time(), posed.value);
        if (posed.angles && !keys.isCorrection()) {
            key.value =
                author::asFloats(author::toEuler(author::fromEuler(author::asVector(key.value)), *posed.angles));
        }
        revision[id].keys = {std::move(key)};
    }
    if (editor_.apply(revision, text)) {
        forget();
    }
}

void Poser::discard() {
    if (isUnkeyed()) {
        state_->done.push_back(std::exchange(state_->unkeyed, {}));
        state_->undone.clear();
        show();
    }
}

bool Poser::canUndo() const {
    return !state_->done.empty();
}

bool Poser::canRedo() const {
    return !state_->undone.empty();
}

void Poser::undo() {
    if (canUndo()) {
        state_->undone.push_back(std::exchange(state_->unkeyed, std::move(state_->done.back())));
        state_->done.pop_back();
        show();
    }
}

void Poser::redo() {
    if (canRedo()) {
        state_->done.push_back(std::exchange(state_->unkeyed, std::move(state_->undone.back())));
        state_->undone.pop_back();
        show();
    }
}

void Poser::forget() {
    *state_ = {.copied = std::move(state_->copied)};
}

void Poser::followPlayhead() {
    if (!state_->body || (canPose() && state_->time == transport_.time() && state_->clip == selection_.clip() &&
                          state_->body == editor_.keys()->rig().model)) {
        return;
    }
    if (isUnkeyed()) {
        emit document_.noticed(tr("The pose had no key, so it is gone. Press I to key a pose, or turn on Auto-Key"));
    }
    forget();
    emit stateChanged();
}

} // namespace sinew::editor
