#include <sinew/debug/explore.h>

#include <sinew/character/character_state.h>
#include <sinew/chart/witness.h>
#include <sinew/debug/input_plans.h>

#include <numbers>

namespace sinew::debug {
namespace {

class Explorer {
public:
    Explorer(const DefinitionPtr& definition, double seconds, std::uint32_t seed)
        : chart_(definition->data().chart), planner_(definition->data()), dice_(seed), fresh_(definition),
          character_(fresh_), lastTick_(std::llround(seconds * rate)), hasFired_(chart_.transitions.size()),
          tries_(chart_.transitions.size()) {
        character_.keepHistory(std::numeric_limits<double>::infinity());
    }

    std::shared_ptr<History> run(const std::stop_token& stop) {
        constexpr std::int64_t patience = 30 * static_cast<std::int64_t>(rate);
        const chart::Witness witness([this](const chart::Step& step) {
            for (const chart::Selected& each : step.taken) {
                lastNews_ = hasFired_[each.transition] ? lastNews_ : tick_;
                hasFired_[each.transition] = true;
                lastFired_ = each.transition == goal_ ? tick_ : lastFired_;
            }
        });
        while (tick_ < lastTick_ && !stop.stop_requested()) {
            const bool hasEnded = !chart_.states.empty() && CharacterState(character_).machine().isFinished();
            if (hasEnded || (tick_ - lastNews_ > patience && std::ranges::count(hasFired_, false) > 0)) {
                character_ = fresh_;
                lastNews_ = tick_;
            }
            goal_ = dice_.below(4) > 0 ? chooseGoal() : chart::none;
            carryOut(goal_ != chart::none ? planner_.forTransition(character_, goal_, dice_)
                                          : planner_.anything(dice_));
        }
        return CharacterState::historyOf(character_);
    }

private:
    static constexpr double rate = 60.0;
    static constexpr double far = 1e6;

    /// For each state, how much it takes to fire something new from it. One that has been tried often counts as far.
    std::vector<double> costsOfStates() const {
        std::vector<double> costs(chart_.states.size(), far);
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            for (std::uint32_t index = 0; index < chart_.transitions.size(); ++index) {
                double& own = costs[chart_.transitions[index].source];
                const double cost = costOf(index, costs);
                hasChanged = hasChanged || cost < own;
                own = std::min(own, cost);
            }
        }
        return costs;
    }

    double costOf(std::uint32_t transition, const std::vector<double>& costs) const {
        const chart::Transition& own = chart_.transitions[transition];
        double cost = hasFired_[transition] ? far : 2.0 * tries_[transition];
        for (const std::uint32_t target : own.targets) {
            const auto first = costs.begin() + target;
            double beyond = *std::min_element(first, first + (chart_.states[target].end - target));
            for (std::uint32_t above = target; !chart_.isWithin(own.source, above);
                 above = chart_.states[above].parent) {
                beyond = std::min(beyond, costs[above]);
            }
            cost = std::min(cost, 1.0 + tries_[transition] + beyond);
        }
        return cost;
    }

    std::uint32_t chooseGoal() {
        const std::vector<double> costs = costsOfStates();
        std::pair best(far, chart::none);
        for (std::uint32_t index = 0; index < chart_.transitions.size(); ++index) {
            if (character_.isActive({chart_.transitions[index].source})) {
                best = std::min(best, {costOf(index, costs) + dice_.between(0.0, 1.0), index});
            }
        }
        return best.second;
    }

    void carryOut(const InputPlan& plan) {
        constexpr double longestWait = 8.0;
        const std::int64_t begun = tick_;
        steer();
        ease(plan.values);
        if (!plan.event.empty()) {
            character_.send(plan.event, plan.fields);
        }
        wait(dice_.between(0.4, 1.2));
        if (goal_ == chart::none) {
            return;
        }
        // A delay, or a clip's end, takes its time.
        const chart::Transition& goal = chart_.transitions[goal_];
        const bool waits = plan.event.empty() && goal.trigger != chart::Trigger::Always;
        for (double waited = 0.0;
             waits && lastFired_ < begun && character_.isActive({goal.source}) && waited < longestWait;
             waited += 0.25) {
            wait(0.25);
        }
        tries_[goal_] = lastFired_ >= begun ? 0 : tries_[goal_] + 1;
    }

    /// A game moves such numbers smoothly, and a jump would be a pop of the explorer's own making.
    void ease(std::vector<ParameterValue> values) {
        const std::vector<ParameterValue> wanted = values;
        const auto isEased = [&](const ParameterValue& each) {
            return each.value.type() == ValueType::Number && planner_.movesThePose(each.parameter);
        };
        for (int left = std::ranges::any_of(wanted, isEased) ? 45 : 1; left > 0; --left) {
            for (std::size_t index = 0; index < wanted.size(); ++index) {
                const Value now = character_.get(wanted[index].parameter);
                values[index].value = left == 1 ? wanted[index].value
                                      : isEased(wanted[index])
                                          ? Value(std::lerp(now.number(), wanted[index].value.number(), 1.0 / left))
                                          : now;
            }
            character_.set(values);
            wait(left > 1 ? 1.0 / rate : 0.0);
        }
    }

    void steer() {
        if (const std::size_t gaits = character_.definition()->gaitCount(); gaits > 0 && dice_.below(2) == 0) {
            const double heading = dice_.between(0.0, 2.0 * std::numbers::pi);
            const double push = dice_.below(4) == 0 ? 0.0 : 1.0;
            character_.move(push * glm::dvec3(std::sin(heading), 0.0, std::cos(heading)),
                            {static_cast<std::uint32_t>(dice_.below(gaits))});
        }
    }

    void wait(double seconds) {
        for (const std::int64_t end = std::min<std::int64_t>(tick_ + std::llround(seconds * rate), lastTick_);
             tick_ < end; ++tick_) {
            character_.tick(1.0 / rate);
        }
    }

    const chart::Chart& chart_;
    InputPlanner planner_;
    Dice dice_;
    Character fresh_;
    Character character_;
    std::int64_t lastTick_;
    std::int64_t tick_ = 0;
    std::int64_t lastNews_ = 0;
    std::int64_t lastFired_ = -1; ///< Of a goal.
    std::uint32_t goal_ = chart::none;
    std::vector<bool> hasFired_;
    std::vector<int> tries_; ///< In a row, that have failed.
};

} // namespace

std::shared_ptr<History> explore(const DefinitionPtr& definition, double seconds, std::uint32_t seed,
                                 const std::stop_token& stop) {
    return Explorer(definition, seconds, seed).run(stop);
}

} // namespace sinew::debug
