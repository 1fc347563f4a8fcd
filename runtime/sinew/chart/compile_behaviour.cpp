#include <sinew/chart/compile_steps.h>

#include <sinew/chart/expression_compiler.h>
#include <sinew/chart/state_paths.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::chart {
namespace {

/// Finding the nearest name for each of thousands of errors would take minutes.
constexpr std::size_t maxReportedErrors = 500;

std::uint32_t intern(const std::string& name, NameIndex& index, std::vector<std::string>& names) {
    const auto [entry, isNew] = index.emplace(name, names.size());
    if (isNew) {
        names.push_back(name);
    }
    return entry->second;
}

/// Such as `rifle` or `long-sword 2`: text that someone has written without the quotes that an expression needs.
bool looksLikeBareText(std::string_view text) {
    return text.find_first_of("'\"?:().[") == std::string_view::npos && text.size() <= Value::maxTextBytes;
}

class BehaviourCompiler {
public:
    BehaviourCompiler(const project::Machine& machine, Chart& chart, Diagnostics& diagnostics)
        : machine_(machine), chart_(chart), program_(chart.program), diagnostics_(diagnostics),
          expressions_(chart, machine.guards) {}

    void run(std::span<const project::State* const> configs) {
        for (const project::State* config : configs) {
            for (const project::Transition& transition : config->transitions) {
                if (transition.trigger == Trigger::Event && !isWildcard(transition.event)) {
                    signal(transition.event);
                }
            }
        }
        chart_.events = program_.signalNames;
        for (state_ = 0; state_ < configs.size() && !hasGivenUp(); ++state_) {
            compileState(*configs[state_]);
        }
        checkUnusedGuards();
        if (hasGivenUp()) {
            addError(diagnostics_, chart_.states[0].id,
                     "there are too many errors to list; mend these, and look again");
        }
    }

private:
    bool hasGivenUp() const { return errorCount_ >= maxReportedErrors; }

    void error(std::string message) {
        ++errorCount_;
        addError(diagnostics_, chart_.states[state_].id, std::move(message));
    }

    std::uint32_t orError(const Result<std::uint32_t>& result, const std::string& subject) {
        if (!result) {
            error(subject + ": " + result.error().message);
        }
        return result.value_or(none);
    }

    std::uint32_t signal(const std::string& name) { return intern(name, program_.signalIndex, program_.signalNames); }

    std::uint32_t message(const std::string& name, std::vector<project::NamedValue> fields = {}) {
        program_.messages.push_back({signal(name), std::move(fields)});
        return program_.messages.size() - 1;
    }

    std::string doneEvent() const { return "xstate.done.state." + chart_.states[state_].id; }

    void compileState(const project::State& config) {
        StateProgram& program = program_.states[state_];
        program.entry = compileActions(config.entry);
        program.initialEffects = compileActions(config.initialActions);
        program.exit = compileActions(config.exit);
        program.timers.first = program_.timers.size();
        if (chart_.states[state_].hasChildren()) {
            program.doneMessage = message(doneEvent());
        }

        std::vector<Handler> handlers;
        std::vector<Handler> always;
        for (const project::Transition& each : config.transitions) {
            if (!hasGivenUp()) {
                (each.trigger == Trigger::Always ? always : handlers).push_back({signalOf(each), addTransition(each)});
            }
        }
        // An exact name comes before a wildcard, and a longer wildcard before a shorter; else document order holds.
        std::ranges::sort(handlers, std::greater(), [&](const Handler& handler) {
            const std::size_t precision =
                handler.signal != none ? std::string::npos : chart_.transitions[handler.transition].event.size();
            return std::pair(precision, none - handler.transition);
        });
        program.handlers = addHandlers(handlers);
        program.always = addHandlers(always);
        program_.hasAlways |= !always.empty();
    }

    Range addHandlers(const std::vector<Handler>& handlers) {
        const Range range{static_cast<std::uint32_t>(program_.handlers.size()),
                          static_cast<std::uint32_t>(handlers.size())};
        program_.handlers.insert(program_.handlers.end(), handlers.begin(), handlers.end());
        return range;
    }

    std::uint32_t signalOf(const project::Transition& config) {
        if (config.trigger == Trigger::After) {
            return timerSignal(config.event);
        }
        if (config.trigger == Trigger::Done) {
            return signal(doneEvent());
        }
        return config.trigger == Trigger::Always || isWildcard(config.event) ? none : signal(config.event);
    }

    /// The transitions of a guarded list share one timer.
    std::uint32_t timerSignal(const std::string& delay) {
        const std::string name = fmt::format("xstate.after.{}.{}", delay, chart_.states[state_].id);
        Range& timers = program_.states[state_].timers;
        if (std::ranges::count(timers.of(program_.timers), delay, &Timer::delay) == 0) {
            const std::uint32_t expression = orError(expressions_.compile(std::string_view(delay), Type::Number),
                                                     fmt::format("the delay \"{}\", in milliseconds", delay));
            program_.timers.push_back({delay, expression, message(name), state_});
            ++timers.count;
        }
        return signal(name);
    }

