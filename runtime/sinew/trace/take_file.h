#pragma once

#include <sinew/trace/outcome.h>
#include <sinew/trace/pack/take_records.h>
#include <sinew/trace/take_start.h>

namespace sinew::trace {

struct TakeInfo {
    std::string notes;
    double rate = 0.0; ///< Ticks a second, if a script made it. Else 0.
};

void fields(auto& tape, tape::OneOf<TakeInfo> auto& own) {
    tape(own.notes, own.rate);
}

/// One tick of a take: its calls, and what they came to. Tick 0 has no calls.
struct TakeTick {
    static constexpr std::size_t probeCount = 3;

    std::span<const std::byte> calls;
    std::optional<std::vector<std::string>> states; ///< Only if they have changed.
    std::vector<std::string> events;
    std::vector<std::string> actions;
    std::optional<LocomotionState> locomotion;
    std::optional<motion::Decree> choice;       ///< Only if locomotion changed its clips.
    glm::dvec3 place{0.0};                      ///< The character's.
    std::array<glm::vec3, probeCount> probes{}; ///< Of `probedJoint`, from there.
};

void fields(auto& tape, tape::OneOf<TakeTick> auto& own) {
    tape(own.calls, own.states, own.events, own.actions, own.locomotion, own.choice, own.place);
    std::apply(tape, own.probes);
}

/// Each tick stores a few joints, and all come round in turn.
inline JointHandle probedJoint(std::size_t tick, std::size_t probe, std::size_t jointCount) {
    return {static_cast<std::uint32_t>((tick + probe * jointCount / TakeTick::probeCount) %
                                       std::max<std::size_t>(jointCount, 1))};
}

struct Take {
    DefinitionPtr definition;
    TakeInfo info;
    std::vector<TakeTick> ticks;         ///< At least tick 0.
    std::map<std::size_t, Start> starts; ///< By the tick that each comes before. There is one for tick 0.
    bool isWhole = false;                ///< Else it was cut short.
    std::shared_ptr<const Bytes> file;
};

Result<Take> decodeTake(const TakeRecords& records);
Result<Take> readTake(const std::filesystem::path& file);

/// Turns a history into a take's bytes, as it grows.
class TakeEncoder {
public:
    /// From that tick. `projectText` is as a pack carries it.
    TakeEncoder(const HistoryPtr& history, std::int64_t tick) : player_(history, tick) {}

    Result<void> begin(const std::string& projectText, const TakeInfo& info, Bytes& out);
    /// The ticks that have come since. It fails, after those before, at one that has another definition.
    Result<void> addTicks(Bytes& out);
    static void end(Bytes& out) { appendRecord(out, Record::End, {}); }

private:
    void addTick(std::span<const std::byte> calls, std::uint32_t visitBefore, Bytes& out);

    Player player_;
    DefinitionPtr definition_;
    std::size_t count_ = 0;
    std::optional<std::vector<std::string>> states_;
};

/// Those ticks as they go under that definition.
Result<Bytes> encodeTake(const HistoryPtr& history, const DefinitionPtr& definition, const std::string& projectText,
                         const TakeInfo& info, TickRange range = {});

/// It counts locomotion's changes of clips.
std::uint32_t visitOf(const Character& character);

} // namespace sinew::trace
