// What the panels give a Stage's character, as a game would.

#include <editor/transport/stage.h>

#include <editor/document/document.h>
#include <editor/transport/crowd.h>
#include <editor/transport/driver.h>
#include <editor/transport/recording.h>
#include <editor/transport/transport.h>
#include <sinew/character/definition_data.h>

namespace sinew::editor {
namespace {

Value toValue(const QVariant& value) {
    if (value.typeId() == QMetaType::Bool) {
        return {value.toBool()};
    }
    if (value.typeId() == QMetaType::QString) {
        return {std::string_view(value.toString().toStdString())};
    }
    return value.isNull() ? Value() : Value(value.toDouble());
}

} // namespace

QVariant Stage::parameter(const QString& name) const {
    const Value value = character_ ? character_->get(definition_->findParameter(name.toStdString())) : Value();
    switch (value.type()) {
    case ValueType::Boolean:
        return value.isTrue();
    case ValueType::Number:
        return value.number();
    case ValueType::Text:
        return QString::fromStdString(std::string(value.text()));
    case ValueType::Null:
        break;
    }
    return {};
}

bool Stage::sendEvent(const QString& event) {
    if (recording_->followsGame()) {
        emit recording_->sentToGame(event);
        return true;
    }
    bool taken = false;
    drive([&](Character& character) { taken = character.send(event.toStdString()); });
    return taken;
}

bool Stage::setParameter(const QString& name, const QVariant& value) {
    // On a copy first, so that a refusal does not end a rewind.
    if (!character_ || !Character(*character_).set(definition_->findParameter(name.toStdString()), toValue(value))) {
        return false;
    }
    if (recording_->followsGame()) {
        emit recording_->setInGame(name, toValue(value));
        return true;
    }
    recording_->resume();
    character_->set(definition_->findParameter(name.toStdString()), toValue(value));
    setMode(Machine);
    tickMachine(0.0);
    if (preview_.isShown()) {
        preview_.rebuild();
    }
    return true;
}

void Stage::restart() {
    if (character_) {
        preview_.hide();
        recording_->resume();
        // A copy, which leaves the character its history.
        const Character fresh(definition_);
        *character_ = fresh;
        carryTriedSockets();
        setMode(Machine);
        driver_->followRestart();
        crowd_->followRestart();
        emit ticked();
        announceMachine();
    }
}

void Stage::drive(const std::function<void(Character&)>& input) {
    if (character_) {
        preview_.hide();
        recording_->resume();
        setMode(Machine);
        input(*character_);
        tickMachine(0.0);
    }
}

void Stage::returnToOrigin() {
    drive([this](Character& character) {
        character.teleport({});
        driver_->followTeleport();
    });
}

void Stage::setSolvesClips(bool solves) {
    if (std::exchange(solvesClips_, solves) != solves) {
        showClipPose();
        emit solvesClipsChanged();
    }
}

void Stage::useSockets(const QString& set) {
    triedSockets_ = set.toStdString();
    if (showsMachine()) {
        recording_->resume();
    }
    if (character_) {
        // While it plays, the hands ease over as they do in a game.
        showsMachine() && transport_.isPlaying() ? character_->useSockets(definition_->findSocketSet(triedSockets_))
                                                 : carryTriedSockets();
        preview_.rebuild();
        announceMachine();
    }
    showClipPose();
}

void Stage::tryProp(PropHandle prop, const std::optional<Transform>& offset) {
    const JointHandle joint = definition_->jointOf(prop);
    const rig::Joint* own = joint ? &definition_->data().model->skeleton.joints[joint.index] : nullptr;
    PropChange change;
    triedProp_.reset();
    if (offset && own != nullptr && own->parent != rig::absent) {
        change = {{}, {static_cast<std::uint32_t>(own->parent)}, offset->translation, offset->rotation};
        triedProp_ = {joint,
                      {offset->translation * definition_->data().rig.unitsPerMetre[own->parent], offset->rotation,
                       own->rest.scale}};
    }
    if (showsMachine() && character_) {
        recording_->resume();
        character_->setProp(prop, change);
        tickMachine(0.0);
    }
    showClipPose();
}

void Stage::carryTriedSockets() {
    if (const SocketSetHandle set = definition_->findSocketSet(triedSockets_);
        set && set != character_->liveSockets()) {
        character_->useSockets(set);
        // This puts the hands there with no time passing.
        rebind(*character_, definition_);
    }
}

} // namespace sinew::editor
