#include <sinew/trace/calls.h>

#include <sinew/character/character_state.h>
#include <sinew/character/layer_carrier.h>

namespace sinew::trace {
namespace {

template <class Result, class... Parameters>
void makeCall(tape::Reader& in, Character& character, Result (Character::*method)(Parameters...)) {
    std::tuple<std::remove_cvref_t<Parameters>...> arguments;
    std::apply(in, arguments);
    if (in.isSound()) {
        std::apply([&](const auto&... each) { (character.*method)(each...); }, arguments);
    }
}

/// A chain is stored by its name.
template <class... Parameters>
void makeChainCall(tape::Reader& in, Character& character, bool (Character::*method)(ChainHandle, Parameters...)) {
    const ChainHandle chain = character.findChain(in.next<std::string_view>());
    std::tuple<std::remove_cvref_t<Parameters>...> arguments;
    std::apply(in, arguments);
    if (in.isSound()) {
        std::apply([&](const auto&... each) { (character.*method)(chain, each...); }, arguments);
    }
}

void makeSet(tape::Reader& in, Character& character) {
    auto values = in.next<std::vector<ParameterValue>>();
    // One that an edit has removed must not hold the others back.
    std::erase_if(values, [](const ParameterValue& each) { return !each.parameter; });
    if (in.isSound() && !values.empty()) {
        character.set(values);
    }
}

void makeSend(tape::Reader& in, Character& character) {
    const auto event = in.next<std::string_view>();
    if (const auto fields = in.next<std::vector<EventField>>(); in.isSound()) {
        character.send(event, fields);
    }
}

void makeInput(Call call, tape::Reader& in, Character& character) {
    using Act = bool (Character::*)(std::string_view, const ActOptions&);
    switch (call) {
    case Call::UpdatePose:
        return character.updatePose();
    case Call::Set:
        return makeSet(in, character);
    case Call::Send:
        return makeSend(in, character);
    case Call::Seek:
        return makeCall(in, character, &Character::seek);
    case Call::Play:
        return makeCall(in, character, &Character::play);
    case Call::PlayLoop:
        return makeCall(in, character, &Character::playLoop);
    case Call::Stop:
        return makeCall(in, character, &Character::stop);
    case Call::UseClipSet:
        return makeCall(in, character, &Character::useClipSet);
    case Call::Place:
        return makeCall(in, character, &Character::place);
    case Call::Teleport:
        return makeCall(in, character, &Character::teleport);
    case Call::OverrideJoint:
        return makeCall(in, character, &Character::overrideJoint);
    case Call::SetDetail:
        return makeCall(in, character, &Character::setDetail);
    case Call::Move:
        return makeCall(in, character, &Character::move);
    case Call::Face:
        return makeCall(in, character, &Character::face);
    case Call::UseGait:
        return makeCall(in, character, &Character::useGait);
    case Call::Act:
        return makeCall(in, character, static_cast<Act>(&Character::act));
    case Call::SetVelocity:
        return makeCall(in, character, &Character::setVelocity);
    case Call::SetGround:
        return makeCall(in, character, &Character::setGround);
    case Call::AddChain:
        return makeCall(in, character, &Character::addChain);
    case Call::RemoveChain:
        return makeChainCall(in, character, &Character::removeChain);
    case Call::SetChain:
        return makeChainCall(in, character, &Character::setChain);
    case Call::SetTarget:
        return makeChainCall(in, character, &Character::setTarget);
    case Call::UseSockets:
        return makeCall(in, character, &Character::useSockets);
    case Call::SetProp:
        return makeCall(in, character, &Character::setProp);
    default:
        in.refuse();
    }
}

} // namespace

tape::HandleMap mapHandles(const Definition& from, const Definition& to, const Renames& renames) {
    tape::HandleMap map;
    const auto fill = [&]<class Tag>(std::size_t count, Handle<Tag> (Definition::*find)(std::string_view) const,
                                     const std::vector<Renames::Rename>& own = {}) {
        for (Handle<Tag> handle{0}; handle.index < count; ++handle.index) {
            std::string_view name = from.name(handle);
            if constexpr (std::same_as<Tag, JointTag>) {
                name = from.data().model->skeleton.joints[handle.index].label;
            }
            std::get<tape::HandleMap::Table<Tag>>(map.tables).push_back((to.*find)(renamed(name, own)));
        }
    };
    fill(from.jointCount(), &Definition::findJoint);
    fill(from.clipCount(), &Definition::findClip);
    fill(from.layerCount(), &Definition::findLayer, renames.layers);
    fill(from.parameterCount(), &Definition::findParameter, renames.parameters);
    fill(from.clipSetCount(), &Definition::findClipSet);
    fill(from.socketCount(), &Definition::findSocket);
    fill(from.socketSetCount(), &Definition::findSocketSet);
    fill(from.propCount(), &Definition::findProp);
    fill(from.gaitCount(), &Definition::findGait);
    return map;
}

PlayedCalls playCalls(tape::Reader& in, Character& character, const CallOptions& options) {
    PlayedCalls played;
    while (!in.rest().empty() && !played.hasFinished) {
        const auto call = static_cast<Call>(std::min(in.next<std::uint32_t>(), 255U));
        if (call == Call::Advance) {
            const auto seconds = in.next<double>();
            character.advance(seconds);
            played.seconds += std::isfinite(seconds) && seconds > 0.0 ? seconds : 0.0;
        } else if (call == Call::Finish) {
            if (options.beforeFinish) {
                options.beforeFinish(character);
            }
            character.finish();
            played.hasFinished = true;
        } else if (call != Call::Impose) {
            makeInput(call, in, character);
        } else if (const auto decree = in.next<motion::Decree>(); options.obeysDecrees && in.isSound()) {
            CharacterState::impose(character, decree);
        }
    }
    return played;
}

} // namespace sinew::trace
