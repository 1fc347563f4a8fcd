#pragma once

#include <sinew/character.h>
#include <sinew/chart/witness.h>

/// Says why a run went as it did, and what is wrong with it.
namespace sinew::debug {

/// What became of a transition when its trigger came.
struct Verdict {
    enum class Kind : std::uint8_t { Fired, SourceInactive, GuardFalse, Outranked };

    Kind kind = Kind::Fired;
    std::string text;
    std::int64_t tick = 0;
    double time = 0.0;
};

std::string_view nameOf(Verdict::Kind kind);

/// Names it in any edit of the project that keeps it in its place.
std::string keyOf(const chart::Chart& chart, std::uint32_t transition);
/// `none` if there is no such key.
std::uint32_t findTransition(const chart::Chart& chart, std::string_view key);
/// As "idle → move on GO [speed > 0]".
std::string labelOf(const chart::Chart& chart, std::uint32_t transition);

/// The instructions of its guard. Empty without one.
std::span<const chart::Instruction> guardCodeOf(const chart::Chart& chart, std::uint32_t transition);
std::string textOf(const Value& value);

/// Calls `hear` for each transition that the step's event could trigger. Of those that need no event, only the ones
/// whose source is active are judged.
void judge(const chart::Step& step, const std::function<void(std::uint32_t transition, Verdict verdict)>& hear);
/// What stands in its way now, if anything does.
std::string prospectOf(const Character& character, std::uint32_t transition);

} // namespace sinew::debug
