#include <editor/host/blender_connection.h>

#include <QFileInfo>
#include <QNetworkProxy>

namespace sinew::editor {
namespace {

using namespace std::chrono_literals;

bool isSameBlendFile(const QString& one, const QString& other) {
    return !one.isEmpty() && !other.isEmpty() && (one == other || QFileInfo(one) == QFileInfo(other));
}

} // namespace

BlenderConnection::BlenderConnection(RunningBlender blender)
    : blender_(std::move(blender)), status_(tr("Connecting to Blender…")) {
    silence_.setSingleShot(true);
    silence_.setInterval(3s);
    retry_.setSingleShot(true);
    connect(&silence_, &QTimer::timeout, this, &BlenderConnection::noticeSilence);
    connect(&retry_, &QTimer::timeout, this, &BlenderConnection::lookAgain);
    socket_.setProxy(QNetworkProxy::NoProxy);
    socket_.setReadBufferSize(LinkMessage::largestText);
    connect(&socket_, &QTcpSocket::connected, this, [this] {
        socket_.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        socket_.write(LinkMessage{"hello", {{"token", blender_.token}, {"scene", blender_.scene}}}.encoded());
    });
    connect(&socket_, &QTcpSocket::readyRead, this, &BlenderConnection::receive);
    // Queued, because a write can fail inside `request`.
    connect(
        &socket_, &QTcpSocket::errorOccurred, this,
        [this] {
            receive();
            // A look for bytes that finds none counts as an error too.
            if (isAttempting_ && socket_.state() != QAbstractSocket::ConnectedState) {
                drop(Link::Lost, tr("The link to Blender is lost: it may have crashed."));
            }
        },
        Qt::QueuedConnection);
    open();
}

BlenderConnection::~BlenderConnection() {
    socket_.disconnect(this);
}

void BlenderConnection::request(LinkMessage message, std::function<void(const Answer&)> answered) {
    message.fields["id"] = ++nextRequest_;
    awaited_[nextRequest_] = std::move(answered);
    socket_.write(message.encoded());
    // The last settle comes just before the host is destroyed.
    socket_.flush();
}

void BlenderConnection::closeForGood() {
    drop(Link::Lost, tr("Disconnected from Blender."));
    retry_.stop();
    retry_.disconnect(this);
}

void BlenderConnection::open() {
    strangers_.clear();
    for (const RunningBlender& other : runningBlenders()) {
        strangers_ << other.id;
    }
    isAttempting_ = true;
    silence_.start();
    socket_.connectToHost(QHostAddress::LocalHost, blender_.port);
}

void BlenderConnection::receive() {
    if (!isAttempting_ || socket_.bytesAvailable() == 0) {
        return;
    }
    received_ += socket_.readAll();
    silence_.start();
    while (isAttempting_) {
        const auto message = LinkMessage::take(received_);
        if (!message) {
            dropFor(message.error(), true);
        } else if (!*message) {
            break;
        } else if (!handle(**message)) {
            dropFor("malformed", true);
        }
    }
    // Only after all that has come, or a write would go out on news that is old already.
    if (state_) {
        setLink(Link::Connected, tr("Connected to Blender %1.").arg(blender_.version));
        emit heard();
    }
}

bool BlenderConnection::handle(const LinkMessage& message) {
    if (message.type == "state") {
        return takeState(message.fields);
    }
    if (message.type == "bye") {
        dropFor(message.fields["reason"].toString(), false);
        return true;
    }
    if (message.type == "answer") {
        const auto entry = awaited_.extract(message.fields["id"].toInt());
        if (entry) {
            const QJsonValue error = message.fields["error"];
            entry.mapped()(error.isString() ? Answer(tl::unexpect, error.toString()) : Answer(message.fields));
        }
        return !entry.empty();
    }
    if (message.type == "show") {
        emit showRequested();
        return true;
    }
    return message.type == "beat";
}

bool BlenderConnection::takeState(const QJsonObject& changes) {
    for (auto entry = changes.begin(); entry != changes.end(); ++entry) {
        told_[entry.key()] = entry.value();
    }
    state_ = BlenderState::from(told_);
    if (!state_) {
        return false;
    }
    blender_.scene = state_->scene;
    if (std::exchange(blender_.file, state_->file) != state_->file) {
        emit linkChanged();
    }
    return true;
}

void BlenderConnection::noticeSilence() {
    // It can be we who were held up.
    if (socket_.state() == QAbstractSocket::ConnectedState && socket_.waitForReadyRead(0)) {
        return;
    }
    if (isAttempting_) {
        setLink(Link::Busy, tr("Blender does not answer: it is busy, or it hangs."));
    }
}

void BlenderConnection::dropFor(const QString& reason, bool isOurObjection) {
    if (reason == "load") {
        drop(Link::OtherFile, tr("Blender has loaded another file."));
    } else if (reason == "quit") {
        drop(Link::Lost, tr("Blender has quit, or its add-on was turned off."));
    } else if (reason == "token") {
        drop(Link::Refused, tr("Blender refused the token. Turn its Sinew add-on off and on again."));
    } else if (reason == "version") {
        drop(Link::Refused,
             tr("Blender's add-on is for another version of Sinew. Install it again, and restart Blender."));
    } else if (reason == "oversized") {
        drop(Link::Refused,
             isOurObjection ? tr("Blender sent an oversized message.") : tr("Blender refused an oversized message."));
    } else if (reason == "malformed") {
        drop(Link::Refused,
             isOurObjection ? tr("Blender sent a malformed message.") : tr("Blender refused a malformed message."));
    } else {
        drop(Link::Refused, tr("Blender's add-on has failed. Its console says why."));
    }
}

void BlenderConnection::drop(Link link, const QString& status) {
    isAttempting_ = false;
    silence_.stop();
    socket_.abort();
    received_.clear();
    told_ = {};
    state_.reset();
    retry_.start(link == Link::Refused ? 2s : 500ms);
    setLink(link, status);
    for (const auto& [number, answered] : std::exchange(awaited_, {})) {
        answered(tl::unexpected(status));
    }
}

/// The status stays until there is better news, so that it does not flicker.
void BlenderConnection::lookAgain() {
    const QList<RunningBlender> running = runningBlenders();
    auto found = std::ranges::find(running, blender_.id, &RunningBlender::id);
    if (found == running.end()) {
        found = std::ranges::find_if(running, [&](const RunningBlender& other) {
            return isSameBlendFile(other.file, blender_.file) && !strangers_.contains(other.id);
        });
    }
    if (found != running.end()) {
        const QString scene = std::exchange(blender_, *found).scene;
        blender_.scene = scene;
        open();
        return;
    }
    retry_.start();
}

void BlenderConnection::setLink(Link link, const QString& status) {
    if (link != link_ || status != status_) {
        link_ = link;
        status_ = status;
        emit linkChanged();
    }
}

} // namespace sinew::editor
