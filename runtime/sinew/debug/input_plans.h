#pragma once

#include <sinew/character.h>
#include <sinew/layers/motion.h>

#include <random>

namespace sinew::debug {

/// Seeded numbers that are the same with every standard library.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    double between(double least, double most) {
        return std::lerp(least, most, static_cast<double>(engine_()) / std::mt19937::max());
    }
    std::size_t below(std::size_t count) { return engine_() % count; }

private:
    std::mt19937 engine_;
};

/// Values to set, and then an event to send.
struct InputPlan {
    std::vector<ParameterValue> values;
    std::string event; ///< Empty for none.
    std::vector<EventField> fields;
};

/// Makes up inputs that suit a project, from the numbers and texts in its guards and blend trees.
class InputPlanner {
public:
    /// It must outlive this and its plans.
    explicit InputPlanner(const DefinitionData& definition);

    InputPlan anything(Dice& dice) const;
    /// With values that pass its guard, if any are found.
    InputPlan forTransition(const Character& character, std::uint32_t transition, Dice& dice) const;
    /// Whether a jump of it would show in the pose.
    bool movesThePose(ParameterHandle parameter) const { return dials_[parameter.index].movesThePose; }

private:
    struct Dial {
        std::vector<Value> landmarks;
        bool movesThePose = false;
    };

    void noteTree(const layers::Motion& motion);
    Value valueFor(std::uint32_t parameter, Dice& dice) const;

    const DefinitionData& definition_;
    std::vector<Dial> dials_;
    std::vector<std::string> events_;
};

} // namespace sinew::debug
