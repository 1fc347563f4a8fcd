#pragma once

#include <sinew/character.h>

#include <random>

namespace sinew::editor {

/// Plays a game's part for the members of a crowd: seeded parameters, events and sticks, from what the project offers.
class CrowdInputs {
public:
    explicit CrowdInputs(const Definition& definition);

    /// Gives one new input of each kind. A stick leads toward `home` if the character is further from it than `range`.
    void vary(Character& character, glm::dvec3 home, double range);
    double between(double least, double most) { return std::uniform_real_distribution(least, most)(random_); }

private:
    struct Dial {
        ParameterHandle parameter;
        bool isSwitch = false;
        std::pair<double, double> span;
    };

    template <class List>
    const auto& anyOf(const List& list) {
        return list[random_() % list.size()];
    }

    std::vector<Dial> dials_;
    std::vector<EventHandle> events_;
    std::minstd_rand random_;
};

} // namespace sinew::editor
