#pragma once

#include <sinew/handles.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace sinew {

enum class ValueType : std::uint8_t { Null, Boolean, Number, Text };

/// A parameter of the machine's context, or a field of an event. It owns its text in place, so it copies as bytes.
class Value {
public:
    static constexpr std::size_t maxTextBytes = 54;

    Value() = default;
    Value(bool boolean) : number_(boolean ? 1.0 : 0.0), type_(ValueType::Boolean) {}
    Value(double number) : number_(number), type_(ValueType::Number) {}
    Value(int number) : Value(static_cast<double>(number)) {}
    /// Text longer than maxTextBytes is cut at a character's edge.
    Value(std::string_view text);
    Value(const char* text) : Value(std::string_view(text)) {}

    ValueType type() const { return type_; }
    /// A boolean counts as 0 or 1; null and text as 0.
    double number() const { return number_; }
    /// False for null, false, 0 and empty text.
    bool isTrue() const { return number_ != 0.0 || length_ != 0; }
    std::string_view text() const { return {text_.data(), length_}; }

    friend bool operator==(const Value&, const Value&) = default;

private:
    double number_ = 0.0;
    ValueType type_ = ValueType::Null;
    std::uint8_t length_ = 0;
    std::array<char, maxTextBytes> text_{};
};

struct ParameterValue {
    ParameterHandle parameter;
    Value value;
};

/// Data sent with an event, which guards and assignments read as `event.NAME`.
struct EventField {
    std::string_view name;
    Value value;
};

} // namespace sinew
