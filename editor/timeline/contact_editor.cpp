#include <editor/timeline/contact_editor.h>

#include <editor/document/clip_analyses.h>
#include <editor/editing/move_sets.h>
#include <sinew/io/project/locomotion_edits.h>

#include <numeric>

namespace sinew::editor {
namespace {

ContactEditor::Contacts contactsIn(const motion::Track& track) {
    ContactEditor::Contacts contacts;
    for (const std::size_t foot : motion::bothFeet) {
        for (std::size_t index = 0; index < track.samples.size(); ++index) {
            if (!track.samples[index].isPlanted[foot]) {
                continue;
            }
            if (index == 0 || !track.samples[index - 1].isPlanted[foot]) {
                contacts[foot].push_back({track.timeOf(index)});
            }
            contacts[foot].back().end = track.timeOf(index);
        }
    }
    return contacts;
}

/// In order, to the millisecond, with those that touch made one.
ContactEditor::Contacts tidiedContacts(ContactEditor::Contacts contacts) {
    const auto rounded = [](double time) { return std::round(time * 1000.0) / 1000.0; };
    for (std::vector<project::Window>& list : contacts) {
        std::ranges::sort(list, {}, &project::Window::start);
        std::vector<project::Window> joined;
        for (const project::Window& each : list) {
            if (joined.empty() || rounded(each.start) > joined.back().end) {
                joined.push_back({rounded(each.start), rounded(each.end)});
            }
            joined.back().end = std::max(joined.back().end, rounded(each.end));
        }
        list = std::move(joined);
    }
    return contacts;
}

} // namespace

void ContactEditor::componentComplete() {
    connect(document, &Document::jsonChanged, this, &ContactEditor::refresh);
    connect(selection, &Selection::clipChanged, this, &ContactEditor::refresh);
    connect(this, &ContactEditor::showsAllChanged, this, &ContactEditor::refresh);
    refresh();
}

void ContactEditor::refresh() {
    const int clip = selection->clip();
    const bool hasClip = document->model() && clip >= 0 && clip < std::ssize(document->model()->clips);
    isInSet_ = hasClip && !movesOfClip(*document, clip).empty();
    isShown_ = isInSet_ || (hasClip && showsAll_);
    const project::Move move = isShown_ ? analysedAs(*document, clip) : project::Move();
    const ClipAnalysesPtr analyses = isShown_ ? document->analyses() : nullptr;
    if (move != move_ || analyses != analyses_) {
        // While the same clip is measured again its bars stay, so that they do not flicker.
        Contacts meanwhile = move.clip == move_.clip ? settled_ : Contacts();
        move_ = move;
        analyses_ = analyses;
        measuring_.cancel();
        isMeasuring_ = isShown_ && !move.contacts && analyses->body().hasLegs();
        if (isMeasuring_) {
            const auto measure = [analyses, move] { return contactsIn(*analyses->of(move)); };
            measuring_.start(measure, [this](const Contacts& contacts) {
                isMeasuring_ = false;
                settle(contacts);
            });
        }
        settle(isMeasuring_ ? std::move(meanwhile) : move.contacts.value_or(Contacts()));
    }
    emit changed();
}

void ContactEditor::settle(Contacts contacts) {
    shown_ = settled_ = tidiedContacts(std::move(contacts));
    selected_ = -1;
    emit changed();
}

QString ContactEditor::status() const {
    return isEdited()                                  ? tr("edited")
           : isMeasuring_                              ? tr("measuring…")
           : analyses_ && !analyses_->body().hasLegs() ? tr("no legs found")
                                                       : tr("measured");
}

void ContactEditor::select(int foot, int contact) {
    foot_ = foot;
    selected_ = contact;
    emit changed();
}

bool ContactEditor::requireSet() {
    if (!isInSet_) {
        const Result<void> own = isShown_ ? document->checkOwnClip(selection->clip()) : Result<void>();
        emit document->refused(!own ? QString::fromStdString(own.error().message)
                                    : tr("Contacts are kept with a locomotion set. To edit these, add the clip to one "
                                         "on the inspector's Locomotion page."));
    }
    return isInSet_ && !isMeasuring_;
}

double ContactEditor::snapped(double seconds) const {
    return transport->range().timeOf(transport->range().frameAt(seconds));
}

void ContactEditor::draw(int foot, double from, double to) {
    shown_ = settled_;
    if (snapped(from) != snapped(to)) {
        shown_[foot].push_back({snapped(std::min(from, to)), snapped(std::max(from, to))});
    }
    select(foot, static_cast<int>(settled_[foot].size()));
}

void ContactEditor::drag(Grip grip, double seconds) {
    shown_ = settled_;
    if (!hasSelection()) {
        return;
    }
    project::Window& contact = shown_[foot_][selected_];
    const FrameRange& range = transport->range();
    const double frame = 1.0 / range.fps;
    if (grip == Grip::Start) {
        contact.start = snapped(std::min(contact.start + seconds, contact.end - frame));
    } else if (grip == Grip::End) {
        contact.end = snapped(std::max(contact.end + seconds, contact.start + frame));
    } else {
        const double shift =
            std::max(std::min(std::round(seconds / frame) * frame, range.duration - contact.end), -contact.start);
        contact = {contact.start + shift, contact.end + shift};
    }
    contact.end = std::max(contact.end, contact.start);
    emit changed();
}

void ContactEditor::finishDrag() {
    if (!hasSelection() || tidiedContacts(shown_) == settled_) {
        cancelDrag();
        return;
    }
    const double middle = std::midpoint(shown_[foot_][selected_].start, shown_[foot_][selected_].end);
    write(tidiedContacts(shown_),
          shown_[foot_].size() > settled_[foot_].size() ? tr("Add Foot Contact") : tr("Move Foot Contact"));
    const auto isEarlier = [&](const project::Window& each) { return each.end < middle; };
    select(foot_, static_cast<int>(std::ranges::count_if(shown_[foot_], isEarlier)));
}

void ContactEditor::cancelDrag() {
    shown_ = settled_;
    emit changed();
}

void ContactEditor::add(int foot) {
    constexpr double usualSeconds = 0.2;
    if (requireSet()) {
        transport->pause();
        const double from = std::min(transport->time(), transport->range().duration - usualSeconds);
        draw(foot, from, from + usualSeconds);
        finishDrag();
    }
}

void ContactEditor::removeSelected() {
    if (hasSelection() && shown_ == settled_ && requireSet()) {
        Contacts contacts = settled_;
        contacts[foot_].erase(contacts[foot_].begin() + selected_);
        write(contacts, tr("Delete Foot Contact"));
    }
}

void ContactEditor::reset() {
    if (requireSet()) {
        write(std::nullopt, tr("Reset Foot Contacts"));
    }
}

void ContactEditor::write(const std::optional<Contacts>& contacts, const QString& step) {
    const io::Json value = contacts ? io::moveToJson({.contacts = contacts})["contacts"] : io::Json();
    io::Json json = document->json();
    for (const StoredMove& each : movesOfClip(*document, selection->clip())) {
        putInMove(json, each.pointer, "contacts", value);
    }
    document->setJson(std::move(json), step);
}

} // namespace sinew::editor
