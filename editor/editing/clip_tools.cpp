#include <editor/editing/clip_tools.h>

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <sinew/author/edit/tools.h>
#include <sinew/io/project/project_edits.h>
#include <sinew/io/project/stack_edits.h>

namespace sinew::editor {
namespace {

using Actions = std::vector<project::Edit::Action>;

/// One tool's run over some clips, on a copy of the project's JSON.
class ToolRun {
public:
    ToolRun(const Document& document, QVariantMap options, std::vector<std::string> bones)
        : json(document.json()), assembly_(document.assembly()), options_(std::move(options)), bones_(std::move(bones)),
          names_(assembly_.model->clipNames()), aliases_(io::clipAliases(*assembly_.model)) {}

    /// Returns the name of the clip that has the result.
    Result<std::string> apply(ClipTools::Tool tool, std::size_t index) {
        const auto clip = author::editedClipOf(assembly_, index);
        if (clip->stack.muted) {
            return failure("", "its edits are muted");
        }
        const Result<Actions> actions = actionsOf(tool, *clip);
        if (!actions) {
            return tl::unexpected(actions.error());
        }
        const std::string original = names_[index];
        const Result<std::string> name =
            options_.value("onCopy").toBool() ? copyOf(original, tool == ClipTools::Loop ? "loop" : "copy") : original;
        if (name && tool == ClipTools::Split) {
            const project::Trim rest{{secondsOf("first", *clip, 0.0), clip->result().duration}};
            if (const auto second =
                    copyOf(*name, "part 2").and_then([&](const std::string& copy) { return add({rest}, *clip, copy); });
                !second) {
                return second;
            }
        }
        return name.and_then([&](const std::string& target) { return add(*actions, *clip, target); });
    }

    io::Json json;

private:
    double number(const char* key, double fallback) const { return options_.value(key, fallback).toDouble(); }

    double secondsOf(const char* key, const author::EditedClip& clip, double fallback) const {
        return options_.contains(key) ? number(key, 0.0) / clip.result().fps : fallback;
    }

    Result<Actions> loopActions(const author::EditedClip& clip, project::Window within) const {
        const author::Motion& motion = clip.result();
        std::optional<project::Window> cut = within;
        if (options_.value("findsCut", true).toBool()) {
            const author::LoopSearch usual;
            const double shortest = number("shortest", usual.shortest);
            cut = author::findLoop(
                motion, {within, shortest, std::max(shortest + 1.0 / motion.fps, number("longest", usual.longest))},
                *clip.rig);
        }
        if (!cut) {
            return failure("", "its range is shorter than the shortest loop");
        }
        Actions actions{project::CloseLoop{number("blend", project::CloseLoop().blend)}};
        if (*cut != project::Window{0.0, motion.duration}) {
            actions.insert(actions.begin(), project::Trim{*cut});
        }
        if (options_.value("inPlace").toBool()) {
            actions.emplace_back(project::Travel{false, project::Travel::Heading::Forward});
        }
        return actions;
    }

    Result<Actions> rangeActions(ClipTools::Tool tool, const author::EditedClip& clip) const {
        const double duration = clip.result().duration;
        const double first = secondsOf("first", clip, 0.0);
        if (tool == ClipTools::Split) {
            return first > 0.0 && static_cast<float>(first) < static_cast<float>(duration)
                       ? Result<Actions>(Actions{project::Trim{{0.0, first}}})
                       : failure("", "that frame is not between its first and its last");
        }
        const auto window = author::windowWithin({first, secondsOf("last", clip, duration)}, duration);
        if (!window) {
            return failure("", "none of it lies between those frames");
        }
        return tool == ClipTools::Loop ? loopActions(clip, *window) : Actions{project::Trim{*window}};
    }

