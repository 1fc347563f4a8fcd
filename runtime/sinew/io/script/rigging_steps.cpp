#include <sinew/io/script/rigging_steps.h>

#include <sinew/character/definition_data.h>
#include <sinew/ik/compiling.h>
#include <sinew/io/project/rigging_reader.h>
#include <sinew/io/project/vector_reader.h>

#include <ranges>

namespace sinew::io {

RiggingSteps::RiggingSteps(const Definition& definition, Diagnostics& diagnostics)
    : definition_(definition), diagnostics_(diagnostics) {
    for (const project::ChainEntry& chain : definition.data().project.rigging.chains) {
        chains_.emplace(chain.name, chain);
    }
}

std::vector<trace::Input> RiggingSteps::read(ObjectReader& step, const std::string& place, bool isLate) {
    const ik::Rig& rig = definition_.data().rig;
    const ik::Finder find{definition_.data().model->skeleton, place, diagnostics_};
    std::vector<trace::Input> inputs;
    if (const std::optional<std::string> live = step.text("liveSockets")) {
        inputs.emplace_back(trace::SocketsInput{{find.among(rig.sets, *live, "socket set")}});
    }
    readChains(step, place, inputs);
    for (const project::PropRule& rule : readPropRules(step, "props")) {
        const std::uint32_t prop = find.among(rig.props, rule.name, "prop");
        if (const auto change =
                prop == ik::none ? std::nullopt
                                 : ik::compileChange(rule, rig.props[prop], rig, find.skeleton, place, diagnostics_)) {
            inputs.emplace_back(trace::PropInput{{prop}, *change});
        }
    }
    if (const Json* bones = step.object("nudge")) {
        for (const auto& bone : bones->items()) {
            ObjectReader reader = step.child(bone.value(), "nudge." + bone.key());
            const project::Offset offset = readOffset(reader);
            const std::uint32_t joint = find.joint(bone.key());
            const glm::vec3 units =
                joint == ik::none ? glm::vec3(1.0F) : rig.unitsPerMetre[joint] * find.skeleton.joints[joint].rest.scale;
            inputs.emplace_back(trace::OverrideInput{{joint}, {offset.position * units, offset.rotation}, 1.0F, true});
            reader.warnOfUnknownKeys();
        }
        if (!isLate) {
            step.error(R"("nudge" changes the pose of its own tick, so the step needs "late": true)");
        }
    }
    return inputs;
}

void RiggingSteps::readChains(ObjectReader& step, const std::string& place, std::vector<trace::Input>& inputs) {
    const Json* changes = step.object("ik");
    if (changes == nullptr) {
        return;
    }
    const DefinitionData& data = definition_.data();
    for (const auto& [name, change] : changes->get_ref<const Json::object_t&>()) {
        if (!chains_.contains(name) && !change.contains("bone")) {
            const auto keys = std::views::keys(chains_);
            const std::string nearest = suggestion(name, std::vector(keys.begin(), keys.end()));
            step.error(fmt::format(R"(there is no IK chain "{}"{})", name,
                                   nearest.empty() ? R"(; a new one needs a "bone")" : nearest));
        } else if (change.is_null()) {
            chains_.erase(name);
            inputs.emplace_back(trace::ChainInput{name});
        } else {
            project::ChainEntry& entry = chains_.try_emplace(name, project::ChainEntry{name}).first->second;
            ObjectReader reader = step.child(change, "ik." + name);
            readChain(reader, entry);
            reader.warnOfUnknownKeys();
            Diagnostics found;
            inputs.emplace_back(
                trace::ChainInput{name, ik::compileChain(entry, data.rig, data.model->skeleton, place, found)});
            std::ranges::copy_if(found, std::back_inserter(diagnostics_), [&](const Diagnostic& each) {
                return each.severity == Severity::Error || change.contains("bone") || change.contains("target") ||
                       change.contains("pole");
            });
        }
    }
    if (chains_.size() > data.rig.chains.size() + Character::maxAddedChains) {
        step.error(
            fmt::format("a character can have at most {} chains more than its project", Character::maxAddedChains));
    }
}

} // namespace sinew::io
