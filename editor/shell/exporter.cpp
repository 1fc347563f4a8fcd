#include <editor/shell/exporter.h>

#include <editor/host/qt_path.h>
#include <sinew/author/library/add_props.h>
#include <sinew/io/export/export_glb.h>
#include <sinew/io/project/fault_lines.h>
#include <sinew/io/project/project_edits.h>
#include <sinew/io/script/script_file.h>
#include <sinew/render/playblast/playblast.h>

#include <QDir>
#include <QStandardPaths>

namespace sinew::editor {
namespace {

QString chosenPath(const QVariantMap& choices, const QString& extension) {
    return FileFlow::typedPath(choices["folder"].toString(), choices["name"].toString().trimmed(), extension);
}

QString wordsOf(const Diagnostic& diagnostic) {
    const QString words =
        QString::fromStdString((diagnostic.place.empty() ? "" : diagnostic.place + ": ") + diagnostic.message);
    return diagnostic.file.empty() ? words.left(1).toUpper() + words.mid(1)
                                   : QString::fromStdString(diagnostic.file) + ": " + words;
}

Result<trace::Script> readScript(const std::filesystem::path& file, const Definition& definition,
                                 Diagnostics& warnings) {
    return io::readJsonFile(file).and_then([&](const io::Json& json) -> Result<trace::Script> {
        trace::Script script = io::parseScript(json, definition, warnings);
        attributeTo(file.string(), warnings);
        io::addFaultLines(file, warnings);
        const auto error = std::ranges::find(warnings, Severity::Error, &Diagnostic::severity);
        return error == warnings.end() ? Result<trace::Script>(std::move(script)) : tl::unexpected(*error);
    });
}

using BakeClip = std::function<Result<rig::Clip>(const io::Monitor& monitor, Diagnostics& warnings)>;

/// The clip is named after the file.
Result<Diagnostics> writeBaked(const DefinitionPtr& definition, const BakeClip& bake, const std::filesystem::path& file,
                               io::ExportOptions options, const io::Monitor& monitor) {
    Diagnostics warnings;
    return bake(monitor.part(0.0, 0.6), warnings)
        .and_then([&](rig::Clip clip) {
            clip.name = file.stem().string();
            options.baked = std::move(clip);
            options.monitor = monitor.part(0.6, 1.0);
            return io::exportGlb(definition, file, options);
        })
        .map([&](const Diagnostics& more) {
            warnings.insert(warnings.end(), more.begin(), more.end());
            return warnings;
        });
}

} // namespace

void Exporter::componentComplete() {
    recorder_.emplace(*session_->stage());
    connect(&document(), &Document::replaced, this, [this] {
        folder_.clear();
        ++openings_;
    });
}

QString Exporter::folder() const {
    return folder_.isEmpty() ? session_->files()->folder().toLocalFile() : folder_;
}

bool Exporter::hasFfmpeg() {
    return !QStandardPaths::findExecutable("ffmpeg").isEmpty();
}

void Exporter::exportGlb(const QVariantMap& choices) {
    const bool isEach = choices["each"].toBool();
    const QString target = chosenPath(choices, isEach ? "" : ".glb");
    io::ExportOptions options{.hasMeshes = choices["withMesh"].toBool(), .sources = sources()};
    for (const QString& clip : choices["clips"].toStringList()) {
        options.clips.push_back(clip.toStdString());
    }
    propose({target, isEach ? target + "/*.glb" : QString(),
             [=, definition = document().definition()](const io::Monitor& monitor) mutable {
                 options.monitor = monitor;
                 return (isEach ? io::exportEachClip : io::exportGlb)(definition, toPath(target), options);
             }});
}

void Exporter::bake(const QVariantMap& choices) {
    const QString target = chosenPath(choices, ".glb");
    if (!recorder_ || !session_->stage()->canRunMachine()) {
        fail(target, tr("The project has no machine that runs."));
        return;
    }
    const DefinitionPtr definition = document().definition();
    const double seconds = choices["seconds"].toDouble();
    const double rate = choices["rate"].toDouble();
    io::ExportOptions options{.hasMeshes = choices["withMesh"].toBool(), .sources = sources()};
    BakeClip bakeClip;
    if (choices["source"].toInt() == Driven) {
        bakeClip = [driven = recorder_->lastPart(seconds, rate)](const io::Monitor& monitor, Diagnostics&) {
            return io::bakeRun(driven, monitor);
        };
    } else if (choices["source"].toInt() == Untouched) {
        bakeClip = [=](const io::Monitor& monitor, Diagnostics& warnings) {
            return io::bakeTake(definition, {.duration = seconds, .rate = rate}, monitor, warnings);
        };
    } else {
        const auto file = toPath(FileFlow::typedPath(choices["folder"].toString(), choices["script"].toString(), {}));
        options.sources.push_back(file);
        bakeClip = [=](const io::Monitor& monitor, Diagnostics& warnings) {
            return readScript(file, *definition, warnings).and_then([&](const trace::Script& script) {
                return io::bakeTake(definition, script, monitor, warnings);
            });
        };
    }
    Plan plan{target, {}, [=](const io::Monitor& monitor) {
                  return writeBaked(definition, bakeClip, toPath(target), options, monitor);
              }};
    if (choices["addsClip"].toBool()) {
        plan.afterwards = [this, target, opening = openings_] {
            if (opening == openings_) {
                session_->library()->importClips({QUrl::fromLocalFile(target)});
                session_->stage()->setMode(Stage::Clip);
            }
        };
    }
    propose(std::move(plan));
}

void Exporter::playblast(const QVariantMap& choices) {
    const int format = choices["format"].toInt();
    const QString target = chosenPath(choices, format == Mp4 ? ".mp4" : format == Gif ? ".gif" : ".png");
    const Transport& transport = *session_->transport();
    const render::Scene shown = view_->scene();
    render::PlayblastOptions options{.clip = document().definition()->findClip(transport.clipName().toStdString()),
                                     .time = transport.time(),
                                     .frames = glm::ivec2(choices["first"].toInt(), choices["last"].toInt()),
                                     .sheet =
                                         format == Sheet ? std::optional(choices["pictures"].toInt()) : std::nullopt,
                                     .size = glm::ivec2(choices["width"].toInt(), choices["height"].toInt()),
                                     .numbersFrames = choices["numbered"].toBool(),
                                     .scene = {.camera = shown.camera,
                                               .groundHeight = shown.groundHeight,
                                               .showsGrid = shown.showsGrid,
                                               .showsShadow = shown.showsShadow,
                                               .showsSkeleton = shown.showsSkeleton,
                                               .isWireframe = shown.isWireframe,
                                               .isXRay = shown.isXRay},
                                     .sources = sources()};
    options.solvesChains = choices["solvesChains"].toBool();
    options.liveSockets = document().definition()->findSocketSet(session_->stage()->liveSockets().toStdString());
    if (choices["keepsCamera"].toBool()) {
        options.framing = view_->options()->follows() ? render::Framing::Following : render::Framing::Kept;
    }
    propose({target, format == Pictures ? target.chopped(4) + "_[0-9][0-9][0-9][0-9]*.png" : QString(),
             [=, definition = document().definition()](const io::Monitor& monitor) mutable {
                 options.monitor = monitor;
                 return render::playblast(definition, toPath(target), options).map([] { return Diagnostics(); });
             }});
}

std::vector<std::filesystem::path> Exporter::sources() const {
    const ProjectStorage& storage = document().storage();
    std::vector files{storage.opened, storage.current(), storage.model};
    if (storage.modelWasCopied) {
        files.push_back(storage.file.parent_path() / storage.model.filename());
    }
    for (const project::Import& entry : document().project().imports) {
        files.push_back(io::resolvePath(entry.file, storage.folder()));
    }
    for (const project::Prop& prop : author::propsFromFiles(document().project())) {
        files.push_back(io::resolvePath(prop.file, storage.folder()));
        if (storage.modelWasCopied) {
            files.push_back(storage.file.parent_path() / files.back().filename());
        }
    }
    return files;
}

QString Exporter::objection(const QString& target) const {
    const auto isTarget = [&](const std::filesystem::path& source) {
        std::error_code unreadable;
        return std::filesystem::equivalent(source, toPath(target), unreadable);
    };
    if (job_.isRunning()) {
        return tr("%1 is still being written. Wait for it, or cancel it.").arg(job_.name());
    }
    if (document().sources()->isReading()) {
        return tr("Files are still being read. Export once they are.");
    }
    if (const QDir parent = QFileInfo(target).dir(); !parent.exists()) {
        return tr("There is no folder %1.").arg(QDir::toNativeSeparators(parent.path()));
    }
    return std::ranges::any_of(sources(), isTarget) ? tr("The project reads that file. Choose another name.")
                                                    : QString();
}

void Exporter::fail(const QString& target, const QString& reason) const {
    emit document().failed(tr("Cannot export %1").arg(QFileInfo(target).fileName()), reason);
}

void Exporter::propose(Plan plan) {
    const QFileInfo target(plan.target);
    const QFileInfo pattern(plan.replaced);
    const bool isSeveral = !plan.replaced.isEmpty();
    if (const QString reason = objection(plan.target); !reason.isEmpty()) {
        fail(plan.target, reason);
    } else if (isSeveral ? !pattern.dir().entryList({pattern.fileName()}, QDir::Files).isEmpty() : target.exists()) {
        waiting_ = std::move(plan);
        emit askToReplace(target.fileName(), isSeveral);
    } else {
        run(plan);
    }
}

void Exporter::replace() {
    if (const std::optional<Plan> plan = std::exchange(waiting_, std::nullopt); plan && !job_.isRunning()) {
        run(*plan);
    }
}

void Exporter::run(const Plan& plan) {
    const QString name = QFileInfo(plan.target).fileName();
    folder_ = QFileInfo(plan.target).absolutePath();
    QStringList warnings;
    if (hasErrors(document().assembly().diagnostics) ||
        std::ranges::count(document().sources()->imported(), nullptr) > 0) {
        warnings.append(tr("The clips and edits that have errors in the Problems panel are left out."));
    }
    job_.start(name, plan.work, [this, plan, name, warnings](const Result<Diagnostics>& result, bool wasCancelled) {
        if (wasCancelled) {
            emit document().noticed(tr("Cancelled %1. No file has changed").arg(name));
        } else if (!result) {
            report(result.error());
            fail(plan.target, wordsOf(result.error()));
        } else {
            emit document().noticed(tr("Exported %1").arg(name));
            QStringList all = warnings;
            std::ranges::transform(*result, std::back_inserter(all), wordsOf);
            if (!all.isEmpty()) {
                emit warned(name, all);
            }
            if (plan.afterwards) {
                plan.afterwards();
            }
        }
    });
}

} // namespace sinew::editor
