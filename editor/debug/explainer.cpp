#include <editor/debug/explainer.h>

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/transport/recording.h>
#include <editor/transport/stage.h>
#include <sinew/character/definition_data.h>
#include <sinew/debug/joint_influences.h>

namespace sinew::editor {

Explainer::Explainer(Document& document, Selection& selection, Stage& stage)
    : document_(document), selection_(selection), stage_(stage),
      rows_(new LiveRows({"heading", "words", "isInner", "layerIndex", "clipName", "seconds", "tick"}, this)) {
    // Slowly enough to be read while it runs.
    soon_.setInterval(120);
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &Explainer::refresh);
    const auto refreshSoon = [this] {
        if (isWanted_ && !soon_.isActive()) {
            soon_.start();
        }
    };
    connect(stage.recording(), &Recording::changed, this, refreshSoon);
    for (const auto changed : {&Selection::jointChanged, &Selection::stateChanged, &Selection::transitionChanged}) {
        connect(&selection, changed, this, refreshSoon);
    }
    connect(this, &Explainer::wantedChanged, this, refreshSoon);
}

void Explainer::refresh() {
    QList<QVariantList> rows;
    QStringList subjects;
    const chart::Chart& chart = *document_.chart();
    if (stage_.recording()->history()) {
        if (const QString joint = document_.jointLabels().value(selection_.joint()); !joint.isEmpty()) {
            explainJoint(joint, rows);
            subjects << joint;
        }
        const qsizetype jointRows = rows.size();
        const std::uint32_t state = chart.findState(selection_.state().toStdString());
        for (std::uint32_t index = 0; index < chart.transitions.size(); ++index) {
            const chart::Transition& each = chart.transitions[index];
            if (std::cmp_equal(index, selection_.transition()) || each.source == state ||
                std::ranges::count(each.targets, state) > 0) {
                explainTransition(index, rows);
            }
        }
        subjects << (state != chart::none       ? QString::fromStdString(chart.states[state].key)
                     : rows.size() == jointRows ? QString()
                                                : tr("The transition"));
    }
    subjects.removeAll(QString());
    title_ = subjects.isEmpty() ? QString()
                                : tr("%1, in tick %2").arg(subjects.join(tr(" and "))).arg(stage_.recording()->tick());
    rows_->assign(rows);
    emit refreshed();
}

void Explainer::explainJoint(const QString& label, QList<QVariantList>& rows) const {
    const Recording& recording = *stage_.recording();
    for (const debug::Influence& each :
         debug::influencesOn(recording.history(), recording.tick(), label.toStdString())) {
        const QString name = QString::fromStdString(each.name);
        const bool isLayer = each.kind == debug::Influence::Kind::Layer;
        rows.append(QVariantList{each.kind == debug::Influence::Kind::Chain ? tr("chain %1").arg(name) : name,
                                 QString::fromStdString(each.text), each.kind == debug::Influence::Kind::Clip,
                                 isLayer ? static_cast<int>(each.layer.index) : -1, each.clip ? name : QString(),
                                 each.clipTime, -1});
    }
}

void Explainer::explainTransition(std::uint32_t transition, QList<QVariantList>& rows) const {
    const auto add = [&](const QString& heading, const std::string& words, bool isInner, std::int64_t tick = -1) {
        rows.append(
            QVariantList{heading, QString::fromStdString(words), isInner, -1, QString(), 0.0, static_cast<int>(tick)});
    };
    const Recording& recording = *stage_.recording();
    const std::string key = debug::keyOf(*document_.chart(), transition);
    add(QString::fromStdString(debug::labelOf(*document_.chart(), transition)), {}, false);
    if (const debug::Verdict* last = recording.survey()->verdictOn(key, recording.tick())) {
        add(last->tick == recording.tick() ? tr("This tick") : tr("Tick %1").arg(last->tick), last->text, true,
            last->tick);
    }
    const std::uint32_t running = debug::findTransition(stage_.character()->definition()->data().chart, key);
    add(tr("Now"),
        running != chart::none ? debug::prospectOf(*stage_.character(), running)
                               : tr("It does not run, as the project has errors.").toStdString(),
        true);
}

} // namespace sinew::editor
