#include <editor/debug/fault_list.h>

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/transport/recording.h>
#include <editor/transport/stage.h>
#include <sinew/debug/explore.h>

namespace sinew::editor {

FaultList::FaultList(Document& document, Selection& selection, Stage& stage)
    : document_(document), selection_(selection), stage_(stage), findings_(new LiveRows({"heading", "words"}, this)),
      gaps_(new LiveRows({"heading", "words"}, this)) {
    soon_.setInterval(200);
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &FaultList::refresh);
    for (const auto changed : {&Recording::changed, &Recording::viewChanged}) {
        connect(stage.recording(), changed, this, [this] {
            if (!soon_.isActive()) {
                soon_.start();
            }
        });
    }
    connect(&document, &Document::replaced, this, [this] {
        exploring_.cancel();
        isExploring_ = false;
        seed_ = 0;
    });
}

void FaultList::refresh() {
    constexpr std::size_t mostRows = 100;
    QList<QVariantList> findings;
    QList<QVariantList> gaps;
    places_.clear();
    unfired_.clear();
    coverage_.clear();
    const debug::Survey* survey = stage_.recording()->survey();
    count_ = survey != nullptr ? static_cast<int>(survey->findings().size()) : 0;
    for (int index = std::max(count_ - static_cast<int>(mostRows), 0); index < count_; ++index) {
        const debug::Finding& each = survey->findings()[index];
        findings.append(QVariantList{tr("%1 s").arg(each.time, 0, 'f', 2),
                                     QString::fromStdString(each.what + ". " + each.cause + '.')});
        places_.push_back(
            {static_cast<int>(each.tick), QString::fromStdString(each.bone), QString::fromStdString(each.state)});
    }
    if (survey != nullptr && stage_.recording()->showsCoverage) {
        const chart::Chart& chart = *document_.chart();
        const debug::Coverage coverage(*survey, chart);
        coverage_ = tr("Reached %1 of %2 states, and fired %3 of %4 transitions.")
                        .arg(coverage.stateCount - coverage.unreached.size())
                        .arg(coverage.stateCount)
                        .arg(chart.transitions.size() - coverage.unfired.size())
                        .arg(chart.transitions.size());
        unfired_ = coverage.unfired;
        for (const std::uint32_t index : std::span(unfired_).first(std::min(unfired_.size(), mostRows))) {
            gaps.append(QVariantList{tr("Never"), QString::fromStdString(debug::labelOf(chart, index) + ". " +
                                                                         debug::whyNeverFired(*survey, chart, index))});
        }
    }
    findings_->assign(findings);
    gaps_->assign(gaps);
    emit refreshed();
}

void FaultList::showFinding(int row) {
    if (row >= 0 && row < std::ssize(places_)) {
        const Place place = places_[row];
        stage_.recording()->goToTick(place.tick);
        selection_.setJoint(static_cast<int>(document_.jointLabels().indexOf(place.bone)));
        selection_.setState(place.state);
    }
}

void FaultList::showGap(int row) {
    if (row >= 0 && row < std::ssize(unfired_)) {
        selection_.setTransition(static_cast<int>(unfired_[row]));
    }
}

void FaultList::explore() {
    constexpr double seconds = 120.0;
    if (!stage_.canRunMachine() || isExploring_) {
        return;
    }
    isExploring_ = true;
    exploring_.start([definition = document_.definition(), seed = ++seed_,
                      stop = stop_.get_token()] { return debug::explore(definition, seconds, seed, stop); },
                     [this](const std::shared_ptr<History>& history) {
                         isExploring_ = false;
                         stage_.recording()->adopt(history, 0);
                         stage_.recording()->setProperty("showsCoverage", true);
                         emit document_.noticed(tr("Explored %1 s with seed %2").arg(seconds).arg(seed_));
                     });
    emit refreshed();
}

} // namespace sinew::editor