    Result<Actions> actionsOf(ClipTools::Tool tool, const author::EditedClip& clip) {
        const auto heading = static_cast<project::Travel::Heading>(options_.value("heading").toInt());
        switch (tool) {
        case ClipTools::Retime:
            return Actions{project::Retime{number("speed", 1.0)}};
        case ClipTools::Reverse:
            return Actions{project::Reverse()};
        case ClipTools::Mirror:
            return Actions{project::Mirror()};
        case ClipTools::ExtractRoot:
            if (clip.rig->root == rig::absent && clip.rig->hips == rig::absent) {
                return failure("", "the rig has no root bone; choose one on the inspector's Clips page");
            }
            if (clip.rig->root == rig::absent) {
                json["addRoot"] = true;
            }
            return Actions{project::Travel{true, heading}};
        case ClipTools::InPlace:
            return Actions{project::Travel{false, heading}};
        case ClipTools::Smooth:
            return Actions{project::Smooth{number("seconds", project::Smooth().seconds), bones_}};
        case ClipTools::Reduce:
            return Actions{project::Reduce{number("millimetres", project::Reduce().millimetres)}};
        default:
            return rangeActions(tool, clip);
        }
    }

    Result<std::string> copyOf(const std::string& name, const std::string& suffix) {
        return io::duplicateClip(json, names_, name, aliases_, suffix).map([&](const std::string& copy) {
            return names_.emplace_back(copy);
        });
    }

    Result<std::string> add(const Actions& actions, const author::EditedClip& clip, const std::string& name) {
        project::EditStack stack = clip.stack;
        for (const project::Edit::Action& action : actions) {
            stack = author::withTool(stack, action, clip.source->duration);
        }
        const auto change = [&](io::Json& entry) { io::changeEditStack(entry, clip, stack); };
        return io::changeClipEntry(json, names_, name, change, aliases_).map([&] { return name; });
    }

    const author::Assembly& assembly_;
    QVariantMap options_;
    std::vector<std::string> bones_;
    std::vector<std::string> names_;
    io::ClipAliases aliases_;
};

} // namespace

QString ClipTools::title(Tool tool) {
    return QStringList{tr("Trim"),   tr("Split"),      tr("Retime"),        tr("Reverse"),
                       tr("Mirror"), tr("Make Loop"),  tr("Make In-Place"), tr("Extract Root Motion"),
                       tr("Smooth"), tr("Reduce Keys")}
        .value(tool);
}

bool ClipTools::apply(Tool tool, const QVariantMap& options, const QList<int>& clips) {
    if (!document_.isOpen()) {
        return false;
    }
    const rig::ModelPtr model = document_.assembly().model;
    std::vector<std::string> bones;
    for (const int joint : options.value("onlySelected").toBool() ? selection_.joints() : QList<int>()) {
        bones.push_back(document_.assembly().editRig->lastingNames[joint]);
    }
    ToolRun run(document_, options, std::move(bones));
    QStringList passedOver;
    std::optional<std::string> shown;
    for (const int clip : clips) {
        if (clip < 0 || clip >= std::ssize(model->clips)) {
            continue;
        }
        const Result<std::string> name = document_.checkOwnClip(clip).and_then([&] { return run.apply(tool, clip); });
        if (!name) {
            passedOver.append(QString::fromStdString(model->clips[clip].name + ": " + name.error().message));
        } else if (!shown || clip == selection_.clip()) {
            shown = *name;
        }
    }
    if (shown) {
        document_.setJson(std::move(run.json), title(tool));
        selection_.setClip(static_cast<int>(document_.model()->findClip(*shown).value_or(selection_.clip())));
    }
    if (constexpr qsizetype mostNamed = 6; passedOver.size() > mostNamed) {
        const qsizetype others = passedOver.size() - mostNamed;
        passedOver = passedOver.first(mostNamed) << tr("and %1 more").arg(others);
    }
    if (!passedOver.isEmpty()) {
        emit document_.refused(tr("%1 did not change %2").arg(title(tool), passedOver.join("; ")));
    }
    return shown.has_value();
}

bool ClipTools::addClip(const QString& name, int frames, double fps) {
    if (!document_.isOpen() || frames < 0 || !(fps >= 1.0)) {
        return false;
    }
    const rig::ModelPtr model = document_.assembly().model;
    const QString wanted = name.trimmed().isEmpty() ? tr("Clip") : name.trimmed();
    io::Json json = document_.json();
    const Result<std::string> added =
        io::addBlankClip(json, model->clipNames(), wanted.toStdString(), {frames / fps, fps}, io::clipAliases(*model));
    if (!added) {
        emit document_.refused(QString::fromStdString(added.error().message));
        return false;
    }
    document_.setJson(std::move(json), tr("New Clip"));
    selection_.setClip(static_cast<int>(document_.model()->findClip(*added).value_or(0)));
    return true;
}

} // namespace sinew::editor
