// A Server's half on the game's thread.

#include <sinew/character/character_state.h>
#include <sinew/link/door.h>
#include <sinew/trace/pack/pack_content.h>

#include <fmt/format.h>

namespace sinew::link {

struct Server::Data {
    /// How far a character's history has been sent.
    struct Watched {
        CharacterId id;
        bool ownsHistory = false; ///< The game kept none.
        std::weak_ptr<const History> history;
        DefinitionPtr definition;
        std::size_t serial = 0;
        std::optional<std::size_t> sentBytes; ///< Of that chunk's calls. Nothing before its start has gone.
    };

    void post(tape::Bytes message) {
        door.post(visit, [message = std::move(message)] { return message; });
    }

    void watch(World& world, CharacterId id) {
        if (Character* old = world.find(watched.id); old != nullptr && watched.ownsHistory) {
            old->keepHistory(0.0);
        }
        watched = {id};
    }

    bool obey(World& world, const Door::Request& request) {
        Character* character = world.find(request.character);
        if (request.kind == Message::Watch) {
            watch(world, request.character);
        } else if (character == nullptr) {
            post(compose(Message::Notice, std::string_view("that character has left the game")));
        } else if (request.kind == Message::Send) {
            character->send(request.name);
        } else if (request.kind == Message::Set) {
            character->set(character->definition()->findParameter(request.name), request.value);
        } else {
            return push(world, DefinitionPtr(character->definition()), request.definition);
        }
        return false;
    }

    bool push(World& world, const DefinitionPtr& old, const DefinitionPtr& definition) {
        const auto skinsOf = [](const Definition& own) {
            std::vector<std::size_t> sizes{own.jointCount(), own.morphCount()};
            for (SkinHandle skin{0}; skin.index < own.skinCount(); ++skin.index) {
                sizes.push_back(own.skinSize(skin));
            }
            return sizes;
        };
        // The game draws with buffers of these sizes.
        if (skinsOf(*old) != skinsOf(*definition)) {
            post(compose(Message::Notice,
                         std::string_view("the project was not pushed, as its skeleton or skins are not the game's")));
            return false;
        }
        int count = 0;
        for (Character& character : world.characters()) {
            if (character.definition() == old) {
                rebind(character, definition);
                ++count;
            }
        }
        post(compose(Message::Notice, fmt::format("the project was pushed to {} of the game's characters", count)));
        return true;
    }

    void sendRoster(const World& world) {
        std::vector<Listed> all;
        for (std::size_t index = 0; index < world.ids().size(); ++index) {
            all.push_back({world.ids()[index].value, world.characters()[index].identity().name});
        }
        post(compose(Message::Roster, all));
    }

    void sendStart(const History::Chunk& chunk) {
        if (std::exchange(watched.definition, chunk.definition) != chunk.definition) {
            door.post(visit, [id = watched.id.value, definition = chunk.definition] {
                const DefinitionData& data = definition->data();
                const Result<tape::Bytes> pack = trace::encodePack(
                    *data.model, data.project, data.project.packedText.empty() ? "{}" : data.project.packedText);
                return pack ? compose(Message::Definition, id, *pack) : compose(Message::Notice, pack.error().message);
            });
        }
        post(compose(Message::Snapshot, watched.id.value, chunk.cut == History::Cut::Edit, chunk.start));
        watched.sentBytes = 0;
    }

    /// A few chunks in each frame, so that a long past does not stall one.
    void sendHistory(Character& character) {
        constexpr int mostChunks = 8;
        constexpr double ownSeconds = 10.0;
        if (!CharacterState::historyOf(character)) {
            character.keepHistory(ownSeconds);
            watched.ownsHistory = true;
        }
        const std::shared_ptr<const History> history = CharacterState::historyOf(character);
        if (watched.history.lock() != history || watched.serial < history->firstSerial()) {
            watched.history = history;
            watched.serial = history->firstSerial();
            watched.sentBytes.reset();
        }
        for (int count = 0; count < mostChunks; ++count) {
            const History::Chunk& chunk = history->chunk(watched.serial);
            const bool isOpen = watched.serial == history->lastSerial();
            // Until it has a tick, a cut can replace its start.
            if (isOpen && chunk.tickCount == 0) {
                return;
            }
            if (!watched.sentBytes) {
                sendStart(chunk);
            }
            const std::size_t end = isOpen ? chunk.finishedBytes : chunk.calls.size();
            if (const std::size_t first = watched.sentBytes.value_or(0); end > first) {
                post(compose(Message::Calls, watched.id.value, std::span(chunk.calls).subspan(first, end - first)));
            }
            watched.sentBytes = isOpen ? std::optional(end) : std::nullopt;
            if (isOpen) {
                return;
            }
            ++watched.serial;
        }
    }

    Door door;
    std::uint64_t visit = 0;
    std::optional<std::uint64_t> listedRevision;
    Watched watched;
};

Server::Server(const Options& options) : data_(new Data{Door(options)}) {}

Server::~Server() = default;

const std::string& Server::problem() const {
    return data_->door.problem();
}

std::uint16_t Server::port() const {
    return data_->door.port();
}

bool Server::isAttached() const {
    return data_->door.visit() != 0;
}

bool Server::update(World& world) {
    Data& own = *data_;
    if (const std::uint64_t visit = own.door.visit(); std::exchange(own.visit, visit) != visit) {
        own.watch(world, {});
        own.listedRevision.reset();
    }
    if (own.visit == 0) {
        return false;
    }
    if (std::exchange(own.listedRevision, world.revision()) != world.revision()) {
        own.sendRoster(world);
    }
    bool hasRebound = false;
    for (const Door::Request& request : own.door.takeRequests()) {
        hasRebound = own.obey(world, request) || hasRebound;
    }
    if (Character* character = world.find(own.watched.id)) {
        own.sendHistory(*character);
    }
    return hasRebound;
}

} // namespace sinew::link
