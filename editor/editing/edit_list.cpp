#include <editor/editing/edit_list.h>

#include <editor/document/joint_title.h>
#include <editor/editing/clip_editor.h>
#include <sinew/author/edit/key_layer.h>

#include <set>

namespace sinew::editor {
namespace {

std::size_t keyCount(const author::Motion& motion) {
    std::size_t count = 0;
    for (const auto& [id, curve] : motion.curves) {
        count += curve->times.size();
    }
    return count;
}

QString counted(std::size_t count, const QString& one, const QString& many) {
    return count == 1 ? one : many.arg(count);
}

QVariantMap describeNumber(const char* key, const QString& label, double value, double from, double to, int decimals,
                           const QString& suffix = {}) {
    return {{"key", key}, {"label", label},       {"value", value},  {"from", from},
            {"to", to},   {"decimals", decimals}, {"suffix", suffix}};
}

/// Fills in what the list shows of one edit.
struct EditRow {
    const author::EditRig& rig;
    int firstFrame;
    const author::Motion& input;
    const author::Motion& output;
    QString title;
    QString detail;
    QVariantMap first;
    QVariantMap second;
    int heading = -1;

    QString titleOfBone(const std::string& label) const {
        const std::vector<std::size_t> found = rig.findJoints(label);
        return found.empty() ? QString::fromStdString(label) : titleOf(rig.model->skeleton.joints[found.front()]);
    }

    void describeBones(const project::ChannelKeys& keys, std::set<std::string> bones = {}) {
        for (const auto& [name, list] : keys) {
            bones.insert(name.joint);
        }
        detail = bones.empty() ? EditList::tr("no keys yet")
                               : counted(bones.size(), titleOfBone(*bones.begin()), EditList::tr("%1 bones"));
    }

