#include <editor/document/source_files.h>

#include <editor/host/qt_path.h>
#include <sinew/author/game_rig.h>
#include <sinew/author/library/add_props.h>
#include <sinew/io/project/project_edits.h>
#include <sinew/io/texture_warnings.h>

#include <QPromise>

#include <algorithm>
#include <ranges>

namespace sinew::editor {
namespace {

Diagnostic asStaleWarning(Diagnostic failure) {
    failure.severity = Severity::Warning;
    failure.message =
        SourceFiles::tr("not reloaded, so its last good version is shown: ").toStdString() + failure.message;
    return failure;
}

} // namespace

PathSet SourceFiles::Source::files() const {
    PathSet all(host->scene().files.begin(), host->scene().files.end());
    if (qobject_cast<const BlenderHost*>(host.get()) != nullptr) {
        return {}; // It tells of its changes itself.
    }
    all.insert(file);
    if (std::error_code ignored; failure && std::filesystem::exists(file, ignored)) {
        // What it lacked may be a companion file that no good read has named.
        all.insert(file.parent_path());
    }
    return all;
}

SourceFiles::SourceFiles(const std::filesystem::path& model, const std::optional<RunningBlender>& blender) {
    attach(model_, model, blender ? std::make_unique<BlenderHost>(*blender) : nullptr);
    batch_.setSingleShot(true);
    batch_.setInterval(500);
    connect(&batch_, &QTimer::timeout, this, &SourceFiles::changed);
    connect(&watcher_, &FileWatcher::changed, this, &SourceFiles::readChanged);
}

SourceFiles::~SourceFiles() {
    binders_.clear();
}

void SourceFiles::require(const project::Project& project, const std::filesystem::path& folder) {
    followControlBones(project);
    space_ = project.space;
    bones_ = project.bones;
    settings_ = project.imports;
    Paths imports;
    for (const project::Import& entry : project.imports) {
        imports.push_back(entry.file.empty() ? std::filesystem::path() : io::resolvePath(entry.file, folder));
    }
    for (const project::Prop& prop : author::propsFromFiles(project)) {
        imports.push_back(io::resolvePath(prop.file, folder));
    }
    Paths textureFolders;
    for (const std::string& stored : project.textureFolders) {
        textureFolders.push_back(io::resolvePath(stored, folder));
    }
    const bool modelIsDue = model_.host->callCount() == 0 || textureFolders != textureFolders_;
    if (!modelIsDue && imports == required_) {
        return;
    }
    required_ = std::move(imports);
    if (modelIsDue) {
        textureFolders_ = std::move(textureFolders);
        passTextureFolders(*model_.host);
        read(model_);
    }
    std::erase_if(imports_, [this](const auto& entry) {
        return !entry.second.model && std::ranges::count(required_, entry.first) == 0;
    });
    for (std::size_t index = 0; index < required_.size(); ++index) {
        const std::filesystem::path& file = required_[index];
        const bool isNew = !file.empty() && !imports_.contains(file);
        const bool isProp = index >= settings_.size();
        if (isNew) {
            attach(imports_[file], file);
        }
        if (isProp) {
            passTextureFolders(*imports_[file].host);
        }
        if (isNew || (isProp && modelIsDue)) {
            read(imports_[file]);
        }
    }
    watchAll();
    emit progressed();
}

void SourceFiles::moveModel(const std::filesystem::path& copy) {
    model_.file = copy;
    if (auto* host = dynamic_cast<FileHost*>(model_.host.get())) {
        host->moveTo(fromPath(copy));
    }
    watchAll();
}

void SourceFiles::passTextureFolders(Host& host) const {
    if (auto* live = qobject_cast<BlenderHost*>(&host)) {
        live->setTextureFolders(textureFolders_);
    } else {
        static_cast<FileHost&>(host).setTextureFolders(textureFolders_);
    }
}

void SourceFiles::followControlBones(const project::Project& project) {
    const auto choicesOf = [](const project::Project& each) {
        return each.controlBones == project::ControlBones::Removed ? std::optional(each.playback.rootBone)
                                                                   : std::nullopt;
    };
    if (choicesOf(project) == choicesOf(rigChoices_)) {
        return;
    }
    rigChoices_.controlBones = project.controlBones;
    rigChoices_.playback.rootBone = project.playback.rootBone;
    const auto shape = [this](Source& source) {
        source.arriving = author::rigToWorkOn(source.host->scene().model, rigChoices_);
        source.model = source.model ? source.arriving : nullptr;
    };
    shape(model_);
    for (auto& [file, source] : imports_) {
        shape(source);
    }
}

void SourceFiles::attachBlender(const RunningBlender& blender) {
    attaching_ = std::make_unique<BlenderHost>(blender);
    connect(attaching_.get(), &Host::readFailed, this, [this](const Diagnostic& error) {
        attaching_->disconnect(this);
        attaching_.release()->deleteLater();
        emit attachFailed(error);
    });
    connect(attaching_.get(), &Host::sceneRead, this, [this] {
        attaching_->disconnect(this);
        ++callCount_;
        attach(model_, model_.file, std::move(attaching_));
        model_.isReloading = false;
        model_.arriving = author::rigToWorkOn(model_.host->scene().model, rigChoices_);
        finish(model_, std::nullopt);
        emit attached();
        emit called();
    });
    passTextureFolders(*attaching_);
    attaching_->read();
}

void SourceFiles::reload() {
    if (blender() != nullptr) {
        read(model_);
    }
    PathSet all{model_.file};
    all.insert(required_.begin(), required_.end());
    readChanged(all);
}

void SourceFiles::cancel() {
    const auto stop = [](Source& source) {
        if (std::exchange(source.isReading, false)) {
            source.host->cancelRead();
            source.binding.cancel();
            source.awaitsModel = false;
            source.failure = {Severity::Error,
                              source.file.string(),
                              {},
                              tr("reading was cancelled. Use File > Reload to read it").toStdString()};
        }
    };
    stop(model_);
    for (auto& [file, source] : imports_) {
        stop(source);
    }
    batch_.stop();
    emit changed();
    emit progressed();
}

std::vector<rig::ModelPtr> SourceFiles::imported() const {
    std::vector<rig::ModelPtr> models;
    models.reserve(required_.size());
    for (const std::filesystem::path& file : required_) {
        models.push_back(file.empty() ? nullptr : imports_.at(file).model);
    }
    return models;
}

std::vector<author::PreparedPtr> SourceFiles::prepared() const {
    std::vector<author::PreparedPtr> all;
    std::ranges::transform(inUse(), std::back_inserter(all), &Source::prepared);
    return all;
}

bool SourceFiles::contains(const std::filesystem::path& file) const {
    std::error_code ignored;
    return std::ranges::any_of(
        inUse(), [&](const Source* source) { return std::filesystem::equivalent(source->file, file, ignored); });
}

std::vector<Problem> SourceFiles::problems() const {
    std::vector<Problem> all;
    for (const Source* source : inUse()) {
        const HostScene& scene = source->host->scene();
        const bool isDrawn =
            source == &model_ || std::ranges::count(required_ | std::views::drop(settings_.size()), source->file) > 0;
        if (source->failure) {
            all.push_back({.diagnostic = source->model ? asStaleWarning(*source->failure) : *source->failure,
                           .isInSource = true});
        }
        for (const Diagnostic& warning : scene.warnings) {
            // Of an import, only the clips are used.
            if (!io::isAboutTexture(warning) || isDrawn) {
                all.push_back({.diagnostic = warning,
                               .isInSource = true,
                               .isMissingTexture = io::isAboutMissingTexture(warning)});
            }
        }
    }
    return all;
}

bool SourceFiles::isReading() const {
    return std::ranges::any_of(inUse(), &Source::isReading);
}

bool SourceFiles::isReading(std::size_t import) const {
    return import < required_.size() && !required_[import].empty() && imports_.at(required_[import]).isReading;
}

double SourceFiles::progress() const {
    double left = 0.0;
    for (const Source* source : inUse()) {
        left += source->isReading ? 1.0 - source->progress : 0.0;
    }
    return std::clamp(1.0 - left / std::max(readsInRun_, 1), 0.0, 1.0);
}

QString SourceFiles::activity() const {
    for (const Source* source : inUse()) {
        if (source->isReading) {
            return source->stage.isEmpty() ? source->host->name() : source->host->name() + ": " + source->stage;
        }
    }
    return {};
}

void SourceFiles::attach(Source& source, const std::filesystem::path& file, std::unique_ptr<Host> given) {
    source.file = file;
    source.host = given ? std::move(given) : std::make_unique<FileHost>(fromPath(file));
    const Host* host = source.host.get();
    connect(host, &Host::sceneRead, this, [this, &source] {
        source.arriving = author::rigToWorkOn(source.host->scene().model, rigChoices_);
        bind(source);
    });
    if (&source == &model_) {
        connect(host, &Host::writeFailed, this, &SourceFiles::writeFailed);
        connect(host, &Host::moved, this, &SourceFiles::hostMoved);
        connect(host, &Host::factsChanged, this, &SourceFiles::factsChanged);
    } else {
        connect(&source.binding, &QFutureWatcherBase::finished, this, [this, &source] {
            if (!source.binding.isCanceled()) {
                source.prepared = source.binding.result();
                finish(source, std::nullopt);
            }
        });
    }
    if (const auto* live = qobject_cast<const BlenderHost*>(host)) {
        connect(live, &BlenderHost::linkChanged, this, &SourceFiles::linkChanged);
    }
    connect(host, &Host::readFailed, this, [this, &source](const Diagnostic& error) { finish(source, error); });
    connect(host, &Host::progressed, this, [this, &source](double fraction, const QString& stage) {
        source.progress = fraction;
        source.stage = stage;
        emit progressed();
    });
    connect(host, &Host::called, this, [this] {
        ++callCount_;
        emit called();
    });
}

void SourceFiles::read(Source& source) {
    readsInRun_ = (isReading() ? readsInRun_ : 0) + (source.isReading ? 0 : 1);
    source.isReading = true;
    source.isReloading = source.model != nullptr;
    source.awaitsModel = false;
    source.binding.cancel();
    source.progress = 0.0;
    source.stage.clear();
    source.host->read();
}

void SourceFiles::bind(Source& source) {
    const auto index = std::ranges::find(required_, source.file) - required_.begin();
    if (&source == &model_ || index >= std::ssize(settings_)) {
        finish(source, std::nullopt);
        return;
    }
    source.awaitsModel = !model_.model;
    if (source.awaitsModel) {
        return;
    }
    source.stage = tr("Fitting its clips to the model");
    const auto promise = std::make_shared<QPromise<author::PreparedPtr>>();
    promise->start();
    source.binding.setFuture(promise->future());
    binders_.start([promise, model = model_.model, space = space_, bones = bones_, read = source.arriving,
                    settings = settings_[index]] {
        if (!promise->isCanceled()) {
            promise->addResult(author::prepareImport(model, space, bones, read, settings));
        }
        promise->finish();
    });
    emit progressed();
}

void SourceFiles::finish(Source& source, std::optional<Diagnostic> failure) {
    if (!failure) {
        source.model = source.arriving;
    }
    for (auto& [file, other] : imports_) {
        if (other.awaitsModel && model_.model) {
            other.awaitsModel = false;
            bind(other);
        }
    }
    source.isReading = false;
    source.failure = std::move(failure);
    watchAll();
    if (source.isReloading && !source.failure) {
        emit reloaded(source.host->name());
    }
    emit progressed();
    if (!isReading() || &source == &model_) {
        batch_.stop();
        emit changed();
    } else if (!batch_.isActive()) {
        batch_.start();
    }
    if (source.model && source.failure) {
        emit staleShown(
            tr("%1 was %2").arg(source.host->name(), QString::fromStdString(asStaleWarning(*source.failure).message)));
    }
}

void SourceFiles::readChanged(const PathSet& files) {
    const auto isAffected = [&](const Source& source) {
        return std::ranges::any_of(source.files(), [&](const auto& file) { return files.contains(file); });
    };
    std::erase_if(imports_, [&](const auto& entry) {
        return isAffected(entry.second) && std::ranges::count(required_, entry.first) == 0;
    });
    if (isAffected(model_)) {
        read(model_);
    }
    for (auto& [file, source] : imports_) {
        if (isAffected(source)) {
            read(source);
        }
    }
    emit progressed();
}

void SourceFiles::watchAll() {
    PathSet files = model_.files();
    for (const auto& [file, source] : imports_) {
        files.merge(source.files());
    }
    watcher_.watch(files);
}

std::vector<const SourceFiles::Source*> SourceFiles::inUse() const {
    std::vector<const Source*> sources{&model_};
    for (const std::filesystem::path& file : required_) {
        // `require` is still making the later ones when it starts a read.
        if (const auto found = imports_.find(file);
            found != imports_.end() && std::ranges::count(sources, &found->second) == 0) {
            sources.push_back(&found->second);
        }
    }
    return sources;
}

} // namespace sinew::editor
