#include <editor/document/problem_transition.h>

#include <sinew/chart/compile_steps.h>

namespace sinew::editor {

int transitionNamedIn(const chart::Chart& chart, const Problem& problem) {
    const std::uint32_t state = chart.findState(problem.stateId.toStdString());
    const auto mentions = [&](const std::string& text) {
        return problem.diagnostic.message.find(text) != std::string::npos;
    };
    int best = -1;
    int bestScore = 0;
    for (int index = 0; index < std::ssize(chart.transitions); ++index) {
        const chart::Transition& transition = chart.transitions[index];
        if (transition.source != state || !mentions(chart::nameForMessage(transition))) {
            continue;
        }
        const bool isSingledOut = (!transition.guardText.empty() && mentions('"' + transition.guardText + '"')) ||
                                  (transition.targets.empty() && mentions("the target of"));
        // Of equals the last, since a shadowed transition comes after the one that shadows it.
        if (const int score = isSingledOut ? 2 : 1; score >= bestScore) {
            best = index;
            bestScore = score;
        }
    }
    return best;
}

} // namespace sinew::editor
