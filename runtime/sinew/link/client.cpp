#include <sinew/link/client.h>

#include <sinew/character/character_state.h>
#include <sinew/link/wire.h>
#include <sinew/pack.h>
#include <sinew/trace/calls.h>
#include <sinew/trace/snapshot.h>

#include <asio/connect.hpp>
#include <fmt/format.h>

#include <chrono>
#include <mutex>

namespace sinew::link {

struct Client::Arrival {
    tape::Bytes message;
    DefinitionPtr definition; ///< Compiled from it, if it has a pack.
};

/// What lives on the network's thread.
struct Client::Network {
    ~Network() { thread.stop(); }

    void arrive(Arrival arrival) {
        const std::scoped_lock lock(mutex);
        waitingBytes += arrival.message.size();
        arrivals.push_back(std::move(arrival));
    }
    void end(const std::string& why) { arrive({compose(Message::Refusal, why)}); }

    void hear(Wire& own, std::span<const std::byte> message) {
        if (waitingBytes > Wire::mostQueuedBytes) {
            own.close("the game sends more than the editor can take in");
            return;
        }
        own.mostMessageBytes = std::size_t{1} << 30U;
        tape::Reader in(message);
        const bool hasPack = kindOf(in) == Message::Definition && in.next<std::uint64_t>() != 0;
        arrive({{message.begin(), message.end()},
                hasPack ? loadPack(in.next<std::span<const std::byte>>()).definition : nullptr});
    }

    void connect(const asio::ip::tcp::resolver::results_type& places, const std::string& token) {
        asio::async_connect(
            socket, places, [this, token](asio::error_code error, const asio::ip::tcp::endpoint& /*place*/) {
                if (error) {
                    end(fmt::format("no game answers there: {}", error.message()));
                    return;
                }
                wire = std::make_shared<Wire>(std::move(socket));
                wire->onMessage = [this](Wire& own, std::span<const std::byte> message) { hear(own, message); };
                wire->onClose = [this](Wire& /*own*/, const std::string& why) { end(why); };
                wire->start();
                wire->send(compose(Message::Hello, linkVersion, token));
            });
    }

    NetworkThread thread;
    asio::ip::tcp::resolver resolver{thread.context};
    asio::ip::tcp::socket socket{thread.context};
    std::shared_ptr<Wire> wire;
    std::chrono::steady_clock::time_point begun = std::chrono::steady_clock::now();
    std::atomic<std::size_t> waitingBytes = 0;
    std::mutex mutex; ///< Guards the next.
    std::deque<Arrival> arrivals;
};

Client::Client(const std::string& host, std::uint16_t port, const std::string& token)
    : network_(std::make_unique<Network>()) {
    asio::post(network_->thread.context, [own = network_.get(), host, port, token] {
        own->resolver.async_resolve(
            host, std::to_string(port), asio::ip::resolver_base::numeric_service,
            [own, token](asio::error_code error, const asio::ip::tcp::resolver::results_type& places) {
                error ? own->end(fmt::format("there is no such host: {}", error.message()))
                      : own->connect(places, token);
            });
    });
}

Client::~Client() = default;

std::shared_ptr<History> Client::history() const {
    return follower_ ? CharacterState::historyOf(*follower_) : nullptr;
}

bool Client::poll() {
    using namespace std::chrono_literals;
    const auto now = std::chrono::steady_clock::now();
    bool hasChanged = false;
    while (state_ != State::Closed && std::chrono::steady_clock::now() < now + 20ms) {
        std::unique_lock lock(network_->mutex);
        if (network_->arrivals.empty()) {
            break;
        }
        const Arrival arrival = std::move(network_->arrivals.front());
        network_->arrivals.pop_front();
        network_->waitingBytes -= arrival.message.size();
        lock.unlock();
        takeIn(arrival);
        hasChanged = true;
    }
    if (state_ == State::Connecting && now > network_->begun + 10s) {
        close("nothing there answers as a game does");
        return true;
    }
    return hasChanged;
}

void Client::takeIn(const Arrival& arrival) {
    tape::Reader in(arrival.message);
    const Message kind = kindOf(in);
    const bool isOfACharacter = kind == Message::Definition || kind == Message::Snapshot || kind == Message::Calls;
    if (isOfACharacter && in.next<std::uint64_t>() != watched_) {
        return;
    }
    if (kind == Message::Welcome) {
        in.next<std::uint32_t>();
        const bool isOwnRelease = in.next<std::uint32_t>() == characterBytesVersion;
        in(mostMessageBytes_);
        state_ = State::Attached;
        if (!isOwnRelease) {
            close("the game's Sinew is of another release, whose characters this editor cannot follow. Have the game "
                  "write a take");
        }
    } else if (kind == Message::Refusal) {
        close(in.next<std::string>());
    } else if (kind == Message::Notice) {
        in(notice_);
    } else if (kind == Message::Roster) {
        in(roster_);
    } else if (kind == Message::Definition) {
        in(pack_);
        definition_ = arrival.definition;
    } else if (kind == Message::Snapshot) {
        const bool isEdit = in.next<bool>();
        follow(isEdit, in.next<std::span<const std::byte>>());
    } else if (kind == Message::Calls && follower_) {
        for (tape::Reader calls(in.next<std::span<const std::byte>>()); !calls.rest().empty();) {
            trace::playCalls(calls, *follower_);
        }
    }
    if (!in.isSound()) {
        close("the game sent a message that makes no sense");
    }
}

/// On a machine that rounds otherwise the follower drifts, and each snapshot brings it back.
void Client::follow(bool isEdit, std::span<const std::byte> bytes) {
    constexpr double keptSeconds = 600.0;
    std::optional<Character> own = definition_ ? std::optional<Character>(definition_) : std::nullopt;
    if (!own || !trace::restoreUntrusted(*own, bytes)) {
        close("the game sent a character that does not fit its project");
    } else if (!follower_) {
        follower_.emplace(*own).keepHistory(keptSeconds);
    } else if (follower_->definition() != definition_ || !std::ranges::equal(follower_->bytes(), bytes)) {
        const std::shared_ptr<History> kept = CharacterState::historyOf(*own) = history();
        kept->cut(*own, isEdit ? History::Cut::Edit : History::Cut::Jump);
        follower_ = std::move(own);
    }
}

void Client::close(std::string why) {
    state_ = State::Closed;
    notice_ = std::move(why);
    roster_.clear();
    asio::post(network_->thread.context, [own = network_.get()] {
        if (own->wire) {
            own->wire->close({});
        }
    });
}

void Client::post(tape::Bytes message) {
    asio::post(network_->thread.context, [own = network_.get(), message = std::move(message)] {
        if (own->wire) {
            own->wire->send(message);
        }
    });
}

void Client::watch(std::uint64_t id) {
    if (std::exchange(watched_, id) != id) {
        follower_.reset();
        definition_.reset();
        pack_.clear();
        post(compose(Message::Watch, id));
    }
}

void Client::send(std::string_view event) {
    post(compose(Message::Send, watched_, event));
}

void Client::set(std::string_view parameter, const Value& value) {
    post(compose(Message::Set, watched_, parameter, value));
}

void Client::push(const tape::Bytes& pack) {
    tape::Bytes message = compose(Message::Push, watched_, pack);
    if (message.size() > mostMessageBytes_) {
        notice_ = fmt::format("the project packs to {} bytes, and the game takes messages of up to {}", message.size(),
                              mostMessageBytes_);
    } else {
        post(std::move(message));
    }
}

} // namespace sinew::link
