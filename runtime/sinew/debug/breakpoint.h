#pragma once

#include <sinew/core/result.h>
#include <sinew/debug/survey.h>

namespace sinew::debug {

/// Stops a run as a state is entered, as an event or an action comes, or as a condition turns true.
class Breakpoint {
public:
    enum class Kind : std::uint8_t { State, Event, Condition };

    /// `text` is a state's id, an event's name or a guard's expression.
    Breakpoint(Kind kind, std::string text) : kind_(kind), text_(std::move(text)) {}

    Kind kind() const { return kind_; }
    const std::string& text() const { return text_; }
    /// Fails if it cannot hold in that project.
    Result<void> prepare(const DefinitionPtr& definition);
    /// Call it after each step.
    bool isHit(const Survey& survey);

private:
    Kind kind_;
    std::string text_;
    DefinitionPtr definition_;
    std::optional<chart::Chart> chart_; ///< The definition's, with a last transition that has the condition.
    std::uint32_t guard_ = 0;
    bool wasTrue_ = false;
};

} // namespace sinew::debug
