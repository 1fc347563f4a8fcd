#include <editor/host/copy_reader.h>

#include <editor/host/qt_path.h>
#include <editor/host/running_blenders.h>

#include <QCoreApplication>

namespace sinew::editor {
namespace {

Result<HostScene> bakeCopy(io::blend::Baker& baker, const io::blend::Source& source, const io::ImportOptions& options) {
    Result<io::ImportedModel> imported = baker.read(source, options);
    if (!imported) {
        return tl::unexpected(imported.error());
    }
    return HostScene{.model = std::make_shared<const rig::Model>(std::move(imported->model)),
                     .warnings = std::move(imported->warnings),
                     .blender = io::blend::parseSceneFacts(imported->sceneFacts).value_or(io::blend::SceneFacts())};
}

} // namespace

// Named after our process, so that runningBlenders() removes it if we crash.
CopyReader::CopyReader()
    : folder_(QString("%1/%2-XXXXXX").arg(blenderLinkFolder()).arg(QCoreApplication::applicationPid())),
      baker_(std::make_unique<io::blend::Baker>()) {
    worker_.setMaxThreadCount(1);
    // A child process dies with the thread that started it.
    worker_.setExpiryTimeout(-1);
}

CopyReader::~CopyReader() {
    cancel();
    worker_.start([this] { baker_.reset(); });
    worker_.waitForDone();
}

void CopyReader::read(io::blend::Source source, std::vector<std::filesystem::path> textureFolders,
                      std::function<void(Result<HostScene>)> done) {
    const std::filesystem::path taken = toPath(folder_.path()) / source.file.filename();
    if (folder_.isValid() && QFile::rename(fromPath(source.file), fromPath(taken))) {
        source.file = taken;
    }
    const auto tell = [this](double fraction, const std::string& stage) {
        QMetaObject::invokeMethod(
            this, [this, fraction, stage] { emit progressed(fraction, QString::fromStdString(stage)); },
            Qt::QueuedConnection);
    };
    const io::ImportOptions options{std::move(textureFolders), tell, stop_.get_token()};
    worker_.start([this, source, options, done = std::move(done)] {
        const auto result = std::make_shared<Result<HostScene>>(bakeCopy(*baker_, source, options));
        const auto deliver = [this, result, done, copy = source.file, stop = options.stop] {
            const bool isGood = *result && !stop.stop_requested();
            std::error_code ignored;
            std::filesystem::remove(isGood ? std::exchange(kept_[1], std::exchange(kept_[0], copy)) : copy, ignored);
            done(std::move(*result));
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

} // namespace sinew::editor
