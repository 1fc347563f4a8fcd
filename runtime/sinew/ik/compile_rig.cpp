#include <sinew/ik/chain_checks.h>
#include <sinew/ik/compiling.h>

namespace sinew::ik {
namespace {

void measureJoints(const project::Space& space, const rig::Skeleton& skeleton, Rig& rig) {
    const std::size_t count = skeleton.joints.size();
    rig.subtreeEnds.resize(count);
    for (auto joint = static_cast<std::uint32_t>(count); joint-- > 0;) {
        rig.subtreeEnds[joint] = std::max(rig.subtreeEnds[joint], joint + 1);
        if (const std::int32_t parent = skeleton.joints[joint].parent; parent != rig::absent) {
            rig.subtreeEnds[parent] = std::max(rig.subtreeEnds[parent], rig.subtreeEnds[joint]);
        }
    }
    for (const Affine& rest : skeleton.restMatrices()) {
        rig.unitsPerMetre.push_back(rig::undoingScale(decompose(rest).scale) / static_cast<float>(space.scale));
    }
}

void compileProps(const RigSource& source, const layers::LayerSet& layerSet, Rig& rig) {
    for (const project::Prop& entry : source.rigging.props) {
        const Finder find = source.at("props." + entry.name);
        const std::string& node = entry.file.empty() && !entry.node.empty() ? entry.node : entry.name;
        // Adding the props has reported one whose bone is unknown.
        if (!entry.file.empty() && source.model.skeleton.findAll(node).empty() &&
            !source.model.skeleton.findAll(entry.bone).empty()) {
            find.error(fmt::format(R"(its file, "{}", is not in the model)", entry.file));
        }
        const std::uint32_t joint =
            source.model.skeleton.findAll(node).empty() && !entry.file.empty() ? none : find.joint(node);
        Prop& prop = rig.props.emplace_back(Prop{entry.name, joint});
        if (joint == none) {
            continue;
        }
        const auto compile = [&](const project::PropRule& rule) {
            return compileChange(rule, prop, rig, source.model.skeleton, find.place, source.diagnostics)
                .value_or(PropChange());
        };
        // One from a file is on its bone already.
        prop.usual = compile({entry.name, entry.visible, entry.file.empty() ? entry.bone : "", entry.offset});
        for (const project::PropRule& rule : entry.onEvents) {
            const auto event = std::ranges::find(layerSet.events, rule.name, &layers::ClipEvent::name);
            if (event == layerSet.events.end()) {
                std::vector<std::string> names;
                std::ranges::transform(layerSet.events, std::back_inserter(names), &layers::ClipEvent::name);
                addWarning(source.diagnostics, find.place,
                           fmt::format(R"(no clip has an event "{}"{})", rule.name, suggestion(rule.name, names)));
            }
            rig.eventRules.push_back({event == layerSet.events.end() ? none : event->nameId,
                                      static_cast<std::uint32_t>(rig.props.size() - 1), compile(rule)});
        }
    }
    for (std::uint32_t set = 0; set < rig.sets.size(); ++set) {
        const project::SocketSet& entry = source.rigging.socketSets[set];
        if (const std::uint32_t prop =
                entry.prop.empty() ? none : source.at("sockets." + entry.name).among(rig.props, entry.prop, "prop");
            prop != none) {
            rig.props[prop].sets.push_back(set);
        }
    }
}

/// States are numbered in document order, as the chart's are.
void compileStates(const RigSource& source, const project::State& state, std::uint32_t& index,
                   const chart::Chart& chart, const layers::LayerSet& layerSet, Rig& rig) {
    if (index >= layerSet.animationOfState.size()) {
        return;
    }
    const Finder find = source.at(state.props.empty() && !state.animation ? "" : chart.states[index].id);
    for (const project::PropRule& rule : state.props) {
        if (const std::uint32_t prop = find.among(rig.props, rule.name, "prop");
            prop != none && rig.props[prop].joint != none) {
            rig.stateRules.push_back(
                {index, prop,
                 compileChange(rule, rig.props[prop], rig, find.skeleton, find.place, find.diagnostics)
                     .value_or(PropChange())});
        }
    }
    for (const auto& [name, weight] :
         state.animation ? state.animation->chainWeights : std::span<const project::NamedShare>()) {
        rig.weightsOfAnimation.resize(layerSet.animations.size());
        rig.weightsOfAnimation[layerSet.animationOfState[index]].push_back(
            {find.among(source.rigging.chains, name, "IK chain"), static_cast<float>(weight)});
    }
    ++index;
    for (const project::State& child : state.states) {
        compileStates(source, child, index, chart, layerSet, rig);
    }
}

} // namespace

std::optional<PropChange> compileChange(const project::PropRule& rule, const Prop& prop, const Rig& rig,
                                        const rig::Skeleton& skeleton, const std::string& place,
                                        Diagnostics& diagnostics) {
    using Showing = PropChange::Showing;
    const Finder find{skeleton, place, diagnostics};
    const JointHandle bone{rule.bone.empty() ? none : find.joint(rule.bone)};
    const Showing showing = !rule.visible ? Showing::Unchanged : *rule.visible ? Showing::Shown : Showing::Hidden;
    const std::optional<PropChange> sound =
        soundChange({showing, bone, rule.offset.position, rule.offset.rotation}, prop, rig);
    if (!sound) {
        find.error(fmt::format(R"(the prop "{}" cannot hang on "{}", which is a part of it)", prop.name, rule.bone));
    }
    return bone || rule.bone.empty() ? sound : std::nullopt;
}

Rig compileRig(const project::Project& project, const rig::Model& model, const chart::Chart& chart,
               const layers::LayerSet& layerSet, Diagnostics& diagnostics) {
    const RigSource source{project.rigging, model, diagnostics};
    Rig rig;
    measureJoints(project.space, model.skeleton, rig);
    compileSockets(source, rig);
    if (project.rigging.chains.size() > Rig::maxProjectChains) {
        addError(diagnostics, "ik", fmt::format("a project can have at most {} chains", Rig::maxProjectChains));
        return rig;
    }
    for (const project::ChainEntry& entry : project.rigging.chains) {
        if (const std::optional<Chain> chain =
                compileChain(entry, rig, model.skeleton, "ik." + entry.name, diagnostics)) {
            rig.chains.push_back({entry.name, *chain});
        }
    }
    compileAnchors(source, rig);
    compileProps(source, layerSet, rig);
    compileSprings(source, rig);
    if (std::uint32_t first = 0; project.machine) {
        compileStates(source, project.machine->root, first, chart, layerSet, rig);
    }
    return rig;
}

} // namespace sinew::ik
