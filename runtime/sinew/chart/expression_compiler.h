#pragma once

#include <sinew/chart/chart.h>
#include <sinew/chart/tokenizer.h>
#include <sinew/core/result.h>

namespace sinew::chart {

/// Any is a type that is known only when it runs: an event's field, or a parameter that starts as null.
enum class Type : std::uint8_t { Any, Boolean, Number, Text };

Type typeOf(const Value& value);

/// Parses and checks expressions, and adds their code to a chart that already has its states and parameters.
///
/// Each call gives an expression's index, or its first fault as a message.
class ExpressionCompiler {
public:
    ExpressionCompiler(Chart& chart, std::span<const project::NamedGuard> guards);

    Result<std::uint32_t> compile(std::string_view text, Type expected);
    Result<std::uint32_t> compile(const project::Guard& guard);
    Result<std::uint32_t> compile(const Value& literal, Type expected);

    /// True once a guard has referred to that entry of the `guards` map.
    bool isUsed(std::size_t namedGuard) const { return used_[namedGuard]; }

private:
    void begin();
    Result<std::uint32_t> end(Type type, Type expected);

    // In expression_compiler.cpp: guards as trees, and emitting.
    void emitGuard(const project::Guard& guard);
    void emitJunction(const project::Guard& guard);
    void emitNamedGuard(std::uint32_t index);
    void emitStateIn(std::string_view path);
    Type emitConstant(const Value& value);
    /// Returns the instruction's index, for land().
    std::uint32_t emitOp(Op op, std::uint32_t operand = 0);
    /// Makes a jump lead to the next instruction.
    void land(std::uint32_t jump);
    /// False, with a fault, if the nesting is too deep. Otherwise the caller must decrement depth_.
    bool descend();
    void require(Type type, Type expected, std::string_view user);
    Type unify(Type a, Type b, std::string_view user);
    Type fail(std::string message);
    bool failed() const { return !fault_.empty(); }

    // In expression_parser.cpp: the grammar.
    Type parseAll(std::string_view text);
    Type parse(Tokenizer& tokens, int leastPrecedence = 0);
    Type parseInfix(Tokenizer& tokens, Type left, int leastPrecedence);
    Type parseConditional(Tokenizer& tokens, Type condition);
    Type parseOperand(Tokenizer& tokens);
    Type parseName(Tokenizer& tokens, std::string_view name);
    Type parseCall(Tokenizer& tokens, std::string_view name);
    Type parseReading(Tokenizer& tokens, std::size_t reading);
    std::optional<std::string> parseMember(Tokenizer& tokens);
    Type emitParameter(std::string_view name, bool orGuard);
    void expect(Tokenizer& tokens, std::string_view symbol);
    Type unexpected(const Token& token, std::string_view wanted);

    Chart& chart_;
    std::span<const project::NamedGuard> guards_;
    NameIndex guardIndex_;
    std::vector<bool> used_;
    std::vector<std::uint32_t> expanding_; ///< The named guards that are being compiled, outermost first.
    std::uint32_t start_ = 0;
    std::size_t depth_ = 0;
    std::string fault_;
};

/// The end of a message about an unknown parameter: the nearest name, or what to do.
std::string suggestParameter(const Chart& chart, std::string_view name,
                             std::span<const project::NamedGuard> guards = {});

/// A guard on one line, in the syntax of expressions.
std::string guardText(const project::Guard& guard);

} // namespace sinew::chart
