#include <sinew/chart/expression_compiler.h>

#include <sinew/chart/state_paths.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::chart {
namespace {

using GuardKind = project::Guard::Kind;

/// Named guards are copied into their users, so a few lines could otherwise grow without bound.
constexpr std::size_t maxExpressionInstructions = 4096;
constexpr std::size_t maxChartInstructions = 1'000'000;

std::string_view nameOf(Type type) {
    constexpr std::array<std::string_view, 4> names{"any value", "true or false", "a number", "text"};
    return names[static_cast<std::size_t>(type)];
}

std::string guardTextAt(const project::Guard& guard, std::size_t depth) {
    if (guard.kind == GuardKind::Expression) {
        return guard.text;
    }
    if (guard.kind == GuardKind::StateIn) {
        return fmt::format("stateIn('{}')", guard.text);
    }
    std::string text = guard.kind == GuardKind::Not ? "!" : "";
    for (std::size_t index = 0; index < guard.operands.size() && depth < project::maxNesting; ++index) {
        const std::string operand = guardTextAt(guard.operands[index], depth + 1);
        const bool isCompound = operand.find_first_of(guard.kind == GuardKind::Not ? " <>=&|?" : "&|?") != operand.npos;
        text += index == 0 ? "" : guard.kind == GuardKind::And ? " && " : " || ";
        text += isCompound ? '(' + operand + ')' : operand;
    }
    return text;
}

} // namespace

Type typeOf(const Value& value) {
    constexpr std::array types{Type::Any, Type::Boolean, Type::Number, Type::Text};
    return types[static_cast<std::size_t>(value.type())];
}

std::string guardText(const project::Guard& guard) {
    return guardTextAt(guard, 0);
}

ExpressionCompiler::ExpressionCompiler(Chart& chart, std::span<const project::NamedGuard> guards)
    : chart_(chart), guards_(guards), used_(guards.size()) {
    for (std::uint32_t index = 0; index < guards.size(); ++index) {
        guardIndex_.emplace(guards[index].name, index);
    }
}

Result<std::uint32_t> ExpressionCompiler::compile(std::string_view text, Type expected) {
    begin();
    return end(parseAll(text), expected);
}

Result<std::uint32_t> ExpressionCompiler::compile(const project::Guard& guard) {
    begin();
    emitGuard(guard);
    return end(Type::Boolean, Type::Boolean);
}

Result<std::uint32_t> ExpressionCompiler::compile(const Value& literal, Type expected) {
    begin();
    if (literal.type() == ValueType::Null && expected != Type::Any) {
        fail(fmt::format("it must be {}, not null", nameOf(expected)));
    }
    return end(emitConstant(literal), expected);
}

void ExpressionCompiler::begin() {
    start_ = chart_.program.code.size();
    fault_.clear();
}

Result<std::uint32_t> ExpressionCompiler::end(Type type, Type expected) {
    require(type, expected, "it");
    emitOp(Op::Return);
    if (failed()) {
        return failure({}, fault_);
    }
    return start_;
}

void ExpressionCompiler::emitGuard(const project::Guard& guard) {
    if (failed() || !descend()) {
        return;
    }
    if (guard.kind == GuardKind::StateIn) {
        emitStateIn(guard.text);
    } else if (guard.kind != GuardKind::Expression) {
        emitJunction(guard);
    } else if (const auto named = guardIndex_.find(guard.text);
               named != guardIndex_.end() && (expanding_.empty() || expanding_.back() != named->second)) {
        emitNamedGuard(named->second);
    } else {
        require(parseAll(guard.text), Type::Boolean, "a guard");
    }
    --depth_;
}

void ExpressionCompiler::emitJunction(const project::Guard& guard) {
    const bool isAnd = guard.kind == GuardKind::And;
    if (guard.operands.empty()) {
        emitConstant(isAnd);
    }
    std::vector<std::uint32_t> jumps;
    for (const project::Guard& operand : guard.operands) {
        if (&operand != guard.operands.data()) {
            jumps.push_back(emitOp(isAnd ? Op::KeepIfFalse : Op::KeepIfTrue));
        }
        emitGuard(operand);
    }
    for (const std::uint32_t jump : jumps) {
        land(jump);
    }
    if (guard.kind == GuardKind::Not) {
        emitOp(Op::Not);
    }
}

void ExpressionCompiler::emitNamedGuard(std::uint32_t index) {
    used_[index] = true;
    if (std::ranges::count(expanding_, index) != 0) {
        fail(fmt::format("the guard \"{}\" is defined by way of itself", guards_[index].name));
        return;
    }
    expanding_.push_back(index);
    emitGuard(guards_[index].guard);
    emitOp(Op::ToBoolean);
    expanding_.pop_back();
}

void ExpressionCompiler::emitStateIn(std::string_view path) {
    const Result<std::uint32_t> state = resolvePath(chart_, 0, path);
    if (state) {
        emitOp(Op::InState, *state);
    } else {
        fail(state.error().message);
    }
}

Type ExpressionCompiler::emitConstant(const Value& value) {
    if (!failed()) {
        emitOp(Op::Constant, chart_.program.constants.size());
        chart_.program.constants.push_back(value);
    }
    return typeOf(value);
}

std::uint32_t ExpressionCompiler::emitOp(Op op, std::uint32_t operand) {
    std::vector<Instruction>& code = chart_.program.code;
    if (code.size() - start_ >= maxExpressionInstructions || code.size() >= maxChartInstructions) {
        fail("it is too long, with the named guards that it uses; work part of it out in the game");
    }
    if (failed()) {
        return none;
    }
    code.push_back({op, operand});
    return code.size() - 1;
}

void ExpressionCompiler::land(std::uint32_t jump) {
    if (jump != none) {
        chart_.program.code[jump].operand = chart_.program.code.size();
    }
}

bool ExpressionCompiler::descend() {
    if (depth_ == project::maxNesting) {
        fail(fmt::format("it is nested more than {} deep; simplify it", project::maxNesting));
        return false;
    }
    ++depth_;
    return true;
}

void ExpressionCompiler::require(Type type, Type expected, std::string_view user) {
    if (type != expected && type != Type::Any && expected != Type::Any) {
        const bool needsComparison = expected == Type::Boolean && type == Type::Number;
        fail(fmt::format("{} needs {}, not {}{}", user, nameOf(expected), nameOf(type),
                         needsComparison ? "; compare it, as in \"> 0\"" : ""));
    }
}

Type ExpressionCompiler::unify(Type a, Type b, std::string_view user) {
    if (a == Type::Any || b == Type::Any) {
        return Type::Any;
    }
    return a == b ? a : fail(fmt::format("{} has {} on one side and {} on the other", user, nameOf(a), nameOf(b)));
}

Type ExpressionCompiler::fail(std::string message) {
    if (!failed()) {
        fault_ = expanding_.empty() ? std::move(message)
                                    : fmt::format("in \"guards.{}\", {}", guards_[expanding_.back()].name, message);
    }
    return Type::Any;
}

} // namespace sinew::chart
