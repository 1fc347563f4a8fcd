#include <editor/graph/graph_tips.h>

#include <QCoreApplication>

namespace sinew::editor::graph {
namespace {

class Tips {
    Q_DECLARE_TR_FUNCTIONS(GraphTips)

public:
    static QStringList ofState(const GraphScene& scene, const ProblemList& problems, std::uint32_t box) {
        const StateContent& content = scene.content->states[box];
        if (content.comment >= 0) {
            return {content.name};
        }
        const chart::State& state = scene.content->chart->states[scene.content->stateOfBox[box]];
        QStringList lines{content.id, kindText(state)};
        if (content.layer >= 0) {
            lines << (content.loops ? tr("Loops %1 on the layer %2") : tr("Plays %1 once on the layer %2"))
                         .arg(content.plays, content.layerName);
        }
        lines << QString::fromStdString(state.description);
        constexpr qsizetype mostLines = 12;
        for (const Problem& problem : problems.all()) {
            if (lines.size() < mostLines && scene.boxFor(problem.stateId) == box) {
                const QString message = QString::fromStdString(problem.diagnostic.message);
                const QString line =
                    problem.diagnostic.severity == Severity::Error ? tr("Error: %1") : tr("Warning: %1");
                lines << line.arg(problem.stateId == content.id ? message : problem.stateId + ": " + message);
            }
        }
        return lines;
    }

    static QStringList ofTransition(const GraphScene& scene, std::uint32_t link) {
        const chart::Chart& chart = *scene.content->chart;
        const chart::Transition& transition = chart.transitions[scene.content->transitionOfLink[link]];
        const TransitionContent& content = scene.content->transitions[link];
        const QString source = QString::fromStdString(chart.states[transition.source].key);
        QStringList targets;
        for (const std::uint32_t target : transition.targets) {
            targets << QString::fromStdString(chart.states[target].key);
        }
        QStringList lines;
        if (!content.missingTarget.isEmpty()) {
            lines << tr("%1: there is no target %2. Select it, and drag its handle to a state.")
                         .arg(content.trigger, content.missingTarget);
        } else {
            lines << (targets.empty() ? tr("%1: stays in %2").arg(content.trigger, source)
                                      : tr("%1: from %2 to %3").arg(content.trigger, source, targets.join(", ")));
        }
        if (!transition.guardText.empty()) {
            lines << tr("Only if %1").arg(QString::fromStdString(transition.guardText).simplified());
        }
        if (transition.reenter) {
            lines << tr("Leaves and re-enters %1").arg(source);
        }
        return lines << QString::fromStdString(transition.description);
    }

    static QString ofButton(const GraphScene& scene, const GraphLooks& looks, std::uint32_t link) {
        const chart::Chart& chart = *scene.content->chart;
        const chart::Transition& transition = chart.transitions[scene.content->transitionOfLink[link]];
        const QString& event = scene.content->transitions[link].trigger;
        return looks.transitions[link].isLive
                   ? tr("Send %1").arg(event)
                   : tr("%1 can be sent from here while %2 is active")
                         .arg(event, QString::fromStdString(chart.states[transition.source].key));
    }

private:
    static QString kindText(const chart::State& state) {
        switch (state.kind) {
        case chart::StateKind::Parallel:
            return tr("Parallel: all of its regions are active together");
        case chart::StateKind::Final:
            return tr("Final: entering it makes its parent done");
        case chart::StateKind::History:
            return state.deep ? tr("Deep history: returns to all that was last active in its parent")
                              : tr("History: returns to the child that was last active in its parent");
        default:
            return {};
        }
    }
};

} // namespace

QString tipFor(const GraphScene& scene, const GraphLooks& looks, const ProblemList& problems, Hit hit) {
    QStringList lines;
    switch (hit.kind) {
    case Hit::Kind::Nothing:
    case Hit::Kind::Inside:
        break;
    case Hit::Kind::State:
        lines = Tips::ofState(scene, problems, hit.index);
        break;
    case Hit::Kind::Edge:
        return Tips::tr("Drag to connect %1 to another state").arg(scene.content->states[hit.index].name);
    case Hit::Kind::Toggle:
        return scene.content->states[hit.index].hiddenStates > 0 ? Tips::tr("Expand") : Tips::tr("Collapse");
    case Hit::Kind::Corner:
        return Tips::tr("Drag to resize");
    case Hit::Kind::Transition:
        lines = Tips::ofTransition(scene, hit.index);
        break;
    case Hit::Kind::SendButton:
        return Tips::ofButton(scene, looks, hit.index);
    case Hit::Kind::Tip:
        return Tips::tr("Drag to another target");
    case Hit::Kind::Tail:
        return Tips::tr("Drag to another source");
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace sinew::editor::graph
