#include <sinew/chart/evaluate.h>

#include <cmath>
#include <limits>

namespace sinew::chart {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr Operand nullOperand{notANumber, nullptr, 0, ValueType::Null};

Operand numberOperand(double number) {
    return {number, nullptr, 0, ValueType::Number};
}

Operand booleanOperand(bool boolean) {
    return {boolean ? 1.0 : 0.0, nullptr, 0, ValueType::Boolean};
}

Operand textOperand(std::string_view text) {
    return {notANumber, text.data(), static_cast<std::uint32_t>(text.size()), ValueType::Text};
}

Operand operandOf(const Value& value) {
    if (value.type() == ValueType::Text) {
        return textOperand(value.text());
    }
    return value.type() == ValueType::Null ? nullOperand : Operand{value.number(), nullptr, 0, value.type()};
}

template <class Field>
Operand findField(std::span<const Field> fields, std::string_view name) {
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? nullOperand : operandOf(found->value);
}

bool areEqual(const Operand& a, const Operand& b) {
    if (a.type != b.type) {
        return false;
    }
    if (a.type == ValueType::Text) {
        return std::string_view(a.text, a.length) == std::string_view(b.text, b.length);
    }
    return a.type == ValueType::Null || a.number == b.number;
}

double applyFunction(Op op, double x) {
    switch (op) {
    case Op::Abs:
        return std::abs(x);
    case Op::Sign:
        return x > 0.0 || x < 0.0 ? std::copysign(1.0, x) : x;
    case Op::Floor:
        return std::floor(x);
    case Op::Ceil:
        return std::ceil(x);
    case Op::Round:
        return x - std::floor(x) < 0.5 ? std::floor(x) : std::ceil(x);
    case Op::Sqrt:
        return std::sqrt(x);
    default:
        return -x;
    }
}

Operand applyOperator(Op op, const Operand& left, const Operand& right) {
    const double a = left.number;
    const double b = right.number;
    switch (op) {
    case Op::Equal:
    case Op::NotEqual:
        return booleanOperand(areEqual(left, right) == (op == Op::Equal));
    case Op::Less:
        return booleanOperand(a < b);
    case Op::LessOrEqual:
        return booleanOperand(a <= b);
    case Op::Greater:
        return booleanOperand(a > b);
    case Op::GreaterOrEqual:
        return booleanOperand(a >= b);
    case Op::Add:
        return numberOperand(a + b);
    case Op::Subtract:
        return numberOperand(a - b);
    case Op::Multiply:
        return numberOperand(a * b);
    case Op::Divide:
        return numberOperand(a / b);
    case Op::Remainder:
        return numberOperand(std::fmod(a, b));
    case Op::Min:
        return numberOperand(std::isnan(b) ? b : std::min(a, b));
    default:
        return numberOperand(std::isnan(b) ? b : std::max(a, b));
    }
}

bool keeps(Op op, const Operand& operand) {
    return op == Op::KeepIfKnown ? operand.type != ValueType::Null : operand.isTrue() == (op == Op::KeepIfTrue);
}

} // namespace

Occurrence occurrenceOf(const Program& program, std::uint32_t message) {
    const Message& sent = program.messages[message];
    return {sent.signal, program.signalNames[sent.signal], {}, sent.fields};
}

Value Operand::toValue() const {
    switch (type) {
    case ValueType::Boolean:
        return isTrue();
    case ValueType::Number:
        return number + 0.0; // Turns -0 into 0, which would differ as bytes.
    case ValueType::Text:
        return std::string_view(text, length);
    case ValueType::Null:
        break;
    }
    return {};
}

Operand evaluate(const Program& program, std::uint32_t expression, Memory memory, const Occurrence& event) {
    // Each level of nesting holds at most one operand while the next is worked out.
    std::array<Operand, project::maxNesting + 2> stack;
    Operand* top = stack.data();
    *top = nullOperand;
    for (std::uint32_t next = expression;;) {
        const auto [op, operand] = program.code[next++];
        switch (op) {
        case Op::Return:
            return *top;
        case Op::Constant:
            *++top = operandOf(program.constants[operand]);
            break;
        case Op::Parameter:
            *++top = operandOf(memory.parameter(operand));
            break;
        case Op::EventField:
            *++top = event.sentFields.empty() ? findField(event.raisedFields, program.fieldNames[operand])
                                              : findField(event.sentFields, program.fieldNames[operand]);
            break;
        case Op::EventType:
            *++top = textOperand(event.name);
            break;
        case Op::InState:
            *++top = booleanOperand(memory.active().contains(operand));
            break;
        case Op::Reading:
            *++top =
                numberOperand(memory.measure(operand / readingNames.size()).readings[operand % readingNames.size()]);
            break;
        case Op::Jump:
            next = operand;
            break;
        case Op::JumpUnless:
            next = (top--)->isTrue() ? next : operand;
            break;
        case Op::KeepIfFalse:
        case Op::KeepIfTrue:
        case Op::KeepIfKnown:
            if (keeps(op, *top)) {
                next = operand;
            } else {
                --top;
            }
            break;
        case Op::Not:
        case Op::ToBoolean:
            *top = booleanOperand(top->isTrue() == (op == Op::ToBoolean));
            break;
        case Op::Negate:
        case Op::Abs:
        case Op::Sign:
        case Op::Floor:
        case Op::Ceil:
        case Op::Round:
        case Op::Sqrt:
            *top = numberOperand(applyFunction(op, top->number));
            break;
        default:
            --top;
            *top = applyOperator(op, top[0], top[1]);
        }
    }
}

} // namespace sinew::chart
