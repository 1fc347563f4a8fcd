#pragma once

#include <sinew/trace/calls.h>

namespace sinew::trace {

using HistoryPtr = std::shared_ptr<const History>;

/// Plays a history again, to the bit. The history can grow meanwhile, and lose its oldest part.
class Player {
public:
    /// `tick` is clamped to the history.
    Player(HistoryPtr history, std::int64_t tick);
    /// At the last tick that ends by then.
    static Player atTime(const HistoryPtr& history, double time);

    /// Plays the next tick, if there is one.
    bool step();
    /// Goes on to the last tick that ends by then.
    void stepUntil(double time);

    const HistoryPtr& history() const { return history_; }
    const Character& character() const { return *character_; }
    std::int64_t tick() const { return tick_; }
    double time() const { return time_; }

    // Of the last step.
    double seconds() const { return seconds_; }
    /// They last until the history changes.
    std::span<const std::byte> calls() const { return calls_; }
    /// The character that it started from, if that did not follow from the tick before.
    const std::optional<Character>& cutTo() const { return cutTo_; }
    History::Cut cut() const { return cut_; }

    /// A history that ends here, for a character that goes on from here.
    std::shared_ptr<History> branch() const;

    CallOptions options;

private:
    void enter(std::size_t serial);

    HistoryPtr history_;
    std::optional<Character> character_;
    std::size_t serial_ = 0;
    std::size_t offset_ = 0; ///< In that chunk's calls.
    std::int64_t tick_ = 0;
    double time_ = 0.0;
    double seconds_ = 0.0;
    std::span<const std::byte> calls_;
    std::optional<Character> cutTo_;
    History::Cut cut_ = History::Cut::None;
};

/// Whether it is as its definition starts one.
bool isFresh(const Character& character);
/// A fresh one stays so, and any other is rebound.
Character carriedOver(const Character& character, const DefinitionPtr& definition, const Renames& renames = {});

struct TickRange {
    std::int64_t first = 0;
    std::int64_t last = std::numeric_limits<std::int64_t>::max();
};

enum class Choices : std::uint8_t { AsImposed, Afresh };

/// The same inputs under another definition, with the same numbers for its ticks. Locomotion decides afresh. Ticks that
/// had that very definition stay as they were, with what was imposed on them if `choices` says so.
std::shared_ptr<History> simulateAgain(const HistoryPtr& history, const DefinitionPtr& definition,
                                       const Renames& renames = {}, TickRange range = {},
                                       Choices choices = Choices::AsImposed);

} // namespace sinew::trace
