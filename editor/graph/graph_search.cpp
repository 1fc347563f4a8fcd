#include <editor/graph/graph_search.h>

#include <editor/document/state_configs.h>
#include <editor/graph/graph_content.h>
#include <editor/style/name_filter.h>

namespace sinew::editor {

QVariantList GraphSearch::find(const QString& query, bool onlyStates) const {
    const chart::Chart& chart = *document_->chart();
    const std::vector<const project::State*> configs = stateConfigs(document_->project(), chart);
    const auto keyOf = [&](std::uint32_t state) { return QString::fromStdString(chart.states[state].key); };
    QVariantList exact;
    QVariantList byName;
    QVariantList others;
    const auto offer = [&](const QVariantMap& row, const QString& moreWords) {
        const QString text = row["text"].toString();
        if (NameFilter::matches(text, query)) {
            (text.compare(query.trimmed(), Qt::CaseInsensitive) == 0 ? exact : byName).append(row);
        } else if (NameFilter::matches(text + ' ' + moreWords, query)) {
            others.append(row);
        }
    };
    for (std::uint32_t state = 0; state < chart.states.size(); ++state) {
        const QString id = QString::fromStdString(chart.states[state].id);
        const QString clips = configs[state]->animation ? graph::playedBy(*configs[state]->animation).join(", ") : "";
        const QString place = state == 0 ? tr("the machine") : tr("in %1").arg(keyOf(chart.states[state].parent));
        const QString detail = clips.isEmpty() ? place : tr("%1 · %2").arg(clips, place);
        offer({{"name", id}, {"text", state == 0 ? id : keyOf(state)}, {"detail", detail}}, clips + ' ' + id);
    }
    for (int index = 0; !onlyStates && index < std::ssize(chart.transitions); ++index) {
        const chart::Transition& transition = chart.transitions[index];
        const QString source = keyOf(transition.source);
        const QString trigger = graph::triggerText(transition);
        const QString detail = transition.targets.empty() ? tr("in %1").arg(source)
                                                          : tr("%1 to %2").arg(source, keyOf(transition.targets[0]));
        offer({{"name", trigger}, {"text", trigger}, {"detail", detail}, {"transition", index}},
              QString::fromStdString(transition.guardText));
    }
    return exact + byName + others;
}

void GraphSearch::jumpTo(const QVariantMap& found) {
    if (found.contains("transition")) {
        selection_->setTransition(found["transition"].toInt());
    } else {
        selection_->setState(found["name"].toString());
    }
    emit selection_->revealWanted();
}

} // namespace sinew::editor
