#include <sinew/character.h>

#include <sinew/character/character_state.h>
#include <sinew/core/result.h>
#include <sinew/core/slab_resource.h>
#include <sinew/layers/inspect.h>

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include <cmath>
#include <cstring>
#include <utility>

namespace sinew {
namespace {

bool isFinite(const Placement& placement) {
    return std::isfinite(placement.position.x + placement.position.y + placement.position.z + placement.heading);
}

bool isUsable(const Transform& transform) {
    const glm::vec3 sum = transform.translation + transform.scale;
    return std::isfinite(sum.x + sum.y + sum.z) && std::isnormal(glm::length(transform.rotation));
}

} // namespace

Affine toAffine(const Placement& placement) {
    const glm::dquat turn = glm::angleAxis(glm::radians(placement.heading), glm::dvec3(0.0, 1.0, 0.0));
    return toAffine(Transform{glm::vec3(placement.position), glm::quat(turn)});
}

void Character::Release::operator()(std::byte* memory) const {
    resource->deallocate(memory, bytes, CharacterLayout::alignment);
}

Character::Memory Character::allocate(const Definition& definition) {
    const CharacterLayout& layout = definition.data().characterLayout;
    const Release release{characterAllocator(), layout.size + layout.scratchSize};
    return {static_cast<std::byte*>(release.resource->allocate(release.bytes, CharacterLayout::alignment)), release};
}

Character::Character(DefinitionPtr definition, Identity identity)
    : definition_(std::move(definition)), memory_(allocate(*definition_)), identity_(std::move(identity)) {
    const CharacterState state(*this);
    state.clear();
    if (state.definition.hasMachine()) {
        state.machine().start();
    }
    state.startLayers();
    state.layerStack().follow(layers::LayerStack::Fades::None);
    tick(0.0);
}

Character::Character(const Character& other)
    : definition_(other.definition_), memory_(allocate(*definition_)), identity_(other.identity_) {
    std::ranges::copy(other.bytes(), memory_.get());
}

Character& Character::operator=(const Character& other) {
    if (this != &other) {
        if (!memory_ || definition_ != other.definition_) {
            memory_ = allocate(*other.definition_);
        }
        definition_ = other.definition_;
        identity_ = other.identity_;
        std::ranges::copy(other.bytes(), memory_.get());
        if (history_) {
            history_->cut(*this, History::Cut::Jump);
        }
    }
    return *this;
}

Character::~Character() = default;
Character::Character(Character&& other) noexcept = default;
Character& Character::operator=(Character&& other) noexcept = default;

bool Character::set(ParameterHandle parameter, const Value& value) {
    const ParameterValue only{parameter, value};
    return set(std::span(&only, 1));
}

bool Character::set(std::span<const ParameterValue> values) {
    const Noted noted(history_, Call::Set, values);
    return CharacterState(*this).machine().set(values);
}

bool Character::send(EventHandle event, std::span<const EventField> fields) {
    const CharacterState state(*this);
    if (event.index >= state.definition.chart.events.size()) {
        return false;
    }
    const Noted noted(history_, Call::Send, state.definition.chart.events[event.index], fields);
    return state.machine().send(event.index, fields);
}

bool Character::send(std::string_view event, std::span<const EventField> fields) {
    const Noted noted(history_, Call::Send, event, fields);
    const CharacterState state(*this);
    return state.definition.hasMachine() && state.machine().send(event, fields);
}

void Character::place(const Placement& placement) {
    const Noted noted(history_, Call::Place, placement);
    if (isFinite(placement)) {
        const CharacterState state(*this);
        if (state.definition.locomotion.hasTakes()) {
            state.controller().followTurn(glm::radians(placement.heading - state.header().placement.heading));
        }
        state.header().placement = placement;
    }
}

void Character::teleport(const Placement& placement) {
    const Noted noted(history_, Call::Teleport, placement);
    if (isFinite(placement)) {
        const CharacterState state(*this);
        state.header().tickStart += placement.position - state.header().placement.position;
        place(placement);
        state.solver().header().springsAreMoving = 0;
        if (state.definition.locomotion) {
            state.legs() = {};
        }
    }
}

bool Character::overrideJoint(JointHandle joint, const Transform& local, float weight) {
    const Noted noted(history_, Call::OverrideJoint, joint, local, weight);
    const CharacterState state(*this);
    std::uint16_t& count = state.header().overrideCount;
    const std::span used(state.overrides(), count);
    const auto index =
        static_cast<std::uint32_t>(std::ranges::find(used, joint.index, &JointOverride::joint) - used.begin());
    if (joint.index >= definition_->jointCount() || index == maxJointOverrides || !isUsable(local) ||
        std::isnan(weight)) {
        return false;
    }
    state.overrides()[index] = {
        joint.index, std::clamp(weight, 0.0F, 1.0F), {local.translation, glm::normalize(local.rotation), local.scale}};
    count = std::max(count, static_cast<std::uint16_t>(index + 1));
    return true;
}

void Character::setDetail(const Detail& detail) {
    const Noted noted(history_, Call::SetDetail, detail);
    const CharacterState state(*this);
    CharacterHeader& header = state.header();
    header.period = std::max<std::uint16_t>(detail.period, 1);
    header.phase = detail.phase;
    header.leastBone = detail.leastBone > 0.0F ? detail.leastBone : 0.0F;
    // Springs and feet start afresh, wherever the character has gone meanwhile.
    if (std::exchange(header.solves, detail.solves) == 0 && detail.solves) {
        state.solver().header().seconds = 0.0F;
        teleport(placement());
    }
}

Detail Character::detail() const {
    const CharacterHeader& header = CharacterState(*this).header();
    return {header.period, header.phase, header.leastBone, header.solves != 0};
}

void Character::advance(double dt) {
    CharacterState(*this).advanceAndPose(dt);
}

void Character::updatePose() {
    if (const CharacterState state(*this); state.header().isPosed == 0) {
        const Noted noted(history_, Call::UpdatePose);
        state.computePose();
        if (state.header().usesSolver != 0 && state.header().isBetweenHalves == 0) {
            state.solve();
        }
    }
}

void Character::finish() {
    const CharacterState state(*this);
    CharacterHeader& header = state.header();
    if (header.isPosed == 0) {
        std::fill_n(state.overrides(), std::exchange(header.overrideCount, 0), JointOverride());
    } else if (header.usesSolver != 0) {
        // A pose is solved once, so a second `finish` starts from the layers again.
        if (header.isBetweenHalves == 0) {
            state.computePose();
        }
        state.solve();
    } else if (header.overrideCount > 0) {
        state.applyOverrides();
    }
    header.travel = header.placement.position - std::exchange(header.tickStart, header.placement.position);
    header.finishedActions = static_cast<std::uint32_t>(actions().size());
    header.isBetweenHalves = 0;
    if (header.stack.hasEndsToReport) {
        state.plays().finishTick();
        header.stack.hasEndsToReport = state.plays().reported != 0;
    }
    if (history_) [[unlikely]] {
        history_->endTick(*this);
    }
}

void Character::tick(double dt) {
    advance(dt);
    finish();
}

PoseView Character::pose() const {
    const CharacterState state(*this);
    return {state.definition, state.locals(), state.models()};
}

Placement Character::placement() const {
    return CharacterState(*this).header().placement;
}

glm::dvec3 Character::travel() const {
    return CharacterState(*this).header().travel;
}

double Character::time() const {
    return CharacterState(*this).header().time;
}

bool Character::isActive(StateHandle state) const {
    return state.index < definition_->stateCount() && CharacterState(*this).machine().isActive(state.index);
}

bool Character::hasTag(std::string_view tag) const {
    for (StateHandle state{0}; state.index < definition_->stateCount(); ++state.index) {
        if (isActive(state) && std::ranges::count(definition_->tags(state), tag) != 0) {
            return true;
        }
    }
    return false;
}

Value Character::get(ParameterHandle parameter) const {
    const bool exists = parameter.index < definition_->parameterCount();
    return exists ? CharacterState(*this).machine().parameter(parameter.index) : Value();
}

std::span<const ActionHandle> Character::actions() const {
    const CharacterState state(*this);
    if (!state.definition.hasMachine()) {
        return {};
    }
    const std::span<const ActionHandle> all = state.machine().actions();
    return state.header().isBetweenHalves != 0 ? all : all.first(state.header().finishedActions);
}

Diagnostics Character::faults() const {
    const CharacterState state(*this);
    Diagnostics faults = state.definition.hasMachine() ? state.machine().faults() : Diagnostics();
    if (state.events() != nullptr && state.events()->hasLostSome != 0) {
        addError(faults, "clips",
                 fmt::format("one tick had more than {} clip events, or more than {} ranges were open, so some were "
                             "lost; use shorter ticks or fewer events",
                             layers::EventLog::maxFired, layers::EventLog::maxOpen));
    }
    if (state.definition.locomotion && state.controllerState().hasUnknownClip != 0) {
        addWarning(faults, "locomotion",
                   fmt::format(R"(an action was not played, as the model has no clip "{}")",
                               state.controllerState().unknownClip.data()));
    }
    return faults;
}

std::vector<ActiveLayer> Character::activeLayers() const {
    const CharacterState state(*this);
    return layers::inspectLayers(state.layerStack().context(), state.layers());
}

std::span<const std::byte> Character::bytes() const {
    return {memory_.get(), definition_->data().characterLayout.size};
}

bool Character::restore(std::span<const std::byte> bytes) {
    const std::span<const std::byte> own = this->bytes();
    if (bytes.size() != own.size() ||
        std::memcmp(bytes.data(), own.data(), sizeof(CharacterHeader::fingerprint)) != 0) {
        return false;
    }
    std::memmove(memory_.get(), bytes.data(), bytes.size());
    if (history_) {
        history_->cut(*this, History::Cut::Jump);
    }
    return true;
}

void Character::keepHistory(double seconds) {
    if (!(seconds > 0.0)) {
        history_.reset();
    } else if (history_) {
        history_->keep(seconds);
    } else {
        history_ = std::make_shared<History>(*this, seconds);
    }
}

} // namespace sinew
