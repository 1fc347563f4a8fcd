#include <editor/shell/journal.h>

#include <editor/document/document.h>
#include <editor/host/bookmark_store.h>
#include <editor/host/qt_path.h>
#include <sinew/io/files.h>
#include <sinew/io/project/project_edits.h>
#include <sinew/io/project/project_file.h>

#include <QDir>
#include <QUuid>

namespace sinew::editor {
namespace {

QDir journalFolder() {
    return {stateFolder() + "/unsaved"};
}

} // namespace

Journal::Journal(Document& document)
    : document_(document), record_(journalFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(record_ + ".lock") {
    writer_.setMaxThreadCount(1);
    soon_.setSingleShot(true);
    soon_.setInterval(500);
    connect(&soon_, &QTimer::timeout, this, &Journal::write);
    // It is not put off by each edit, or a long drag would never be written.
    const auto follow = [this] {
        if (!document_.isModified()) {
            write();
        } else if (!soon_.isActive()) {
            soon_.start();
        }
    };
    connect(&document, &Document::jsonChanged, this, follow);
    connect(&document, &Document::historyChanged, this, follow);
}

Journal::~Journal() {
    writer_.waitForDone();
    QFile::remove(record_);
}

void Journal::flush() {
    write();
    writer_.waitForDone();
}

void Journal::write() {
    soon_.stop();
    if (!document_.isModified()) {
        if (lock_.isLocked()) {
            writer_.start([record = record_] { QFile::remove(record); });
        }
        return;
    }
    if (!lock_.isLocked() && !(journalFolder().mkpath(".") && lock_.tryLock())) {
        return;
    }
    const ProjectStorage& storage = document_.storage();
    io::Json project = io::relocateProject(document_.json(), storage.folder(), storage.current().parent_path());
    if (storage.modelWasCopied) {
        project["model"] = io::storePath(storage.model, storage.current().parent_path());
    }
    io::Json entry{{"journal", 1},
                   {"file", storage.current().string()},
                   {"isSample", storage.isSample},
                   {"written", storage.written.time_since_epoch().count()},
                   {"project", std::move(project)}};
    writer_.start([record = toPath(record_), entry = std::move(entry)] {
        // The next edit tries again, and a failure must not interrupt work that can still be saved.
        std::ignore = io::writeFileAtomically(record, entry.dump(-1, ' ', false, io::Json::error_handler_t::replace));
    });
}

std::optional<Journal::Abandoned> Journal::findAbandoned() {
    for (const QFileInfo& record : journalFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_unique<QLockFile>(record.filePath() + ".lock");
        // Only its owner's death makes a lock stale.
        lock->setStaleLockTime(0);
        if (!lock->tryLock()) {
            continue;
        }
        io::Json entry = io::readJsonFile(toPath(record.filePath())).value_or(io::Json());
        if (entry.is_object() && entry["file"].is_string() && entry["project"].is_object() &&
            entry["project"]["model"].is_string()) {
            using Time = std::filesystem::file_time_type;
            std::optional<Time> written;
            if (entry["written"].is_number_integer()) {
                written = Time(Time::duration(entry["written"].get<Time::rep>()));
            }
            return Abandoned{fromPath(entry["file"].get<std::string>()),
                             entry["isSample"] == true,
                             std::move(entry["project"]),
                             written,
                             record.filePath(),
                             std::move(lock)};
        }
    }
    return std::nullopt;
}

} // namespace sinew::editor
