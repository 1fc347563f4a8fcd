#include <sinew/chart/compile_steps.h>

#include <sinew/chart/state_paths.h>
#include <sinew/core/suggestion.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::chart {
namespace {

using project::StateType;

bool isHistory(const project::State& config) {
    return config.type == StateType::ShallowHistory || config.type == StateType::DeepHistory;
}

StateKind kindOf(const project::State& config) {
    if (!config.states.empty()) {
        return config.type == StateType::Parallel ? StateKind::Parallel : StateKind::Compound;
    }
    if (isHistory(config)) {
        return StateKind::History;
    }
    return config.type == StateType::Final ? StateKind::Final : StateKind::Atomic;
}

class StateCompiler {
public:
    StateCompiler(Chart& chart, Diagnostics& diagnostics) : chart_(chart), diagnostics_(diagnostics) {}

    std::vector<const project::State*> run(const project::State& root) {
        const std::string& name = root.id.empty() ? root.key : root.id;
        add(root, none, name.empty() ? std::string(project::unnamedMachine) : name, 0);
        chart_.program.states.resize(chart_.states.size());
        for (std::uint32_t state = 0; state < chart_.states.size(); ++state) {
            if (chart_.states[state].kind == StateKind::History) {
                linkHistory(state);
            } else if (chart_.states[state].hasChildren()) {
                linkChildren(state);
            } else if (!configs_[state]->initial.empty()) {
                error(state, fmt::format("\"initial\" is \"{}\", but there are no states inside this one; add that "
                                         "state, or remove \"initial\"",
                                         configs_[state]->initial));
            }
        }
        return std::move(configs_);
    }

private:
    void error(std::uint32_t state, std::string message) {
        addError(diagnostics_, chart_.states[state].id, std::move(message));
    }

    void add(const project::State& config, std::uint32_t parent, const std::string& path, std::size_t depth) {
        const std::uint32_t index = chart_.states.size();
        configs_.push_back(&config);
        chart_.states.push_back({.id = config.id.empty() ? path : config.id,
                                 .key = config.key,
                                 .kind = kindOf(config),
                                 .parent = parent,
                                 .deep = config.type == StateType::DeepHistory,
                                 .tags = config.tags,
                                 .description = config.description,
                                 .pointer = config.pointer});
        if (!chart_.program.stateIndex.emplace(chart_.states[index].id, index).second) {
            error(index, fmt::format("two states have this id, and the second is at \"{}\"; change one", path));
        }
        for (const project::State& child : config.states) {
            if (depth == project::maxNesting || chart_.states.size() == project::maxStates) {
                error(index, fmt::format("a machine can have at most {} states, nested at most {} deep",
                                         project::maxStates, project::maxNesting));
                break;
            }
            add(child, index, path + '.' + child.key, depth + 1);
        }
        chart_.states[index].end = chart_.states.size();
    }

    void linkChildren(std::uint32_t state) {
        const project::State& config = *configs_[state];
        if (config.type == StateType::Final || isHistory(config)) {
            error(state, "a final or history state cannot have states inside it; remove them, or its \"type\"");
        } else if (std::ranges::all_of(config.states, isHistory)) {
            error(state, "it has only history states inside it; add a state for them to remember");
        } else if (config.type != StateType::Parallel) {
            linkInitial(state);
        }
    }

    void linkInitial(std::uint32_t state) {
        const project::State& config = *configs_[state];
        if (config.initial.empty()) {
            error(state, fmt::format("it has states inside it but no \"initial\"; add \"initial\": \"{}\", or "
                                     "\"type\": \"parallel\" to run them all",
                                     config.states.front().key));
            return;
        }
        for (const std::uint32_t child : chart_.children(state)) {
            if (chart_.states[child].key == config.initial || '#' + chart_.states[child].id == config.initial) {
                chart_.states[state].initial = child;
                return;
            }
        }
        std::vector<std::string> keys;
        keys.reserve(config.states.size());
        for (const project::State& child : config.states) {
            keys.push_back(child.key);
        }
        const std::string nearest = suggestion(config.initial, keys);
        error(state, fmt::format("\"initial\" is \"{}\", which is not a state directly inside this one{}",
                                 config.initial, nearest.empty() ? "; name one that is" : nearest));
    }

    void linkHistory(std::uint32_t state) {
        const std::uint32_t parent = chart_.states[state].parent;
        if (parent == none) {
            error(state, "the root cannot be a history state; remove its \"type\"");
            return;
        }
        if (std::uint32_t& slot = chart_.program.states[parent].historySlot; slot == none) {
            slot = chart_.program.historySlots++;
        }
        for (const std::string& path : configs_[state]->historyTargets) {
            const Result<std::uint32_t> target = resolvePath(chart_, parent, path);
            if (!target) {
                error(state, "its \"target\" is unknown: " + target.error().message);
            } else if (*target == parent || !chart_.isWithin(*target, parent) ||
                       (chart_.states[*target].kind == StateKind::History && chart_.states[*target].parent == parent)) {
                error(state, fmt::format("its \"target\" must be an ordinary state inside \"{}\", and \"{}\" is not",
                                         chart_.states[parent].id, path));
            } else {
                chart_.states[state].historyTargets.push_back(*target);
            }
        }
        checkTargetsAgree(chart_, chart_.states[state].historyTargets, chart_.states[state].id, diagnostics_);
        const std::uint32_t initial = chart_.states[parent].initial;
        if (initial == state && configs_[state]->historyTargets.empty()) {
            error(state, "it is its parent's \"initial\", so it needs a \"target\" for the first time");
        }
    }

    Chart& chart_;
    Diagnostics& diagnostics_;
    std::vector<const project::State*> configs_;
};

} // namespace

std::vector<const project::State*> compileStates(const project::State& root, Chart& chart, Diagnostics& diagnostics) {
    return StateCompiler(chart, diagnostics).run(root);
}

} // namespace sinew::chart
