#pragma once

#include <string>
#include <string_view>

namespace sinew::chart {

struct Token {
    enum class Kind { End, Number, Text, Name, Symbol, Invalid };

    Kind kind = Kind::End;
    std::string_view spelling;
    double number = 0.0;
    std::string text; ///< Without its quotes and escapes; for Invalid, what is wrong.
};

/// Splits an expression into tokens, one at a time.
class Tokenizer {
public:
    explicit Tokenizer(std::string_view source) : rest_(source) { take(); }

    const Token& peek() const { return next_; }
    Token take();
    /// Takes the next token if it is that symbol.
    bool accept(std::string_view symbol);

private:
    std::string_view rest_;
    Token next_;
};

} // namespace sinew::chart
