#pragma once

#include <sinew/chart/memory.h>

namespace sinew::chart {

/// The event that is being processed.
struct Occurrence {
    std::uint32_t signal = none;
    std::string_view name;
    std::span<const EventField> sentFields;
    std::span<const project::NamedValue> raisedFields;
};

Occurrence occurrenceOf(const Program& program, std::uint32_t message);

/// A value that borrows its text. It has no initialisers, so that a stack of them costs nothing to make.
struct Operand {
    double number; ///< Not a number for null and text, so that they compare as false.
    const char* text;
    std::uint32_t length;
    ValueType type;

    bool isTrue() const { return number > 0.0 || number < 0.0 || length != 0; }
    Value toValue() const;
};

Operand evaluate(const Program& program, std::uint32_t expression, Memory memory, const Occurrence& event);

} // namespace sinew::chart
