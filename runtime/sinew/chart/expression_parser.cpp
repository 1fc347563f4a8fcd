#include <sinew/chart/expression_compiler.h>

#include <sinew/core/suggestion.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::chart {
namespace {

struct Infix {
    std::string_view symbol;
    int precedence;
    Op op;
    Type operands;
    Type result;
};

constexpr int prefixPrecedence = 8;

constexpr std::array infixOperators{
    Infix{"??", 1, Op::KeepIfKnown, Type::Any, Type::Any},
    Infix{"||", 2, Op::KeepIfTrue, Type::Boolean, Type::Boolean},
    Infix{"&&", 3, Op::KeepIfFalse, Type::Boolean, Type::Boolean},
    Infix{"==", 4, Op::Equal, Type::Any, Type::Boolean},
    Infix{"===", 4, Op::Equal, Type::Any, Type::Boolean},
    Infix{"!=", 4, Op::NotEqual, Type::Any, Type::Boolean},
    Infix{"!==", 4, Op::NotEqual, Type::Any, Type::Boolean},
    Infix{"<", 5, Op::Less, Type::Number, Type::Boolean},
    Infix{"<=", 5, Op::LessOrEqual, Type::Number, Type::Boolean},
    Infix{">", 5, Op::Greater, Type::Number, Type::Boolean},
    Infix{">=", 5, Op::GreaterOrEqual, Type::Number, Type::Boolean},
    Infix{"+", 6, Op::Add, Type::Number, Type::Number},
    Infix{"-", 6, Op::Subtract, Type::Number, Type::Number},
    Infix{"*", 7, Op::Multiply, Type::Number, Type::Number},
    Infix{"/", 7, Op::Divide, Type::Number, Type::Number},
    Infix{"%", 7, Op::Remainder, Type::Number, Type::Number},
};

/// With one argument, `op` is applied to it. With more, `op` joins the first two and `laterOp` each further one.
struct Function {
    std::string_view name;
    std::size_t leastArguments;
    std::size_t mostArguments;
    Op op;
    Op laterOp = op;
};

constexpr std::array functions{
    Function{"abs", 1, 1, Op::Abs},    Function{"sign", 1, 1, Op::Sign},   Function{"floor", 1, 1, Op::Floor},
    Function{"ceil", 1, 1, Op::Ceil},  Function{"round", 1, 1, Op::Round}, Function{"sqrt", 1, 1, Op::Sqrt},
    Function{"min", 2, none, Op::Min}, Function{"max", 2, none, Op::Max},  Function{"clamp", 3, 3, Op::Max, Op::Min},
};

std::string inQuotes(std::string_view text) {
    return fmt::format("\"{}\"", text);
}

} // namespace

Type ExpressionCompiler::parseAll(std::string_view text) {
    Tokenizer tokens(text);
    const Type type = parse(tokens);
    return tokens.peek().kind == Token::Kind::End ? type : unexpected(tokens.peek(), "an operator");
}

Type ExpressionCompiler::parse(Tokenizer& tokens, int leastPrecedence) {
    if (failed() || !descend()) {
        return Type::Any;
    }
    Type type = parseInfix(tokens, parseOperand(tokens), leastPrecedence);
    if (leastPrecedence == 0 && tokens.accept("?")) {
        type = parseConditional(tokens, type);
    }
    --depth_;
    return type;
}

Type ExpressionCompiler::parseInfix(Tokenizer& tokens, Type left, int leastPrecedence) {
    while (!failed()) {
        const auto* infix = std::ranges::find(infixOperators, tokens.peek().spelling, &Infix::symbol);
        if (infix == infixOperators.end() || infix->precedence < leastPrecedence) {
            break;
        }
        tokens.take();
        const bool isLazy = infix->op == Op::KeepIfKnown || infix->operands == Type::Boolean;
        const std::uint32_t jump = isLazy ? emitOp(infix->op) : none;
        const Type right = parse(tokens, infix->precedence + 1);
        const std::string user = inQuotes(infix->symbol);
        require(left, infix->operands, user);
        require(right, infix->operands, user);
        const Type both = unify(left, right, user);
        land(jump);
        if (!isLazy) {
            emitOp(infix->op);
        } else if (infix->result == Type::Boolean && both == Type::Any) {
            emitOp(Op::ToBoolean);
        }
        left = infix->result == Type::Any ? both : infix->result;
    }
    return left;
}

Type ExpressionCompiler::parseConditional(Tokenizer& tokens, Type condition) {
    require(condition, Type::Boolean, "\"?\"");
    const std::uint32_t toSecond = emitOp(Op::JumpUnless);
    const Type first = parse(tokens);
    expect(tokens, ":");
    const std::uint32_t toEnd = emitOp(Op::Jump);
    land(toSecond);
    const Type second = parse(tokens);
    land(toEnd);
    return unify(first, second, "\":\"");
}

Type ExpressionCompiler::parseOperand(Tokenizer& tokens) {
    const Token token = tokens.take();
    if (token.kind == Token::Kind::Number) {
        return emitConstant(token.number);
    }
    if (token.kind == Token::Kind::Text) {
        return token.text.size() <= Value::maxTextBytes
                   ? emitConstant(std::string_view(token.text))
                   : fail(fmt::format("text can have at most {} bytes; shorten it", Value::maxTextBytes));
    }
    if (token.kind == Token::Kind::Name) {
        return parseName(tokens, token.spelling);
    }
    if (token.spelling == "(") {
        const Type type = parse(tokens);
        expect(tokens, ")");
        return type;
    }
    if (token.spelling != "!" && token.spelling != "-") {
        return unexpected(token, "a value");
    }
    const Type type = token.spelling == "!" ? Type::Boolean : Type::Number;
    require(parse(tokens, prefixPrecedence), type, inQuotes(token.spelling));
    emitOp(type == Type::Boolean ? Op::Not : Op::Negate);
    return type;
}

