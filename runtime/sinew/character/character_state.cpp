#include <sinew/character/character_state.h>

#include <sinew/core/prefetch.h>
#include <sinew/pose/kernels.h>

#include <glm/trigonometric.hpp>

namespace sinew {

using Fades = layers::LayerStack::Fades;

CharacterLayout layOutCharacter(const DefinitionData& definition) {
    std::size_t size = sizeof(CharacterHeader);
    const auto reserve = [&](std::size_t bytes, std::size_t alignment) {
        const std::size_t offset = (size + alignment - 1) / alignment * alignment;
        size = offset + bytes;
        return offset;
    };
    const layers::LayerSet& set = definition.layerSet;
    const std::size_t poseBytes = definition.clips->layout().groupCount() * sizeof(pose::JointGroup);
    constexpr std::size_t line = CharacterLayout::alignment;
    const std::size_t withLocomotion = definition.locomotion ? 1 : 0;
    const std::size_t withTakes = definition.locomotion.hasTakes() ? 1 : 0;
    return {.machine = reserve(definition.chart.memoryBytes, alignof(double)),
            .springs = reserve(set.smoothings.size() * sizeof(layers::Spring), alignof(layers::Spring)),
            .layers = reserve(set.layers.size() * sizeof(layers::LayerState), alignof(layers::LayerState)),
            .locals = reserve(poseBytes, line),
            .models = reserve(definition.model->skeleton.joints.size() * sizeof(Affine), line),
            .overrides = reserve(Character::maxJointOverrides * sizeof(JointOverride), alignof(JointOverride)),
            .plays = reserve(sizeof(layers::PlayLog), alignof(layers::PlayLog)),
            .events = reserve(set.events.empty() ? 0 : sizeof(layers::EventLog), alignof(layers::EventLog)),
            .offsets = reserve((set.outerPose() + withTakes * motion::Controller::storedPoses) * poseBytes, line),
            .solver = reserve(ik::Solver::memoryBytes(definition.rig), line),
            .controller = reserve(withLocomotion * sizeof(motion::ControllerState), alignof(double)),
            .legs = reserve(withLocomotion * sizeof(motion::LegsState), alignof(double)),
            .size = reserve(0, line),
            .scratchSize = std::max({layers::LayerStack::scratchPoses(set) * poseBytes,
                                     withTakes * motion::Controller::scratchPoses * poseBytes,
                                     ik::Solver::scratchBytes(definition.rig)})};
}

void CharacterState::clear() const {
    std::fill_n(memory_, layout().size, std::byte{0});
    header() = {.fingerprint = definition.fingerprint,
                .usesSolver = !definition.rig.isEmpty() || definition.locomotion};
    if (definition.locomotion) {
        controllerState() = {};
        legs() = {};
    }
    solver().start();
    std::ranges::fill(layers(), layers::LayerState());
    std::fill_n(overrides(), Character::maxJointOverrides, JointOverride());
}

void CharacterState::startLayers() const {
    const layers::LayerSet& set = definition.layerSet;
    header().stack.clipSet = set.firstClipSet;
    for (std::size_t index = 0; index < set.smoothings.size(); ++index) {
        springs()[index] = {machine().parameter(set.smoothings[index].parameter).number()};
    }
}

void CharacterState::follow(layers::LayerStack& stack) const {
    if (definition.locomotion.hasTakes() && stack.mayStorePose()) {
        foreseeLocomotion(stack);
    }
    stack.follow(Fades::AsAuthored);
}

void CharacterState::catchUp() const {
    if (layers::LayerStack stack = layerStack(); stack.isBehind()) {
        follow(stack);
        computePose();
    }
}

void CharacterState::sendClipEvents() const {
    const layers::LayerSet& set = definition.layerSet;
    for (const FiredEvent& fired : events()->fired().first(definition.hasMachine() ? events()->firedCount : 0)) {
        const layers::ClipEvent& event = set.events[fired.event.index];
        const std::array fields{EventField{"value", event.value},
                                EventField{"clip", std::string_view(definition.model->clips[event.clip].name)},
                                EventField{"layer", std::string_view(set.layers[fired.layer.index].name)},
                                EventField{"weight", fired.weight}};
        machine().send(fired.edge == EventEdge::End ? event.endSignal : event.signal, fields);
    }
    events()->clearFired();
}

void CharacterState::beginTick(layers::LayerStack& stack) const {
    if (header().finishedActions > 0) {
        machine().dropActions(std::exchange(header().finishedActions, 0));
    }
    if (events() != nullptr) {
        sendClipEvents();
    }
    if (definition.locomotion) {
        announceLocomotion();
    }
    const std::vector<layers::Layer>& all = definition.layerSet.layers;
    for (std::size_t layer = 0; layer < all.size(); ++layer) {
        if (stack.takeEnded(layer)) {
            machine().send(all[layer].doneEvent);
        }
    }
    if (header().stack.hasEndedShots) {
        stack.releaseEndedShots();
    }
    header().stack.rootMotion = {};
}

void CharacterState::passTime(double seconds) const {
    layers::LayerStack stack = layerStack();
    beginTick(stack);
    const bool isSteady = !definition.locomotion.hasTakes() && !definition.chart.program.hasReadings &&
                          (!definition.hasMachine() || machine().memory().timers().empty()) && !stack.isBehind();
    if (!isSteady || !stack.coast(seconds)) {
        passInSlices(stack, seconds);
    }
}

void CharacterState::passInSlices(layers::LayerStack& stack, double seconds) const {
    // The tick is cut at each timer, so that a state which one enters plays only for the time that is left; and where a
    // fade ends, so that its old side fires events and travels up to there.
    constexpr int mostCuts = 16;
    const auto keepUp = [&] {
        if (stack.isBehind()) {
            follow(stack);
        }
    };
    keepUp();
    chart::Interpreter running = machine();
    const bool hasMachine = definition.hasMachine();
    layers::Slice slice{0.0, 0.0};
    // Locomotion decides between steps, so a long tick is many of them.
    constexpr double mostSteps = 256.0;
    const bool hasTakes = definition.locomotion.hasTakes();
    const double longest = hasTakes ? std::max(motion::Controller::longestStep, seconds / mostSteps) : seconds;
    for (int cuts = 0; cuts == 0 || seconds > 0.0; cuts += slice.duration < longest || cuts == 0 ? 1 : 0) {
        const double step = std::min(seconds, longest);
        const double part = hasMachine ? running.timeBeforeTimer(step) : step;
        slice = {slice.start + slice.duration, cuts < mostCuts ? stack.timeBeforeFadeEnds(part) : step};
        if (hasTakes) {
            advanceLocomotion(stack, header().stack.rootMotion.turn, slice.duration);
        }
        stack.advance(slice);
        if (definition.chart.program.hasReadings) {
            for (std::uint32_t layer = 0; layer < layers().size(); ++layer) {
                running.setMeasure(layer, stack.measure(layer));
            }
            running.settle();
        }
        if (hasMachine) {
            running.advance(slice.duration);
        }
        keepUp();
        seconds -= slice.duration;
    }
    applyRootMotion();
}

void CharacterState::applyRootMotion() const {
    const pose::GroundMove& move = header().stack.rootMotion;
    if (move == pose::GroundMove()) {
        return;
    }
    Placement& placement = header().placement;
    const pose::GroundMove moved =
        pose::GroundMove{placement.position.x, placement.position.z, glm::radians(placement.heading)}.then(move);
    if (std::isfinite(moved.x + moved.z + moved.turn)) {
        placement = {{moved.x, placement.position.y, moved.z}, placement.heading + glm::degrees(move.turn)};
    }
}

void CharacterState::advance(double dt, const Character* next) const {
    // A tick starts by waiting for the character's state, which a crowd has pushed out of the cache since the last.
    const std::size_t stateBytes =
        std::min<std::size_t>(layout().layers + offsetof(layers::LayerState, stack) + sizeof(layers::Playback), 1024);
    if (next != nullptr) {
        prefetch(next->memory_.get(), stateBytes);
    }
    const double seconds = std::isfinite(dt) && dt > 0.0 ? dt : 0.0;
    if (history_ != nullptr) [[unlikely]] {
        history_->noteAdvance(seconds);
    }
    CharacterHeader& own = header();
    own.time += seconds;
    own.ticks += seconds > 0.0 ? 1 : 0;
    own.isBetweenHalves = 1;
    own.isPosed = 0;
    passTime(seconds);
    if (own.usesSolver != 0) {
        const ik::Solver rigging = solver();
        rigging.header().seconds += static_cast<float>(std::min(seconds, 3600.0));
        if (definition.locomotion) {
            legs().seconds += seconds;
            wakeLocomotion();
            controllerState().decree = {};
        }
        rigging.followStates(machine());
        if (events() != nullptr) {
            rigging.followEvents(events()->fired(), definition.layerSet);
        }
    }
}

bool CharacterState::wakeLocomotion() const {
    if (!definition.locomotion.hasTakes() || layerStack().shownOuter() == nullptr) {
        return false;
    }
    // Its state can have been entered as the tick ended, or by an edit.
    if (controllerState().isAwake == 0) {
        advanceLocomotion(layerStack(), 0.0, 0.0);
    }
    return true;
}

void CharacterState::poseLocomotion() const {
    if (wakeLocomotion()) {
        controller().pose();
    }
}

bool CharacterState::needsSolving() const {
    if (header().overrideCount > 0 || header().usesSolver == 0) {
        return header().overrideCount > 0;
    }
    const ik::Solver own = solver();
    for (std::uint32_t prop = 0; prop < definition.rig.props.size(); ++prop) {
        if (own.changeOf(prop).bone) {
            return true;
        }
    }
    const auto isEnabled = [&](std::uint8_t index) { return own.chainSlots()[index].chain.enabled; };
    return header().solves != 0 &&
           (definition.locomotion.movesLegs() || !definition.rig.springs.empty() ||
            std::ranges::any_of(std::span(own.header().order).first(own.header().chainCount), isEnabled));
}

CharacterState::Caching CharacterState::cachingFor(std::span<const Character> crowd) {
    constexpr std::size_t mostCachedBytes = 16 << 20;
    // The first stands for all, so that choosing takes no pass over them.
    const std::size_t tickedBytes = crowd.empty() ? 0 : CharacterState(crowd.front()).layout().tickedBytes();
    return crowd.size() * tickedBytes > mostCachedBytes ? Caching::Bypass : Caching::Keep;
}

void CharacterState::computePose(const Character* next, Caching caching) const {
    if (header().usesSolver != 0) {
        poseLocomotion();
    }
    const CharacterState upcoming = next != nullptr ? CharacterState(*next) : *this;
    const pose::Layout& joints = definition.clips->layout();
    header().isPosed = 1;
    if (caching == Caching::Bypass && pose::canStream(joints) && !needsSolving()) {
        // The line in which the matrices end is the only one that is not streamed.
        prefetch(upcoming.overrides());
        std::array<pose::JointGroup, pose::mostLinkedGroups> scratch;
        layerStack().pose(header().leastBone, nullptr, scratch.data());
        pose::composeAndStream(joints, scratch.data(), definition.root, models(), locals());
        return;
    }
    if (next != nullptr) {
        // The kernels fetch the rest. Memory would be idle while the program is written.
        prefetch(upcoming.models(), std::min<std::size_t>(upcoming.layout().modelBytes(), 1024));
    }
    layerStack().pose(header().leastBone, upcoming.models(), locals());
    pose::composeWhole(joints, locals(), definition.root, models(), upcoming.locals());
}

void CharacterState::applyOverrides() const {
    for (JointOverride& entry : std::span(overrides(), header().overrideCount)) {
        const Transform posed = pose::readSlot(locals(), entry.joint);
        pose::writeSlot(locals(), entry.joint,
                        {glm::mix(posed.translation, entry.local.translation, entry.weight),
                         glm::normalize(glm::slerp(posed.rotation, entry.local.rotation, entry.weight)),
                         glm::mix(posed.scale, entry.local.scale, entry.weight)});
        pose::composeHierarchy(definition.clips->layout(), locals(), definition.root, entry.joint,
                               definition.model->skeleton.subtreeEnd(entry.joint), models());
        entry = {};
    }
    header().overrideCount = 0;
}

void CharacterState::solve(const std::function<void(Solved)>& after) const {
    const auto end = [&](Solved step) {
        if (after) {
            after(step);
        }
    };
    const layers::LayerStack stack = layerStack();
    const ik::Sources sources{&stack.context(), layers()};
    const ik::Solver own = solver();
    if (header().solves == 0) {
        applyOverrides();
        own.placeProps();
        return;
    }
    own.measure(sources);
    applyOverrides();
    end(Solved::Overrides);
    if (definition.locomotion) {
        solveLegs(stack);
        end(Solved::Legs);
    }
    own.solveChains(sources, header().placement);
    end(Solved::Chains);
    own.swingSprings(header().placement);
    end(Solved::Springs);
}

} // namespace sinew
