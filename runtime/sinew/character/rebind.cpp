#include <sinew/character/layer_carrier.h>
#include <sinew/character/rigging_carrier.h>

namespace sinew {
namespace {

using chart::none;

/// For each old state, its index in the new chart.
std::vector<std::uint32_t> mapStates(const chart::Chart& from, const chart::Chart& to, const Renames& renames) {
    std::vector<std::string> newIds;
    std::vector<std::uint32_t> indices;
    for (const chart::State& state : from.states) {
        std::string id(renamed(state.id, renames.states));
        const bool followsParent = state.parent != none && state.id == from.states[state.parent].id + "." + state.key;
        if (id == state.id && followsParent) {
            id = newIds[state.parent] + "." + state.key;
        }
        indices.push_back(to.findState(id));
        newIds.push_back(std::move(id));
    }
    return indices;
}

std::vector<std::uint32_t> mapParameters(const chart::Chart& from, const chart::Chart& to, const Renames& renames) {
    std::vector<std::uint32_t> indices;
    indices.reserve(from.parameters.size());
    for (const chart::Parameter& parameter : from.parameters) {
        indices.push_back(to.findParameter(renamed(parameter.name, renames.parameters)));
    }
    return indices;
}

/// As two loadings of one project have, so that a controller's indices mean the same in both.
bool haveSameTakes(const motion::Repertoire& a, const motion::Repertoire& b) {
    const auto shapeOf = [](const motion::Take& take) {
        return std::tuple(take.role, take.gait, take.samples.size(), take.knots.size());
    };
    const auto framesOf = [](const motion::MoveSet& set) { return set.database.frames().size(); };
    return a.source == b.source && std::ranges::equal(a.takes, b.takes, {}, shapeOf, shapeOf) &&
           std::ranges::equal(a.sets, b.sets, {}, framesOf, framesOf) &&
           std::ranges::equal(a.body.model->skeleton.joints, b.body.model->skeleton.joints, {}, &rig::Joint::label,
                              &rig::Joint::label) &&
           a.clips->layout().groupCount() == b.clips->layout().groupCount();
}

/// With the same takes it plays on. With others it keeps the stick, and falls into step at the speed that it has.
void carryLocomotion(const CharacterState& from, const CharacterState& to) {
    const motion::Repertoire* old = from.definition.locomotion.repertoire.get();
    const motion::Repertoire* now = to.definition.locomotion.repertoire.get();
    if (old == nullptr || now == nullptr) {
        return;
    }
    to.legs() = from.legs();
    if (!old->takes.empty() && !now->takes.empty() && (old == now || haveSameTakes(*old, *now))) {
        to.controllerState() = from.controllerState();
        std::copy_n(from.controllerPoses(), motion::Controller::storedPoses * now->clips->layout().groupCount(),
                    to.controllerPoses());
        return;
    }
    motion::Stick& stick = to.controllerState().stick = from.controllerState().stick;
    const auto gait = std::ranges::find(now->gaits, old->gaits[stick.gait]);
    stick.gait = static_cast<std::uint32_t>(gait == now->gaits.end() ? 0 : gait - now->gaits.begin());
    to.legs().hasHistory = 0;
}

} // namespace

void rebind(Character& character, DefinitionPtr definition, const Renames& renames) {
    Character rebound(std::move(definition), character.identity());
    const CharacterState from(character);
    const CharacterState to(rebound);
    // A transition that an input has just taken keeps its fade.
    from.catchUp();
    const std::vector<std::uint32_t> states = mapStates(from.definition.chart, to.definition.chart, renames);
    const std::vector<std::uint32_t> parameters = mapParameters(from.definition.chart, to.definition.chart, renames);
    to.clear();
    if (from.definition.hasMachine()) {
        from.machine().dropActions(from.header().finishedActions);
    }
    if (to.definition.hasMachine()) {
        to.machine().resume(from.machine(), states, parameters);
    }
    rebound.setDetail(character.detail());
    to.header().ticks = from.header().ticks;
    to.startLayers();
    LayerCarrier(from, to, states).carry(renames, parameters);
    to.layerStack().follow(layers::LayerStack::Fades::None);
    CharacterHeader& header = to.header();
    header.placement = from.header().placement;
    carryLocomotion(from, to);
    to.computePose();

    header.time = from.header().time;
    header.tickStart = from.header().tickStart;
    header.travel = from.header().travel;
    // What was not yet reported, and what the new machine did on entering its states, goes out with the next tick.
    header.finishedActions = 0;
    carryRigging(character, rebound);
    if (header.usesSolver != 0) {
        to.solve();
    }
    if (std::shared_ptr<History>& history = CharacterState::historyOf(character)) {
        history->cut(rebound, History::Cut::Edit);
        CharacterState::historyOf(rebound) = std::move(history);
    }
    character = std::move(rebound);
}

} // namespace sinew
