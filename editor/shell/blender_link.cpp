#include <editor/shell/blender_link.h>

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/host/qt_path.h>
#include <editor/shell/file_flow.h>
#include <editor/transport/transport.h>
#include <sinew/character/capture.h>
#include <sinew/character/compile.h>
#include <sinew/io/blend/baker.h>

#include <QFileInfo>

namespace sinew::editor {
namespace {

constexpr double faithfulShare = 0.001;

Result<io::blend::Comparison> compareWithBlender(const io::blend::Source& source, const rig::ModelPtr& model,
                                                 const std::string& name, int frame, const std::stop_token& stop) {
    const DefinitionResult compiled = compileDefinition(model, {});
    if (!compiled.definition) {
        return tl::unexpected(compiled.diagnostics.front());
    }
    ClipSampler sampler(compiled.definition);
    if (const ClipHandle clip = compiled.definition->findClip(name)) {
        sampler.sample(clip, FrameRange::of(model->clips[clip.index]).timeOf(frame));
    }
    return io::blend::Baker().compare(source, name, frame, *model, capturePose(*compiled.definition, sampler.pose()),
                                      {.stop = stop});
}

QString describeComparison(const io::blend::Comparison& found, const Diagnostics& warnings) {
    QStringList lines{
        BlenderLink::tr("The largest error is %1 mm, on \"%2\": %3% of the model's size, over %4 vertices.")
            .arg(QString::number(1000.0 * found.largestError, 'f', 3), QString::fromStdString(found.object),
                 QString::number(100.0 * found.largestError / found.modelSize, 'f', 4),
                 QString::number(found.vertices))};
    for (const Diagnostic& note : found.notes) {
        lines.append(QString::fromStdString(note.place.empty() ? note.message : note.place + ": " + note.message));
    }
    for (const Diagnostic& warning : warnings) {
        if (found.largestError > faithfulShare * found.modelSize &&
            warning.place.find('"' + found.object + '"') != std::string::npos) {
            lines.append(BlenderLink::tr("The likely cause: %1").arg(QString::fromStdString(warning.message)));
        }
    }
    return lines.join("\n\n");
}

} // namespace

BlenderLink::BlenderLink(Document& document, Selection& selection, Transport& transport, FileFlow& files)
    : document_(document), selection_(selection), transport_(transport), files_(files) {
    connect(&document, &Document::hostChanged, this, &BlenderLink::followHost);
    connect(&document, &Document::aboutToBeReplaced, this, [this] { comparer_.request_stop(); });
    connect(&selection, &Selection::clipChanged, this, &BlenderLink::changed);
    connect(&installer_, &AddOnInstaller::finished, this, &BlenderLink::installed);
    connect(&installer_, &AddOnInstaller::finished, this, &BlenderLink::changed);
}

void BlenderLink::followHost() {
    const BlenderHost* host = document_.blender();
    if (std::exchange(heard_, host) != host && host != nullptr) {
        connect(host, &BlenderHost::showRequested, this, &BlenderLink::showRequested);
        connect(host, &BlenderHost::sendFailed, this,
                [this](const QString& reason) { emit told("error", tr("Cannot send the clip"), reason); });
        connect(host, &BlenderHost::actionSent, this, [this](const QString& name, const QStringList& warnings) {
            const QString heading = tr("Blender has the new action \"%1\"").arg(name);
            warnings.isEmpty() ? emit document_.noticed(heading) : emit told("warning", heading, warnings.join("\n\n"));
        });
    }
    emit changed();
}

bool BlenderLink::isLive() const {
    return document_.blender() != nullptr;
}

bool BlenderLink::isConnected() const {
    return isLive() && document_.blender()->link() == BlenderHost::Link::Connected;
}

QString BlenderLink::status() const {
    return isLive() ? document_.blender()->status() : QString();
}

bool BlenderLink::canCompare() const {
    return !isComparing_ && document_.sceneFacts() != nullptr &&
           (selection_.clip() < 0 || document_.sceneFactsOf(selection_.clip()) != nullptr);
}

QString BlenderLink::program() {
    return fromPath(io::blend::findBlender());
}

void BlenderLink::findRunning() {
    QVariantList found;
    for (const RunningBlender& blender : runningBlenders()) {
        found.append(
            QVariantMap{{"id", blender.id},
                        {"name", blender.file.isEmpty() ? tr("Unsaved file") : QFileInfo(blender.file).fileName()},
                        {"detail", tr("%1 · Blender %2").arg(blender.scene, blender.version)}});
    }
    if (std::exchange(running_, found) != found) {
        emit runningChanged();
    }
}

void BlenderLink::connectTo(const QString& id) {
    const QList<RunningBlender> all = runningBlenders();
    if (const auto found = std::ranges::find(all, id, &RunningBlender::id); found != all.end()) {
        files_.connectTo(*found);
    } else {
        emit told("error", tr("Cannot connect to Blender"),
                  tr("That Blender has quit, or has loaded another file. Choose File > Connect to Blender."));
    }
}

void BlenderLink::disconnectFromBlender() {
    if (isLive()) {
        document_.blender()->disconnectFromBlender();
    }
}

void BlenderLink::installAddOn() {
    installer_.install();
    emit changed();
}

void BlenderLink::setProgram(const QUrl& file) {
    if (const Result<void> stored = io::blend::setBlender(toPath(file.toLocalFile())); !stored) {
        emit told("error", tr("Cannot use that Blender"), QString::fromStdString(stored.error().message));
    }
    emit changed();
}

void BlenderLink::sendClip() {
    if (isLive() && selection_.clip() >= 0) {
        const rig::Clip& clip = document_.model()->clips[selection_.clip()];
        document_.blender()->sendAction(
            document_.model(), clip, clip.name + (document_.sources()->model()->findClip(clip.name) ? " (Sinew)" : ""));
    }
}

void BlenderLink::compare() {
    if (!canCompare()) {
        return;
    }
    transport_.pause();
    const int frame = transport_.frame();
    const io::blend::Source source{.file = document_.host()->blendFile(),
                                   .original = isLive() ? document_.blender()->file() : std::filesystem::path()};
    isComparing_ = true;
    emit changed();
    emit document_.noticed(tr("Asking Blender for frame %1…").arg(frame));
    comparer_ = std::jthread([this, source, frame, model = document_.host()->scene().model,
                              clip = transport_.clipName().toStdString()](const std::stop_token& stop) {
        const auto show = [this, frame, stop, found = compareWithBlender(source, model, clip, frame, stop)] {
            isComparing_ = false;
            emit changed();
            if (found) {
                const bool isFaithful = found->largestError <= faithfulShare * found->modelSize;
                emit told(
                    isFaithful && found->notes.empty() ? "check" : "warning",
                    (isFaithful ? tr("Frame %1 matches Blender") : tr("Frame %1 differs from Blender")).arg(frame),
                    describeComparison(*found,
                                       document_.isOpen() ? document_.host()->scene().warnings : Diagnostics()));
            } else if (!stop.stop_requested()) {
                emit told("error", tr("Cannot compare with Blender"), QString::fromStdString(found.error().message));
            }
        };
        QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
    });
}

} // namespace sinew::editor
