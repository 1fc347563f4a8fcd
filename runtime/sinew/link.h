#pragma once

#include <sinew/world.h>

/// Lets the editor attach to a running game. Link `sinew::link` for it. Nothing listens until the game makes a Server.
namespace sinew::link {

constexpr std::uint16_t usualPort = 7463;

struct Options {
    std::string token;                 ///< What the editor must give. It cannot be empty, and is sent unencrypted.
    std::string address = "127.0.0.1"; ///< An IP address of this machine. "0.0.0.0" lets any machine try.
    std::uint16_t port = usualPort;    ///< 0 takes any that is free.
    std::size_t mostMessageBytes = std::size_t{256} << 20U; ///< From the editor, whose largest is a pack.
};

/// Serves one editor at a time, the last to attach. All waiting, packing and compiling is on a thread of its own, and a
/// peer that is slow or sends nonsense is dropped.
class Server {
public:
    explicit Server(const Options& options);
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// Why it does not listen. Empty if it does.
    const std::string& problem() const;
    std::uint16_t port() const;
    bool isAttached() const;

    /// Call it once a frame, between ticks, always with the same world. It gives the editor's inputs to the characters,
    /// and sends what the watched one has done. True if the editor has pushed a project: the characters that shared the
    /// watched one's definition have been rebound, so look their handles up again.
    bool update(World& world);

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

} // namespace sinew::link
