#pragma once

#include <sinew/link/messages.h>

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>

#include <deque>
#include <thread>

namespace sinew::link {

/// One connection, as messages that each follow their length. Use it on its context's thread alone.
class Wire : public std::enable_shared_from_this<Wire> {
public:
    /// How much can wait to be written, beyond one large message, before the peer counts as dead.
    static constexpr std::size_t mostQueuedBytes = std::size_t{320} << 20U;

    explicit Wire(asio::ip::tcp::socket socket) : socket_(std::move(socket)) {}

    void start();
    void send(const tape::Bytes& message);
    /// `why` goes to `onClose`, which is called once.
    void close(const std::string& why);
    /// The same, once all has been written.
    void closeAfterSending() { isEnding_ = true; }

    std::size_t mostMessageBytes = 1024; ///< That it reads.
    std::function<void(Wire&, std::span<const std::byte>)> onMessage;
    std::function<void(Wire&, const std::string& why)> onClose;

private:
    void readLength();
    void readMessage();
    void writeNext();

    asio::ip::tcp::socket socket_;
    std::uint32_t length_ = 0;
    std::string incoming_;
    std::deque<tape::Bytes> outgoing_;
    std::size_t queuedBytes_ = 0;
    bool isEnding_ = false;
};

/// An Asio context on a thread of its own. Stop it before what its handlers use goes, and let it outlive their sockets.
class NetworkThread {
public:
    NetworkThread();
    ~NetworkThread() { stop(); }
    void stop();

    asio::io_context context{1};

private:
    asio::executor_work_guard<asio::io_context::executor_type> work_{context.get_executor()};
    std::jthread thread_;
};

} // namespace sinew::link
