// Both ends of the link get an input's messages, over loopback sockets of our own.

#include <tests/fuzz/parsers.h>

#include <sinew/character/character_state.h>
#include <sinew/link.h>
#include <sinew/link/client.h>

#include <tests/trace/pack_fixture.h>

#include <QTcpServer>
#include <QTcpSocket>

#include <sys/socket.h>

#include <thread>

namespace sinew::test::fuzz {
namespace {

using link::compose;
using link::Message;

enum LinkEnd : char { GameBeforeToken, Game, Editor, LinkEnds };

std::string framed(const std::string& message) {
    const auto length = static_cast<std::uint32_t>(message.size());
    return std::string(reinterpret_cast<const char*>(&length), sizeof(length)) + message;
}

std::string framedMessages(std::string_view input) {
    std::string all;
    while (!input.empty()) {
        all += framed(std::string(takeBytes(input, takeNumber(input, 2))));
    }
    return all;
}

/// Closing it then leaves no port waiting, of which a long run would have too many.
void writeAndForget(QTcpSocket& peer, const std::string& bytes) {
    const linger atOnce{1, 0};
    setsockopt(static_cast<int>(peer.socketDescriptor()), SOL_SOCKET, SO_LINGER, &atOnce, sizeof(atOnce));
    peer.write(bytes.data(), std::ssize(bytes));
    while (peer.bytesToWrite() > 0 && peer.waitForBytesWritten()) {
    }
}

const trace::Bytes& smallPack() {
    static const trace::Bytes pack = packOf(*wholeDefinition());
    return pack;
}

const DefinitionPtr& smallDefinition() {
    static const DefinitionPtr definition = loadPack(smallPack()).definition;
    return definition;
}

void feedGame(std::string_view input, bool greets) {
    link::Server server({.token = "secret", .port = 0});
    World world;
    world.add(Character(smallDefinition()));
    QTcpSocket peer;
    peer.connectToHost(QHostAddress::LocalHost, server.port());
    require(peer.waitForConnected(), "the game listens");
    if (greets) {
        // The last is for no character, so its answer shows that all before it have been heard.
        writeAndForget(peer, framed(textOf(compose(Message::Hello, link::linkVersion, std::string("secret")))) +
                                 framedMessages(input) +
                                 framed(textOf(compose(Message::Send, 0U, std::string("END")))));
    } else {
        writeAndForget(peer, std::string(input));
        shutdown(static_cast<int>(peer.socketDescriptor()), SHUT_WR);
    }
    for (QByteArray heard; peer.state() == QTcpSocket::ConnectedState && !heard.contains("has left");) {
        server.update(world);
        world.tick(0.02);
        peer.waitForReadyRead(1);
        heard += peer.readAll();
    }
}

void feedEditor(std::string_view input) {
    QTcpServer game;
    require(game.listen(QHostAddress::LocalHost), "a port is free");
    link::Client client("127.0.0.1", game.serverPort(), "secret");
    client.watch(1);
    require(game.waitForNewConnection(10'000), "the editor connects");
    writeAndForget(*game.nextPendingConnection(),
                   framed(textOf(compose(Message::Welcome, link::linkVersion, characterBytesVersion, 1U << 20U))) +
                       framed(textOf(compose(Message::Definition, 1U, smallPack()))) + framedMessages(input) +
                       framed(textOf(compose(Message::Refusal, std::string("END")))));
    while (client.state() != link::Client::State::Closed) {
        client.poll();
        std::this_thread::yield();
    }
}

} // namespace

void feedLink(std::string_view input) {
    const std::size_t end = takeNumber(input, 1) % LinkEnds;
    end == Editor ? feedEditor(input) : feedGame(input, end == Game);
}

Seeds linkSeeds() {
    const auto message = [](Message kind, const auto&... values) { return counted(textOf(compose(kind, values...))); };
    Character character(smallDefinition());
    character.keepHistory(60.0);
    Random random(1);
    for (int tick = 0; tick < 10; ++tick) {
        playAtRandom(character, random);
    }
    const History::Chunk& chunk = CharacterState::historyOf(character)->chunk(0);
    return {char{GameBeforeToken} + framed(textOf(compose(Message::Hello, link::linkVersion, std::string("guess")))),
            char{Game} + message(Message::Watch, 1U) + message(Message::Send, 1U, std::string("FIRE")) +
                message(Message::Set, 1U, std::string("speed"), Value(0.5)),
            char{Game} + message(Message::Push, 1U, smallPack()),
            char{Editor} + message(Message::Roster, std::vector<link::Listed>{{1, "hero"}}) +
                message(Message::Notice, std::string("hello")),
            char{Editor} + message(Message::Snapshot, 1U, false, character.bytes()) +
                message(Message::Calls, 1U, chunk.calls)};
}

} // namespace sinew::test::fuzz
