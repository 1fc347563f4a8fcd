#pragma once

#include <sinew/character/history.h>
#include <sinew/link/messages.h>

namespace sinew::link {

/// The editor's end of the link. None of its calls waits for the game.
class Client {
public:
    enum class State : std::uint8_t { Connecting, Attached, Closed };

    Client(const std::string& host, std::uint16_t port, const std::string& token);
    ~Client();

    /// Takes in some of what has come. True if anything below has changed.
    bool poll();

    State state() const { return state_; }
    /// Why it is closed, or what the game last said.
    const std::string& notice() const { return notice_; }
    const std::vector<Listed>& roster() const { return roster_; }
    std::uint64_t watched() const { return watched_; }
    /// The watched character's, from as far back as the game kept it. Null until it comes. It stays when the link
    /// closes.
    std::shared_ptr<History> history() const;
    /// Its project, as a pack.
    const tape::Bytes& pack() const { return pack_; }

    void watch(std::uint64_t id);
    // To the watched one.
    void send(std::string_view event);
    void set(std::string_view parameter, const Value& value);
    void push(const tape::Bytes& pack);

private:
    struct Network;
    struct Arrival;

    void post(tape::Bytes message);
    void takeIn(const Arrival& arrival);
    void follow(bool isEdit, std::span<const std::byte> bytes);
    void close(std::string why);

    std::unique_ptr<Network> network_;
    State state_ = State::Connecting;
    std::string notice_;
    std::size_t mostMessageBytes_ = 0;
    std::vector<Listed> roster_;
    std::uint64_t watched_ = 0;
    tape::Bytes pack_;
    DefinitionPtr definition_;
    std::optional<Character> follower_; ///< It makes the game's calls, and so has the game's history.
};

} // namespace sinew::link
