#pragma once

#include <sinew/link.h>
#include <sinew/link/wire.h>

#include <asio/steady_timer.hpp>

#include <mutex>

namespace sinew::link {

/// A Server's half on the network's thread: it lets one editor in, and turns its messages into requests.
class Door {
public:
    struct Request {
        Message kind = Message::Watch;
        CharacterId character;
        std::string name; ///< An event's or a parameter's.
        Value value;
        DefinitionPtr definition;
    };

    explicit Door(Options options);
    ~Door() { network_.stop(); }

    const std::string& problem() const { return problem_; }
    std::uint16_t port() const { return port_; }

    // These are for the game's thread, and never wait for the network's.

    /// Another number for each editor that attaches, and 0 while none is.
    std::uint64_t visit() const { return visit_.load(std::memory_order_acquire); }
    std::vector<Request> takeRequests();
    /// `message` is called on the network's thread, unless that editor has gone.
    void post(std::uint64_t visit, std::function<tape::Bytes()> message);

private:
    void accept();
    void greet(Wire& wire, std::span<const std::byte> message);
    void hear(Wire& wire, std::span<const std::byte> message);

    NetworkThread network_;
    Options options_;
    std::string problem_;
    std::uint16_t port_ = 0;
    asio::ip::tcp::acceptor acceptor_{network_.context};
    asio::steady_timer retry_{network_.context};
    std::deque<std::shared_ptr<Wire>> strangers_; ///< Those that have not given the token yet.
    std::shared_ptr<Wire> editor_;
    std::uint64_t visits_ = 0;
    std::atomic<std::uint64_t> visit_ = 0;
    std::mutex mutex_; ///< Guards the next.
    std::vector<Request> requests_;
};

} // namespace sinew::link
