#include <sinew/chart/tokenizer.h>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace sinew::chart {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Every byte of a character beyond ASCII counts as a letter.
bool isNameCharacter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' || isDigit(c) ||
           static_cast<unsigned char>(c) >= 0x80;
}

Token invalidToken(std::string_view rest, std::string cause) {
    return {Token::Kind::Invalid, rest, 0.0, std::move(cause)};
}

Token scanNumber(std::string_view rest) {
    double number = 0.0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    const std::string_view spelling = rest.substr(0, end - rest.data());
    if (error != std::errc()) {
        return invalidToken(rest, fmt::format("the number {} is out of range", spelling));
    }
    return {Token::Kind::Number, spelling, number};
}

Token scanText(std::string_view rest) {
    std::string text;
    for (std::size_t at = 1; at < rest.size(); ++at) {
        if (rest[at] == rest.front()) {
            return {Token::Kind::Text, rest.substr(0, at + 1), 0.0, std::move(text)};
        }
        at += rest[at] == '\\' && at + 1 < rest.size() ? 1 : 0;
        text += rest[at];
    }
    return invalidToken(rest, "the text has no closing quote");
}

Token scanSymbol(std::string_view rest) {
    static constexpr std::array<std::string_view, 25> symbols{"===", "!==", "==", "!=", "<=", ">=", "&&", "||", "??",
                                                              "<",   ">",   "+",  "-",  "*",  "/",  "%",  "!",  "?",
                                                              ":",   "(",   ")",  ",",  ".",  "[",  "]"};
    for (const std::string_view symbol : symbols) {
        if (rest.starts_with(symbol)) {
            return {Token::Kind::Symbol, symbol};
        }
    }
    const char c = rest.front();
    if (c == '=' || c == '&' || c == '|') {
        return invalidToken(rest, fmt::format("\"{0}\" is not an operator; did you mean \"{0}{0}\"?", c));
    }
    return invalidToken(rest, fmt::format("\"{}\" has no meaning here", c));
}

Token scanToken(std::string_view rest) {
    if (rest.empty()) {
        return {};
    }
    if (isDigit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && isDigit(rest[1]))) {
        return scanNumber(rest);
    }
    if (rest[0] == '\'' || rest[0] == '"') {
        return scanText(rest);
    }
    if (isNameCharacter(rest[0])) {
        return {Token::Kind::Name, {rest.begin(), std::ranges::find_if_not(rest, isNameCharacter)}};
    }
    return scanSymbol(rest);
}

} // namespace

Token Tokenizer::take() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    Token scanned = scanToken(rest_);
    rest_.remove_prefix(scanned.spelling.size());
    return std::exchange(next_, std::move(scanned));
}

bool Tokenizer::accept(std::string_view symbol) {
    if (next_.kind != Token::Kind::Symbol || next_.spelling != symbol) {
        return false;
    }
    take();
    return true;
}

} // namespace sinew::chart