    std::uint32_t addTransition(const project::Transition& config) {
        Transition transition{.source = state_,
                              .trigger = config.trigger,
                              .event = config.event,
                              .guardText = config.guard ? guardText(*config.guard) : "",
                              .reenter = config.reenter,
                              .description = config.description,
                              .pointer = config.pointer};
        for (const std::string& path : config.targets) {
            const Result<std::uint32_t> target = resolveTarget(chart_, state_, path);
            if (target) {
                transition.targets.push_back(*target);
            } else {
                orError(target, fmt::format("the target of {}", nameForMessage(transition)));
            }
            if (hasGivenUp()) {
                break;
            }
        }
        checkTargetsAgree(chart_, transition.targets, chart_.states[state_].id, diagnostics_);

        TransitionProgram program;
        if (config.guard) {
            program.guard =
                orError(expressions_.compile(*config.guard),
                        fmt::format("the guard \"{:.200}\" of {}", transition.guardText, nameForMessage(transition)));
        }
        program.effects = compileActions(config.actions);
        program_.transitions.push_back(program);
        chart_.transitions.push_back(std::move(transition));
        return chart_.transitions.size() - 1;
    }

    Range compileActions(std::span<const project::Action> actions) {
        const Range range{static_cast<std::uint32_t>(program_.effects.size()),
                          static_cast<std::uint32_t>(actions.size())};
        for (const project::Action& action : actions) {
            Effect effect{action.kind};
            if (action.kind == project::Action::Kind::Report) {
                effect.index = intern(action.name, actionIndex_, chart_.actions);
            } else if (action.kind == project::Action::Kind::Raise) {
                effect.index = message(action.name, action.fields);
            } else if (!hasGivenUp()) {
                effect.stores = compileAssignments(action.assignments);
            }
            program_.effects.push_back(effect);
        }
        return range;
    }

    Range compileAssignments(std::span<const project::Assignment> assignments) {
        Range range{static_cast<std::uint32_t>(program_.stores.size())};
        if (assignments.size() > maxAssignments) {
            error(fmt::format("one \"assign\" can set at most {} parameters; split it", maxAssignments));
            return range;
        }
        for (const auto& [name, value] : assignments) {
            const std::uint32_t parameter = chart_.findParameter(name);
            if (parameter == none) {
                error(fmt::format("there is no parameter \"{}\" to assign to{}", name, suggestParameter(chart_, name)));
                continue;
            }
            program_.stores.push_back({parameter, orError(compileValue(chart_.parameters[parameter], value),
                                                          fmt::format("the value assigned to \"{}\"", name))});
            ++range.count;
        }
        return range;
    }

    Result<std::uint32_t> compileValue(const Parameter& parameter, const std::variant<std::string, Value>& value) {
        const Type type = typeOf(parameter.initial);
        const std::string* text = std::get_if<std::string>(&value);
        if (text == nullptr) {
            return expressions_.compile(*std::get_if<Value>(&value), type);
        }
        Result<std::uint32_t> expression = expressions_.compile(std::string_view(*text), type);
        if (expression || type != Type::Text || !looksLikeBareText(*text) || chart_.findParameter(*text) != none) {
            return expression;
        }
        addWarning(
            diagnostics_, chart_.states[state_].id,
            fmt::format("the value assigned to \"{0}\" is no expression, so it is taken as text; write \"'{1}'\" "
                        "to say so",
                        parameter.name, *text));
        return expressions_.compile(Value(std::string_view(*text)), type);
    }

    /// The faults of the others are reported at the states that use them.
    void checkUnusedGuards() {
        for (std::size_t index = 0; index < machine_.guards.size() && !hasGivenUp(); ++index) {
            if (expressions_.isUsed(index)) {
                continue;
            }
            const std::string& name = machine_.guards[index].name;
            if (const auto result = expressions_.compile(project::Guard{.text = name}); !result) {
                ++errorCount_;
                addError(diagnostics_, "guards." + name, result.error().message);
            }
        }
    }

    const project::Machine& machine_;
    Chart& chart_;
    Program& program_;
    Diagnostics& diagnostics_;
    ExpressionCompiler expressions_;
    NameIndex actionIndex_;
    std::uint32_t state_ = 0;
    std::size_t errorCount_ = 0;
};

} // namespace

void compileBehaviour(const project::Machine& machine, std::span<const project::State* const> configs, Chart& chart,
                      Diagnostics& diagnostics) {
    BehaviourCompiler(machine, chart, diagnostics).run(configs);
}

} // namespace sinew::chart
