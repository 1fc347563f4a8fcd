#include <editor/host/blender_host.h>

#include <editor/host/blender_connection.h>
#include <editor/host/copy_reader.h>
#include <editor/host/qt_path.h>

#include <QFileInfo>
#include <QRegularExpression>

namespace sinew::editor {
namespace {

/// Empty unless it is one of the add-on's copies, since it will be moved and removed.
QString pathOfCopy(const QJsonObject& answer) {
    static const QRegularExpression copyName(QRegularExpression::anchoredPattern("[0-9]+-[0-9a-f]+\\.[0-9]+\\.blend"));
    const QString copy = answer["copy"].toString();
    return copy.contains(copyName) ? blenderLinkFolder() + '/' + copy : QString();
}

} // namespace

BlenderHost::BlenderHost(RunningBlender blender)
    : connection_(std::make_unique<BlenderConnection>(std::move(blender))), reader_(std::make_unique<CopyReader>()) {
    connect(connection_.get(), &BlenderConnection::linkChanged, this, &BlenderHost::followLink);
    connect(connection_.get(), &BlenderConnection::showRequested, this, &BlenderHost::showRequested);
    // Queued, so that those who hear of a read or a move can destroy the host.
    connect(connection_.get(), &BlenderConnection::heard, this, &BlenderHost::catchUp, Qt::QueuedConnection);
    connect(reader_.get(), &CopyReader::progressed, this, &Host::progressed);
}

BlenderHost::~BlenderHost() {
    samplers_.waitForDone();
    // The last settle, which was waiting for the one before it.
    if (link() == Link::Connected) {
        frameWrite_.sent.reset();
        markerWrite_.sent.reset();
        sendWrites();
    }
}

QString BlenderHost::name() const {
    const QString& path = connection_->blender().file;
    return path.isEmpty() ? tr("Unsaved Blender file") : QFileInfo(path).fileName();
}

std::optional<int> BlenderHost::frame(const std::string& /*clip*/) const {
    return frame_;
}

std::filesystem::path BlenderHost::blendFile() const {
    return reader_->copy();
}

BlenderHost::Link BlenderHost::link() const {
    return connection_->link();
}

bool BlenderHost::takesWrites() const {
    return connection_->state().has_value();
}

QString BlenderHost::status() const {
    return connection_->status();
}

std::filesystem::path BlenderHost::file() const {
    return toPath(connection_->blender().file);
}

void BlenderHost::setPatience(std::chrono::milliseconds patience) {
    connection_->setPatience(patience);
}

void BlenderHost::disconnectFromBlender() {
    connection_->closeForGood();
}

void BlenderHost::followLink() {
    if (!connection_->isOpen()) {
        // By the time that it is back, Blender's own frame and markers are the newer.
        frameWrite_.waiting.reset();
        markerWrite_.waiting.reset();
    }
    emit linkChanged();
    QMetaObject::invokeMethod(this, &BlenderHost::catchUp, Qt::QueuedConnection);
}

void BlenderHost::catchUp() {
    const std::optional<BlenderState>& state = connection_->state();
    if (!connection_->isOpen() && isReadDue_ && !isReading_) {
        isReadDue_ = false;
        failRead(status());
    } else if (state && link() == Link::Connected) {
        sendWrites();
        const bool hasChanged = isFollowing_ && !state->content.isEmpty() && state->content != contentRead_;
        if (!isReading_ && (isReadDue_ || hasChanged)) {
            requestCopy();
        }
        followState();
    }
}

void BlenderHost::startRead() {
    ++readNumber_;
    isReadDue_ = isFollowing_ = true;
    QMetaObject::invokeMethod(this, &BlenderHost::catchUp, Qt::QueuedConnection);
}

void BlenderHost::cancelRead() {
    ++readNumber_;
    isReadDue_ = false;
    isFollowing_ = scene().model != nullptr;
    reader_->cancel();
}

void BlenderHost::requestCopy() {
    setReading(true);
    contentRead_ = connection_->state()->content;
    const bool wasAsked = std::exchange(isReadDue_, false);
    connection_->request({"copy"}, [this, wasAsked, number = readNumber_](const BlenderConnection::Answer& answer) {
        if (answer) {
            bake(*answer, number);
            return;
        }
        setReading(false);
        const bool isBroken = !connection_->isOpen();
        if (isBroken) {
            contentRead_.clear();
        }
        // The status tells of a broken link, and the read is made up for when it mends.
        if (number == readNumber_ && (wasAsked || !isBroken)) {
            const QString reason =
                isBroken ? answer.error() : tr("Blender cannot write a copy: %1").arg(answer.error());
            QTimer::singleShot(0, this, [this, reason] { failRead(reason); });
        }
    });
    if (!wasAsked) {
        countCall();
    }
}

void BlenderHost::bake(const QJsonObject& answer, int number) {
    const QString path = pathOfCopy(answer);
    contentRead_ = answer["content"].toString();
    if (path.isEmpty()) {
        QTimer::singleShot(0, this, [this, number] {
            endRead(failure({}, tr("Blender sent a malformed name for its copy.").toStdString()), number);
        });
        return;
    }
    if (number != readNumber_) {
        QFile::remove(path);
        setReading(false);
        return;
    }
    io::blend::Source source = sourceOf(toPath(path));
    // A read that was asked for trusts nothing from before.
    source.objects = (answer["objects"].toString() + QString::number(number)).toStdString();
    reader_->read(source, textureFolders_,
                  [this, number](Result<HostScene> result) { endRead(std::move(result), number); });
}

io::blend::Source BlenderHost::sourceOf(const std::filesystem::path& copy) const {
    const RunningBlender& blender = connection_->blender();
    return {.file = copy, .scene = blender.scene.toStdString(), .original = file(), .writer = toPath(blender.program)};
}

void BlenderHost::fetchCopy(std::function<void(tl::expected<io::blend::Source, QString>)> done) {
    connection_->request({"copy"}, [this, done = std::move(done)](const BlenderConnection::Answer& answer) {
        if (const QString path = answer ? pathOfCopy(*answer) : QString(); !path.isEmpty()) {
            done(sourceOf(toPath(path)));
        } else {
            done(tl::unexpected(answer ? tr("Blender sent a malformed name for its copy.") : answer.error()));
        }
    });
    countCall();
}

void BlenderHost::setReading(bool isReading) {
    isReading_ = isReading;
    emit readingChanged();
}

void BlenderHost::endRead(Result<HostScene> result, int number) {
    setReading(false);
    QMetaObject::invokeMethod(this, &BlenderHost::catchUp, Qt::QueuedConnection);
    if (number != readNumber_) {
        return;
    }
    if (!result) {
        result.error().file = title();
        finishRead(std::move(result));
        return;
    }
    for (Diagnostic& warning : result->warnings) {
        warning.file = title();
    }
    // The copy is older than what we have heard since.
    const std::optional<BlenderState>& state = connection_->state();
    io::blend::SceneFacts& facts = *result->blender;
    if (scene().blender || state) {
        io::blend::SceneFacts read = std::exchange(facts, scene().blender ? *scene().blender : state->facts);
        facts.keys = std::move(read.keys);
        facts.periods = std::move(read.periods);
    }
    result->range = SceneRange{facts.firstFrame, facts.lastFrame, facts.fps};
    if (!scene().model) {
        frame_ = facts.currentFrame;
        followedClip_ = facts.activeClip;
        result->bookmarks = {facts.activeClip, {{facts.activeClip, facts.currentFrame}}};
    }
    finishRead(std::move(result));
}

void BlenderHost::failRead(const QString& reason) {
    finishRead(failure(title(), reason.toStdString()));
}

std::string BlenderHost::title() const {
    return file().empty() ? name().toStdString() : file().string();
}

void BlenderHost::followState() {
    HostScene& ours = editableScene();
    if (!ours.model) {
        return;
    }
    const io::blend::SceneFacts theirs = connection_->state()->facts;
    io::blend::SceneFacts& facts = *ours.blender;
    const auto follow = [](auto& value, const auto& news) { return std::exchange(value, news) != news; };

    bool hasMoved = frameWrite_.isIdle() && follow(frame_, theirs.currentFrame);
    // A new action is followed once it has been read.
    const bool isKnown = ours.model->findClip(theirs.activeClip).has_value();
    if ((isKnown || theirs.activeClip.empty()) && follow(followedClip_, theirs.activeClip) && isKnown) {
        ours.bookmarks.clip = followedClip_;
        hasMoved = true;
    }
    facts.activeClip = followedClip_;
    facts.currentFrame = *frame_;
    ours.bookmarks.frames[ours.bookmarks.clip] = *frame_;

    bool hasNewFacts = markerWrite_.isIdle() && follow(facts.markers, theirs.markers);
    hasNewFacts |= follow(facts.selectedObjects, theirs.selectedObjects);
    hasNewFacts |= follow(facts.firstFrame, theirs.firstFrame);
    hasNewFacts |= follow(facts.lastFrame, theirs.lastFrame);
    hasNewFacts |= follow(facts.fps, theirs.fps);
    ours.range = SceneRange{facts.firstFrame, facts.lastFrame, facts.fps};
    if (hasNewFacts) {
        emit factsChanged();
    }
    if (hasMoved) {
        emit moved();
    }
}

} // namespace sinew::editor