Type ExpressionCompiler::parseName(Tokenizer& tokens, std::string_view name) {
    if (name == "true" || name == "false") {
        return emitConstant(name == "true");
    }
    if (name == "null") {
        return emitConstant({});
    }
    if (tokens.accept("(")) {
        return parseCall(tokens, name);
    }
    const std::optional<std::string> member = parseMember(tokens);
    if (!member) {
        return emitParameter(name, true);
    }
    if (name == "context") {
        return emitParameter(*member, false);
    }
    if (name == "Math") {
        expect(tokens, "(");
        return parseCall(tokens, *member);
    }
    if (name != "event") {
        return fail(fmt::format("\"{}\" has no fields: only \"context\" and \"event\" do", name));
    }
    if (*member == "type") {
        emitOp(Op::EventType);
        return Type::Text;
    }
    emitOp(Op::EventField, chart_.program.fieldNames.size());
    chart_.program.fieldNames.push_back(*member);
    return Type::Any;
}

std::optional<std::string> ExpressionCompiler::parseMember(Tokenizer& tokens) {
    const bool isBracketed = tokens.accept("[");
    if (!isBracketed && !tokens.accept(".")) {
        return std::nullopt;
    }
    const Token token = tokens.take();
    if (token.kind != (isBracketed ? Token::Kind::Text : Token::Kind::Name)) {
        unexpected(token, isBracketed ? "a name in quotes" : "a name");
    }
    if (isBracketed) {
        expect(tokens, "]");
    }
    return isBracketed ? token.text : std::string(token.spelling);
}

Type ExpressionCompiler::parseCall(Tokenizer& tokens, std::string_view name) {
    if (name == "stateIn") {
        const Token path = tokens.take();
        if (path.kind != Token::Kind::Text) {
            return unexpected(path, "a state's path in quotes");
        }
        emitStateIn(path.text);
        expect(tokens, ")");
        return Type::Boolean;
    }
    if (const auto* reading = std::ranges::find(readingNames, name); reading != readingNames.end()) {
        return parseReading(tokens, reading - readingNames.begin());
    }
    const auto* function = std::ranges::find(functions, name, &Function::name);
    if (function == functions.end()) {
        std::vector<std::string> names{"stateIn"};
        names.insert(names.end(), readingNames.begin(), readingNames.end());
        for (const Function& each : functions) {
            names.emplace_back(each.name);
        }
        return fail(fmt::format("there is no function \"{}\"{}", name, suggestion(name, names)));
    }
    std::size_t count = 0;
    do {
        require(parse(tokens), Type::Number, inQuotes(name));
        if (++count > 1 || function->mostArguments == 1) {
            emitOp(count <= 2 ? function->op : function->laterOp);
        }
    } while (!failed() && tokens.accept(","));
    expect(tokens, ")");
    if (count < function->leastArguments || count > function->mostArguments) {
        fail(fmt::format("\"{}\" takes {}{}, not {}", name, function->leastArguments,
                         function->mostArguments == none ? " or more arguments"
                         : function->mostArguments == 1  ? " argument"
                                                         : " arguments",
                         count));
    }
    return Type::Number;
}

Type ExpressionCompiler::parseReading(Tokenizer& tokens, std::size_t reading) {
    const Token name = tokens.take();
    if (name.kind != Token::Kind::Text) {
        return unexpected(name, "a layer's name in quotes");
    }
    const std::size_t subject = std::ranges::find(chart_.subjects, name.text) - chart_.subjects.begin();
    if (subject == chart_.subjects.size()) {
        return fail(fmt::format("there is no layer \"{}\"{}", name.text, suggestion(name.text, chart_.subjects)));
    }
    emitOp(Op::Reading, subject * readingNames.size() + reading);
    chart_.program.hasReadings = true;
    expect(tokens, ")");
    return Type::Number;
}

Type ExpressionCompiler::emitParameter(std::string_view name, bool orGuard) {
    if (const std::uint32_t parameter = chart_.findParameter(name); parameter != none) {
        emitOp(Op::Parameter, parameter);
        return typeOf(chart_.parameters[parameter].initial);
    }
    if (const auto named = guardIndex_.find(name); orGuard && named != guardIndex_.end()) {
        emitNamedGuard(named->second);
        return Type::Boolean;
    }
    const std::string nearest = suggestParameter(chart_, name, orGuard ? guards_ : guards_.first(0));
    return fail(
        fmt::format("there is no parameter {}\"{}\"{}", orGuard && !guards_.empty() ? "or guard " : "", name, nearest));
}

void ExpressionCompiler::expect(Tokenizer& tokens, std::string_view symbol) {
    if (!tokens.accept(symbol)) {
        unexpected(tokens.peek(), inQuotes(symbol));
    }
}

Type ExpressionCompiler::unexpected(const Token& token, std::string_view wanted) {
    if (token.kind == Token::Kind::Invalid) {
        return fail(token.text);
    }
    return fail(token.kind == Token::Kind::End ? fmt::format("{} is missing at the end", wanted)
                                               : fmt::format("{} is missing before \"{}\"", wanted, token.spelling));
}

std::string suggestParameter(const Chart& chart, std::string_view name, std::span<const project::NamedGuard> guards) {
    std::vector<std::string> names;
    names.reserve(chart.parameters.size() + guards.size());
    for (const Parameter& parameter : chart.parameters) {
        names.push_back(parameter.name);
    }
    for (const project::NamedGuard& guard : guards) {
        names.push_back(guard.name);
    }
    const std::string nearest = suggestion(name, names);
    return nearest.empty() ? "; add it to the machine's \"context\"" : nearest;
}

} // namespace sinew::chart
