#include <editor/host/blender_host.h>

#include <editor/host/action_message.h>
#include <editor/host/blender_connection.h>

namespace sinew::editor {
namespace {

bool areSameMarkers(std::vector<io::blend::Marker> one, std::vector<io::blend::Marker> other) {
    std::ranges::sort(one);
    std::ranges::sort(other);
    return one == other;
}

} // namespace

void BlenderHost::startWrite(const std::string& /*clip*/, int frame) {
    frame_ = frame;
    if (takesWrites()) {
        frameWrite_.waiting = frame;
        sendWrites();
    }
}

void BlenderHost::writeMarkers(std::vector<io::blend::Marker> markers) {
    if (!takesWrites() || !scene().blender) {
        warn(tr("The markers were not changed. %1").arg(status()));
        return;
    }
    if (areSameMarkers(markers, scene().blender->markers)) {
        return;
    }
    editableScene().blender->markers = markers;
    markerWrite_.waiting = std::move(markers);
    sendWrites();
    countCall();
    emit factsChanged();
}

void BlenderHost::sendWrites() {
    if (link() != Link::Connected || !connection_->state()) {
        return;
    }
    const io::blend::SceneFacts& theirs = connection_->state()->facts;
    if (!frameWrite_.sent && frameWrite_.waiting) {
        if (const int frame = *std::exchange(frameWrite_.waiting, {}); frame != theirs.currentFrame) {
            frameWrite_.sent = frame;
            connection_->request({"frame", {{"frame", frame}}}, [this](const BlenderConnection::Answer& answer) {
                frameWrite_.sent.reset();
                if (!answer && connection_->isOpen()) {
                    warn(tr("Blender did not take the frame: %1").arg(answer.error()));
                }
            });
        }
    }
    if (!markerWrite_.sent && markerWrite_.waiting) {
        markerWrite_.sent = std::exchange(markerWrite_.waiting, {});
        connection_->request({"markers", {{"markers", markersAsJson(*markerWrite_.sent)}}},
                             [this](const BlenderConnection::Answer& answer) {
                                 markerWrite_.sent.reset();
                                 if (!answer) {
                                     warn(tr("Blender did not take the markers: %1").arg(answer.error()));
                                 }
                             });
    }
}

void BlenderHost::warn(const QString& message) {
    emit writeFailed({Severity::Warning, title(), {}, message.toStdString()});
}

void BlenderHost::sendAction(rig::ModelPtr model, const rig::Clip& clip, const std::string& name) {
    const double fps = scene().range ? scene().range->fps : clip.fps;
    samplers_.start([this, model = std::move(model), clip, name, fps] {
        const auto send = [this, message = actionMessage(*model, clip, name, fps)] {
            if (!message || link() != Link::Connected) {
                emit sendFailed(message ? status() : message.error());
                return;
            }
            connection_->request(*message, [this](const BlenderConnection::Answer& answer) {
                if (answer) {
                    emit actionSent((*answer)["name"].toString(), (*answer)["warnings"].toVariant().toStringList());
                } else {
                    emit sendFailed(answer.error());
                }
            });
            countCall();
        };
        QMetaObject::invokeMethod(this, send, Qt::QueuedConnection);
    });
}

} // namespace sinew::editor
