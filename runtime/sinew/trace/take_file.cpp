#include <sinew/trace/take_file.h>

#include <sinew/character/character_state.h>
#include <sinew/pack.h>
#include <sinew/trace/pack/pack_content.h>

namespace sinew::trace {
namespace {

void appendFields(Bytes& out, Record kind, const auto& value) {
    Bytes content;
    tape::Writer{content}(value);
    appendRecord(out, kind, content);
}

} // namespace

std::uint32_t visitOf(const Character& character) {
    const CharacterState state(character);
    return state.definition.locomotion.hasTakes() ? state.controllerState().begun.voice.visit : 0;
}

Result<Take> decodeTake(const TakeRecords& records) {
    const DefinitionResult loaded = loadPack(records.entries.front().content);
    if (!loaded.definition) {
        return tl::unexpected(*std::ranges::find(loaded.diagnostics, Severity::Error, &Diagnostic::severity));
    }
    Take take{.definition = loaded.definition, .file = records.file};
    for (const auto& [kind, content] : records.entries) {
        tape::Reader in(content);
        if (kind == Record::Info) {
            in(take.info);
        } else if (kind == Record::Start) {
            in(take.starts[take.ticks.size()]);
        } else if (kind == Record::Tick) {
            in(take.ticks.emplace_back());
        }
        if (!in.isSound()) {
            return failure({}, "the take is damaged: a record is not of its kind. Copy it again");
        }
        take.isWhole = kind == Record::End;
    }
    if (take.ticks.empty() || !take.starts.contains(0)) {
        return failure({}, "the take is cut off before its first tick. Copy it again");
    }
    take.info.rate = std::isnormal(take.info.rate) && take.info.rate > 0.0 ? take.info.rate : 0.0;
    return take;
}

Result<Take> readTake(const std::filesystem::path& file) {
    Result<Take> take = readTakeRecords(file).and_then(decodeTake);
    if (!take) {
        take.error().file = file.string();
    }
    return take;
}

Result<void> TakeEncoder::begin(const std::string& projectText, const TakeInfo& info, Bytes& out) {
    definition_ = player_.character().definition();
    const DefinitionData& data = definition_->data();
    return encodePack(*data.model, data.project, projectText.empty() ? "{}" : projectText).map([&](const Bytes& pack) {
        std::ranges::copy(takeHeader(), std::back_inserter(out));
        appendRecord(out, Record::Pack, pack);
        appendFields(out, Record::Info, info);
        appendFields(out, Record::Start, Start::of(player_.character()));
        addTick({}, visitOf(player_.character()), out);
    });
}

Result<void> TakeEncoder::addTicks(Bytes& out) {
    for (std::uint32_t visit = visitOf(player_.character());
         definition_ == player_.character().definition() && player_.step(); visit = visitOf(player_.character())) {
        if (player_.character().definition() != definition_) {
            break;
        }
        if (const std::optional<Character>& start = player_.cutTo()) {
            appendFields(out, Record::Start, Start::of(*start));
            visit = visitOf(*start);
        }
        addTick(player_.calls(), visit, out);
    }
    if (player_.character().definition() != definition_) {
        return failure({}, "the character has another definition now, so its take has ended. Start a new one");
    }
    return {};
}

void TakeEncoder::addTick(std::span<const std::byte> calls, std::uint32_t visitBefore, Bytes& out) {
    const Character& character = player_.character();
    Outcome outcome = outcomeOf(character);
    TakeTick tick{.calls = calls,
                  .events = std::move(outcome.events),
                  .actions = std::move(outcome.actions),
                  .locomotion = outcome.locomotion,
                  .place = character.placement().position};
    if (states_ != outcome.states) {
        tick.states = states_ = std::move(outcome.states);
    }
    if (visitOf(character) != visitBefore) {
        const motion::ControllerState& own = CharacterState(character).controllerState();
        tick.choice = {own.begun, own.state, 1, 1};
    }
    for (std::size_t probe = 0; probe < tick.probes.size(); ++probe) {
        tick.probes[probe] = positionOf(character, probedJoint(count_, probe, definition_->jointCount())) - tick.place;
    }
    appendFields(out, Record::Tick, tick);
    ++count_;
}

Result<Bytes> encodeTake(const HistoryPtr& history, const DefinitionPtr& definition, const std::string& projectText,
                         const TakeInfo& info, TickRange range) {
    const HistoryPtr part = simulateAgain(history, definition, {}, range);
    TakeEncoder encoder(part, part->firstTick());
    Bytes bytes;
    return encoder.begin(projectText, info, bytes).and_then([&] { return encoder.addTicks(bytes); }).map([&] {
        TakeEncoder::end(bytes);
        return std::move(bytes);
    });
}

} // namespace sinew::trace
