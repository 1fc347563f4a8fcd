#include <editor/editing/poser.h>

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/editing/clip_editor.h>
#include <editor/transport/stage.h>
#include <editor/transport/transport.h>
#include <sinew/author/edit/euler.h>
#include <sinew/author/edit/key_layer.h>
#include <sinew/author/edit/symmetry.h>

namespace sinew::editor {

using author::ChannelId;

struct PosedChannel {
    std::vector<float> value;         ///< As a curve holds it.
    std::optional<glm::dvec3> angles; ///< As they were typed, which can be more than a turn.

    friend bool operator==(const PosedChannel&, const PosedChannel&) = default;
};

using PosedChannels = std::map<ChannelId, PosedChannel>;

namespace {

constexpr std::array everyChannel{rig::Channel::Translation, rig::Channel::Rotation, rig::Channel::Scale,
                                  rig::Channel::MorphWeights};

bool isSameValue(ChannelId id, const std::vector<float>& a, const std::vector<float>& b) {
    if (id.isRotation()) {
        return glm::length(author::toRotationVector(glm::conjugate(author::asRotation(a)) * author::asRotation(b))) <
               1e-5;
    }
    return std::ranges::equal(a, b,
                              [](float x, float y) { return std::abs(x - y) <= 1e-6F * std::max(1.0F, std::abs(x)); });
}

} // namespace

struct Poser::State {
    PosedChannels unkeyed;
    std::optional<PosedChannels> beforeGesture;
    std::vector<PosedChannels> undone;
    std::vector<PosedChannels> done;
    std::map<project::ChannelName, std::vector<float>> copied;
    // What `unkeyed` is a pose of.
    double time = 0.0;
    int clip = -1;
    rig::ModelPtr body;

    void put(const rig::LocalPose& shown, ChannelId id, std::vector<float> value) {
        if (unkeyed.contains(id) || !isSameValue(id, value, rig::channelValue(*body, shown, id.joint, id.channel))) {
            unkeyed[id] = {std::move(value)};
        }
    }
};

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
    for (const auto& [joint, local] : locals) {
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

QList<int> Poser::targetJoints() const {
    QList<int> joints = selection_.joints();
    if (!joints.isEmpty()) {
        return joints;
    }
    const author::EditRig& rig = editor_.keys()->rig();
    const author::Motion& motion = editor_.keys()->clip().result();
    for (std::uint32_t joint = 0; joint < rig.rest.joints.size(); ++joint) {
        const auto isAnimated = [&](rig::Channel channel) { return motion.find({joint, channel}) != nullptr; };
        if (rig.model->skeleton.joints[joint].isBone || rig.keyWidth({joint, rig::Channel::MorphWeights}) > 0 ||
            std::ranges::any_of(everyChannel, isAnimated)) {
            joints.append(static_cast<int>(joint));
        }
    }
    return joints;
}

void Poser::setKey() {
    if (!beginGesture()) {
        return;
    }
    const author::KeyLayer& keys = *editor_.keys();
    const bool isWholeBody = selection_.joints().isEmpty();
    for (const int joint : isWholeBody&& isUnkeyed() ? QList<int>() : targetJoints()) {
        for (const rig::Channel channel : everyChannel) {
            const ChannelId id{static_cast<std::uint32_t>(joint), channel};
            // Few bones of a whole body ever move or stretch.
            const bool isWanted =
                !isWholeBody || id.isRotation() || channel == rig::Channel::MorphWeights || !keys.times(id).empty() ||
                (channel == rig::Channel::Translation && (joint == keys.rig().hips || joint == keys.rig().root));
            if (isWanted && keys.rig().keyWidth(id) > 0) {
                state_->unkeyed.try_emplace(id,
                                            PosedChannel{rig::channelValue(*state_->body, *pose(), id.joint, channel)});
            }
        }
    }
    keyUnkeyed(tr("Set Key"));
    cancelGesture();
    show();
}

void Poser::reset(Channel channel) {
    if (!beginGesture()) {
        return;
    }
    const author::KeyLayer& keys = *editor_.keys();
    const author::Motion below = keys.isCorrection() ? keys.clip().before(editor_.layer()) : author::Motion();
    for (const int joint : targetJoints()) {
        const ChannelId id{static_cast<std::uint32_t>(joint), static_cast<rig::Channel>(channel)};
        state_->put(*pose(), id, keys.rig().valueAt(below, id, transport_.time()));
    }
    finishGesture(tr("Reset Pose"));
}

void Poser::copy() {
    if (pose() == nullptr) {
        return;
    }
    const author::EditRig& rig = editor_.keys()->rig();
    state_->copied.clear();
    const QList<int> joints = targetJoints();
    for (const int joint : joints) {
        for (const rig::Channel channel : everyChannel) {
            const ChannelId id{static_cast<std::uint32_t>(joint), channel};
            state_->copied[rig.nameOf(id)] = rig::channelValue(*rig.model, *pose(), id.joint, channel);
        }
    }
    emit document_.noticed(joints.size() == 1 ? tr("Copied the pose of 1 bone")
                                              : tr("Copied the pose of %1 bones").arg(joints.size()));
    emit stateChanged();
}

bool Poser::canPaste() const {
    return canPose() && !state_->copied.empty();
}

void Poser::paste(bool mirrored) {
    if (!beginGesture()) {
        return;
    }
    const author::EditRig& rig = editor_.keys()->rig();
    const author::Symmetry symmetry(rig);
    for (auto [name, value] : state_->copied) {
        // It may have been copied from another model.
        if (const std::optional<ChannelId> id = rig.find(name);
            id && value.size() == rig.valueAt({}, *id, 0.0).size()) {
            const ChannelId to = mirrored ? symmetry.mirror(*id, value) : *id;
            // A pose that is pasted unchanged makes a hold, so it needs its keys too.
            if (to.isRotation() || !editor_.keys()->times(to).empty()) {
                state_->unkeyed.try_emplace(to);
            }
            state_->put(*pose(), to, std::move(value));
        }
    }
    finishGesture(tr("Paste Pose"));
}

void Poser::mirror() {
    if (!beginGesture()) {
        return;
    }
    const author::EditRig& rig = editor_.keys()->rig();
    const author::Symmetry symmetry(rig);
    std::map<ChannelId, std::vector<float>> images;
    for (const int chosen : targetJoints()) {
        for (const int joint : {chosen, symmetry.partner(chosen)}) {
            for (const rig::Channel channel : joint < 0 ? std::span<const rig::Channel>() : everyChannel) {
                std::vector<float> value = rig::channelValue(*rig.model, *pose(), joint, channel);
                if (!value.empty()) {
                    const ChannelId to = symmetry.mirror({static_cast<std::uint32_t>(joint), channel}, value);
                    images[to] = std::move(value);
                }
            }
        }
    }
    for (auto& [id, value] : images) {
        state_->put(*pose(), id, std::move(value));
    }
    finishGesture(tr("Mirror Pose"));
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