    void operator()(const project::KeysEdit& edit) {
        title = EditList::tr("Keys");
        std::set<std::string> bones;
        for (const project::SourceChange& change : edit.changes) {
            std::ranges::transform(change.channels, std::inserter(bones, bones.end()), &project::ChannelName::joint);
        }
        describeBones(edit.keys, std::move(bones));
    }
    void operator()(const project::Correction& correction) {
        title = correction.name.empty() ? EditList::tr("Correction") : QString::fromStdString(correction.name);
        describeBones(correction.keys);
        first = describeNumber("weight", EditList::tr("Weight"), correction.weight, 0.0, 1.0, 2);
        if (correction.falloff) {
            second = describeNumber("falloff", EditList::tr("Falloff"), *correction.falloff, 0.0, 600.0, 2, " s");
        }
    }
    void operator()(const project::Trim& trim) {
        title = EditList::tr("Trim");
        const double start = firstFrame + std::round(trim.window.start * input.fps);
        const double end = firstFrame + std::round(trim.window.end * input.fps);
        first = describeNumber("first", EditList::tr("From"), start, firstFrame, end - 1.0, 0);
        second = describeNumber("last", EditList::tr("To"), end, start + 1.0,
                                std::max(firstFrame + std::round(input.duration * input.fps), start + 1.0), 0);
    }
    void operator()(const project::Retime& retime) {
        title = EditList::tr("Retime");
        first = describeNumber("speed", EditList::tr("Speed"), retime.speed, 0.01, 100.0, 2, "×");
    }
    void operator()(const project::Reverse& /*reverse*/) { title = EditList::tr("Reverse"); }
    void operator()(const project::Mirror& /*mirror*/) { title = EditList::tr("Mirror"); }
    void operator()(const project::CloseLoop& loop) {
        title = EditList::tr("Close loop");
        first = describeNumber("blend", EditList::tr("Blend"), loop.blend, 0.0, 10.0, 2, " s");
    }
    void operator()(const project::Travel& travel) {
        title = travel.toRoot ? EditList::tr("Root motion") : EditList::tr("In place");
        heading = static_cast<int>(travel.heading);
    }
    void operator()(const project::Smooth& smooth) {
        title = EditList::tr("Smooth");
        if (!smooth.joints.empty()) {
            describeBones({}, {smooth.joints.begin(), smooth.joints.end()});
        }
        first = describeNumber("seconds", EditList::tr("Over"), smooth.seconds, 0.0, 10.0, 2, " s");
    }
    void operator()(const project::Reduce& reduce) {
        title = EditList::tr("Reduce");
        detail = EditList::tr("%L1 → %L2 keys").arg(keyCount(input)).arg(keyCount(output));
        first = describeNumber("millimetres", EditList::tr("Error"), reduce.millimetres, 0.01, 1000.0, 2, " mm");
    }
};

void setEditNumber(project::Edit::Action& action, const QString& key, double value, const rig::Clip& source) {
    if (auto* correction = std::get_if<project::Correction>(&action); correction != nullptr && key == "weight") {
        correction->weight = value;
    } else if (correction != nullptr) {
        correction->falloff = value < 0.0 ? std::nullopt : std::optional(value);
    } else if (auto* trim = std::get_if<project::Trim>(&action)) {
        (key == "first" ? trim->window.start : trim->window.end) = (value - source.firstFrame) / source.fps;
    } else if (auto* retime = std::get_if<project::Retime>(&action)) {
        retime->speed = value;
    } else if (auto* loop = std::get_if<project::CloseLoop>(&action)) {
        loop->blend = value;
    } else if (auto* travel = std::get_if<project::Travel>(&action)) {
        travel->heading = static_cast<project::Travel::Heading>(value);
    } else if (auto* smooth = std::get_if<project::Smooth>(&action)) {
        smooth->seconds = value;
    } else if (auto* reduce = std::get_if<project::Reduce>(&action)) {
        reduce->millimetres = value;
    }
}

} // namespace

EditList::EditList(ClipEditor& editor)
    : editor_(editor),
      rows_(new LiveRows(
          {"title", "detail", "warning", "muted", "isCorrection", "canEdit", "heading", "first", "second"}, this)) {
    connect(&editor, &ClipEditor::keysChanged, this, &EditList::refresh);
}

void EditList::refresh() {
    QList<QVariantList> rows;
    for (std::size_t index = 0; editor_.hasClip() && index < editor_.keys()->clip().stack.edits.size(); ++index) {
        const author::EditedClip& clip = editor_.keys()->clip();
        const project::Edit& edit = *clip.stack.edits[index];
        EditRow row{*clip.rig, clip.source->firstFrame, clip.before(index), clip.before(index + 1)};
        std::visit(row, edit.action);
        const bool hasWarning = index < clip.steps.size() && !clip.steps[index]->warnings.empty();
        rows.append({row.title, row.detail,
                     hasWarning ? QString::fromStdString(clip.steps[index]->warnings.front()) : QString(""), edit.muted,
                     std::holds_alternative<project::Correction>(edit.action),
                     author::KeyLayer::canEdit(clip.stack, index), row.heading, row.first, row.second});
    }
    rows_->assign(rows);
    emit changed();
}

bool EditList::isAllMuted() const {
    return editor_.hasClip() && editor_.keys()->clip().stack.muted;
}

void EditList::setAllMuted(bool muted) {
    if (editor_.hasClip()) {
        editor_.setStack({editor_.keys()->clip().stack.edits, muted}, muted ? tr("Mute Edits") : tr("Unmute Edits"));
    }
}

void EditList::change(int index, const std::function<void(project::Edit&)>& how, const QString& text,
                      const QString& mergeKey) {
    if (index >= 0 && index < rows_->count()) {
        const author::EditedClip& clip = editor_.keys()->clip();
        project::Edit edit = *clip.stack.edits[index];
        how(edit);
        editor_.setStack(author::withEditReplaced(clip.stack, index,
                                                  std::make_shared<const project::Edit>(std::move(edit)),
                                                  clip.source->duration),
                         text, mergeKey);
    }
}

void EditList::setMuted(int index, bool muted) {
    change(index, [&](project::Edit& edit) { edit.muted = muted; }, muted ? tr("Mute Edit") : tr("Unmute Edit"));
}

void EditList::remove(int index) {
    if (index >= 0 && index < rows_->count()) {
        const author::EditedClip& clip = editor_.keys()->clip();
        editor_.setStack(author::withEditReplaced(clip.stack, index, nullptr, clip.source->duration),
                         tr("Remove Edit"));
    }
}

void EditList::revert() {
    editor_.setStack({}, tr("Revert Clip"));
}

void EditList::setNumber(int index, const QString& key, double value) {
    change(
        index, [&](project::Edit& edit) { setEditNumber(edit.action, key, value, *editor_.keys()->clip().source); },
        tr("Change Edit"), QString("edit:%1:%2").arg(index).arg(key));
}

void EditList::rename(int index, const QString& name) {
    const auto setName = [&](project::Edit& edit) {
        if (auto* correction = std::get_if<project::Correction>(&edit.action)) {
            correction->name = name.trimmed().toStdString();
        }
    };
    change(index, setName, tr("Rename Correction"));
}

void EditList::addCorrection() {
    constexpr double usualFalloff = 0.5;
    if (!editor_.hasClip()) {
        return;
    }
    project::EditStack stack{editor_.keys()->clip().stack.edits};
    const auto count = std::ranges::count_if(
        stack.edits, [](const auto& edit) { return std::holds_alternative<project::Correction>(edit->action); });
    const QString name = count == 0 ? tr("Correction") : tr("Correction %1").arg(count + 1);
    stack.edits.push_back(std::make_shared<const project::Edit>(
        project::Edit{project::Correction{name.toStdString(), 1.0, usualFalloff}}));
    if (editor_.setStack(stack, tr("Add Correction Layer"))) {
        editor_.setLayer(static_cast<int>(stack.edits.size()) - 1);
    }
}

} // namespace sinew::editor
