#include <editor/shell/blender_link.h>

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/editing/clip_marks.h>
#include <editor/editing/marker_lists.h>
#include <editor/host/qt_path.h>
#include <editor/shell/file_flow.h>
#include <editor/shell/frame_comparison.h>
#include <editor/transport/transport.h>
#include <sinew/io/project/json.h>

#include <QFileInfo>

namespace sinew::editor {

BlenderLink::BlenderLink(Document& document, Selection& selection, Transport& transport, FileFlow& files)
    : document_(document), selection_(selection), transport_(transport), files_(files) {
    connect(&document, &Document::hostChanged, this, &BlenderLink::followHost);
    connect(&document, &Document::aboutToBeReplaced, this, [this] {
        comparer_.request_stop();
        setComparing(false);
    });
    connect(&selection, &Selection::clipChanged, this, &BlenderLink::changed);
    connect(&installer_, &AddOnInstaller::finished, this, &BlenderLink::installed);
    connect(&installer_, &AddOnInstaller::finished, this, &BlenderLink::changed);
}

void BlenderLink::followHost() {
    const BlenderHost* host = document_.blender();
    if (std::exchange(heard_, host) != host && host != nullptr) {
        // The last host can no longer answer with a copy.
        isComparing_ = false;
        connect(host, &BlenderHost::showRequested, this, &BlenderLink::showRequested);
        connect(host, &BlenderHost::readingChanged, this, &BlenderLink::changed);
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

bool BlenderLink::isReading() const {
    return isLive() && document_.blender()->isReading();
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
    if (!isLive() || selection_.clip() < 0) {
        return;
    }
    rig::Clip clip = document_.model()->clips[selection_.clip()];
    // Those that the timeline shows, with what has been done to Blender's markers.
    const FrameRange range = FrameRange::of(clip);
    clip.marks.bookmarks.clear();
    for (const auto& [name, frame] : markersOf(clipMarks(document_, selection_.clip(), MarkKind::Bookmark), range)) {
        clip.marks.bookmarks.push_back({name, range.timeOf(frame)});
    }
    const bool isTaken = document_.sources()->model()->findClip(clip.name).has_value();
    document_.blender()->sendAction(document_.model(), clip, clip.name + (isTaken ? " (Sinew)" : ""));
}

void BlenderLink::setComparing(bool isComparing) {
    isComparing_ = isComparing;
    emit changed();
}

void BlenderLink::compare() {
    if (!canCompare()) {
        return;
    }
    transport_.pause();
    setComparing(true);
    emit document_.noticed(tr("Asking Blender for frame %1…").arg(transport_.frame()));
    if (!isConnected()) {
        compareWith(isLive() ? document_.blender()->lastCopy() : io::blend::Source{document_.host()->blendFile()},
                    false);
        return;
    }
    document_.blender()->fetchCopy([this](const tl::expected<io::blend::Source, QString>& copy) {
        if (copy) {
            compareWith(*copy, true);
        } else {
            setComparing(false);
            emit told("error", tr("Cannot compare with Blender"), copy.error());
        }
    });
}

void BlenderLink::compareWith(const io::blend::Source& source, bool ownsFile) {
    const FrameComparison question{transport_.clipName().toStdString(), transport_.frame(), transport_.range()};
    const auto ask = [this, source, ownsFile, question,
                      model = document_.host()->scene().model](const std::stop_token& stop) {
        const auto show = [this, question, stop, found = question.run(source, model, stop)] {
            setComparing(false);
            if (found) {
                const bool isFaithful = FrameComparison::isFaithful(*found);
                emit told(
                    isFaithful && found->notes.empty() ? "check" : "warning",
                    (isFaithful ? tr("Frame %1 matches Blender") : tr("Frame %1 differs from Blender"))
                        .arg(question.frame),
                    question.describe(*found, document_.isOpen() ? document_.host()->scene().warnings : Diagnostics()));
            } else if (!stop.stop_requested()) {
                emit told("error", tr("Cannot compare with Blender"), QString::fromStdString(found.error().message));
            }
        };
        if (ownsFile) {
            QFile::remove(fromPath(source.file));
        }
        QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
    };
    comparer_ = std::jthread(ask);
}

} // namespace sinew::editor
