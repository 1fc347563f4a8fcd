#include <sinew/io/edits/names.h>

#include <sinew/chart/tokenizer.h>

#include <algorithm>
#include <optional>

namespace sinew::io::edits {
namespace {

using chart::Token;

bool isLiteral(std::string_view name) {
    return name == "true" || name == "false" || name == "null";
}

/// Goes on past a stray character, so that the names in an expression that does not parse follow too.
std::vector<Token> tokensOf(std::string_view text) {
    std::vector<Token> tokens;
    for (chart::Tokenizer rest(text); rest.peek().kind != Token::Kind::End;) {
        const Token& token = tokens.emplace_back(rest.take());
        if (token.kind == Token::Kind::Invalid && token.spelling.front() != '\'' && token.spelling.front() != '"') {
            rest = chart::Tokenizer(token.spelling.substr(1));
        }
    }
    return tokens;
}

/// A token among its neighbours.
struct TokenAt {
    std::span<const Token> tokens;
    std::size_t index;

    bool is(int offset, std::initializer_list<std::string_view> spellings) const {
        const std::size_t at = index + offset;
        return at < tokens.size() && std::ranges::count(spellings, tokens[at].spelling) != 0;
    }

    bool isComparedWithEvent(std::string_view field) const {
        const auto isField = [&](int at) { return is(at, {"event"}) && is(at + 1, {"."}) && is(at + 2, {field}); };
        const auto isEquality = [&](int at) { return is(at, {"==", "===", "!=", "!=="}); };
        return (isEquality(-1) && isField(-4)) || (isEquality(1) && isField(2));
    }

    std::optional<NameKind> kindOfText() const {
        if (is(-1, {"["}) && is(-2, {"context"})) {
            return NameKind::Parameter;
        }
        if (is(-1, {"("}) && is(-2, {"stateIn"})) {
            return NameKind::StatePath;
        }
        if ((is(-1, {"("}) && is(-2, {"time", "progress", "remaining", "cycles"})) || isComparedWithEvent("layer")) {
            return NameKind::Layer;
        }
        return isComparedWithEvent("type") ? std::optional(NameKind::Event) : std::nullopt;
    }

    std::optional<NameKind> kindOfName(const Scope& scope) const {
        if (is(-1, {"."})) {
            return is(-2, {"context"}) ? std::optional(NameKind::Parameter) : std::nullopt;
        }
        const std::string name(tokens[index].spelling);
        if (is(1, {"(", ".", "["}) || isLiteral(name)) {
            return std::nullopt;
        }
        return scope.guards.contains(name) && !scope.parameters.contains(name) ? NameKind::Guard : NameKind::Parameter;
    }
};

} // namespace

void NameVisitor::inExpression(std::string& text) const {
    const std::vector<Token> tokens = tokensOf(text);
    std::string result;
    std::size_t copiedTo = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const bool isText = token.kind == Token::Kind::Text;
        if (!isText && token.kind != Token::Kind::Name) {
            continue;
        }
        const TokenAt at{tokens, index};
        const std::string old = isText ? token.text : std::string(token.spelling);
        std::string name = old;
        if (const std::optional<NameKind> kind = isText ? at.kindOfText() : at.kindOfName(scope)) {
            visit(*kind, name);
        }
        if (name != old) {
            const std::size_t start = token.spelling.data() - text.data();
            result.append(text, copiedTo, start - copiedTo);
            result += isText ? quotedText(name, token.spelling.front()) : name;
            copiedTo = start + token.spelling.size();
        }
    }
    text = result + text.substr(copiedTo);
}

bool isIdentifier(std::string_view name) {
    const Token token = chart::Tokenizer(name).take();
    return token.kind == Token::Kind::Name && token.spelling == name && !isLiteral(name);
}

bool isBareName(std::string_view text) {
    const std::vector<Token> tokens = tokensOf(text);
    if (tokens.size() == 1) {
        return isIdentifier(text);
    }
    return !tokens.empty() && text.find_first_of("<>=!&|([*/+%") == text.npos && !text.starts_with("context.") &&
           !text.starts_with("event.") && text.find(" - ") == text.npos && text.find(" ? ") == text.npos;
}

std::string quotedText(std::string_view text, char quote) {
    std::string quoted{quote};
    for (const char c : text) {
        quoted += c == quote || c == '\\' ? std::string{'\\', c} : std::string{c};
    }
    return quoted + quote;
}

} // namespace sinew::io::edits
