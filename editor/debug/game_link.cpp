#include <editor/debug/game_link.h>

#include <editor/document/document.h>
#include <editor/host/qt_path.h>
#include <editor/transport/recording.h>
#include <editor/transport/stage.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/files.h>
#include <sinew/io/pack_file.h>
#include <sinew/link.h>

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace sinew::editor {

GameLink::GameLink(Document& document, Stage& stage)
    : document_(document), stage_(stage), characters_(new LiveRows({"name", "isWatched"}, this)) {
    polling_.setInterval(16);
    connect(&polling_, &QTimer::timeout, this, &GameLink::poll);
    connect(&document, &Document::definitionChanged, this, &GameLink::changed);
    connect(stage.recording(), &Recording::sentToGame, this, [this](const QString& event) {
        if (client_) {
            client_->send(event.toStdString());
        }
    });
    connect(stage.recording(), &Recording::setInGame, this, [this](const QString& parameter, const Value& value) {
        if (client_) {
            client_->set(parameter.toStdString(), value);
        }
    });
}

QString GameLink::address() {
    return QSettings().value("game/address", QString("127.0.0.1:%1").arg(link::usualPort)).toString();
}

bool GameLink::isOtherProject() const {
    const std::shared_ptr<History> history = client_ ? client_->history() : nullptr;
    return history && document_.isOpen() &&
           history->chunk(history->lastSerial()).definition->data().fingerprint !=
               document_.definition()->data().fingerprint;
}

void GameLink::attach(const QString& address, const QString& token) {
    detach();
    const QUrl place("tcp://" + address.trimmed(), QUrl::StrictMode);
    if (!place.isValid() || place.host().isEmpty() || token.isEmpty()) {
        status_ = token.isEmpty() ? tr("Give the token that the game was started with.")
                                  : tr("Give the game's address as host:port.");
        emit changed();
        return;
    }
    QSettings().setValue("game/address", address.trimmed());
    client_.emplace(place.host().toStdString(), static_cast<std::uint16_t>(place.port(link::usualPort)),
                    token.toStdString());
    polling_.start();
    showState();
}

void GameLink::detach() {
    polling_.stop();
    packing_.cancel();
    client_.reset();
    characters_->assign({});
    status_.clear();
    stage_.recording()->followGame(nullptr);
    emit changed();
}

void GameLink::poll() {
    if (!client_ || !client_->poll()) {
        return;
    }
    if (client_->state() == link::Client::State::Closed) {
        const QString why = QString::fromStdString(client_->notice());
        const bool hasRecorded = isWatching();
        detach();
        status_ = (hasRecorded ? tr("Detached: %1. The recording stays.") : tr("Not attached: %1.")).arg(why);
        emit changed();
        return;
    }
    const bool isThere = std::ranges::count(client_->roster(), client_->watched(), &link::Listed::id) > 0;
    stage_.recording()->followGame(isThere ? client_->history() : nullptr);
    showState();
}

void GameLink::showState() {
    // A list of a whole crowd would help nobody.
    constexpr std::size_t mostRows = 500;
    if (!client_) {
        return;
    }
    const std::vector<link::Listed>& roster = client_->roster();
    QList<QVariantList> rows;
    for (const auto& [id, name] : std::span(roster).first(std::min(roster.size(), mostRows))) {
        rows.append(QVariantList{name.empty() ? tr("Character %1").arg(id) : QString::fromStdString(name),
                                 id == client_->watched()});
    }
    characters_->assign(rows);
    const bool hasLeft =
        client_->watched() != 0 && std::ranges::count(roster, client_->watched(), &link::Listed::id) == 0;
    status_ = client_->state() == link::Client::State::Connecting ? tr("Attaching…")
              : hasLeft                    ? tr("That character has left the game. Its recording stays.")
              : !client_->notice().empty() ? tr("Attached: %1.").arg(QString::fromStdString(client_->notice()))
              : client_->watched() == 0    ? tr("Attached. Click a character to watch it.")
                                           : tr("Attached. Events and parameters go to the game.");
    emit changed();
}

void GameLink::watch(int row) {
    if (client_ && row >= 0 && row < std::ssize(client_->roster())) {
        client_->watch(client_->roster()[row].id);
        showState();
    }
}

void GameLink::push() {
    if (!isWatching() || document_.hasErrors()) {
        emit document_.refused(isWatching() ? tr("The project has errors, so it cannot be pushed. Problems lists them.")
                                            : tr("Attach to a game, and click one of its characters first."));
        return;
    }
    packing_.start(
        [definition = document_.definition(), json = document_.json()] { return io::packOf(*definition, json); },
        [this](const Result<tape::Bytes>& pack) {
            if (!pack) {
                emit document_.failed(tr("Cannot push the project"), QString::fromStdString(pack.error().message));
            } else if (client_) {
                client_->push(*pack);
                showState();
            }
        });
}

void GameLink::openGamesProject() {
    if (!client_ || client_->pack().empty()) {
        return;
    }
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
    folder.mkpath(".");
    const QString file = folder.filePath("game.sinewpack");
    if (const Result<void> written = io::writeFileAtomically(
            toPath(file), {reinterpret_cast<const char*>(client_->pack().data()), client_->pack().size()});
        !written) {
        emit document_.failed(tr("Cannot open the game's project"), QString::fromStdString(describe(written.error())));
    } else {
        emit openWanted(QUrl::fromLocalFile(file));
    }
}

} // namespace sinew::editor
