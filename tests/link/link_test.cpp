#include <sinew/link.h>
#include <sinew/link/client.h>

#include <tests/support/checks.h>
#include <tests/support/registry.h>
#include <tests/trace/recorded_runs.h>

#include <QTcpSocket>

namespace sinew::test {

class LinkTest : public QObject {
    Q_OBJECT

    static void writeTo(QTcpSocket& peer, const tape::Bytes& message) {
        const auto length = static_cast<std::uint32_t>(message.size());
        peer.write(reinterpret_cast<const char*>(&length), sizeof length);
        peer.write(reinterpret_cast<const char*>(message.data()), length);
        peer.flush();
    }

    struct Game {
        Game() { hero().keepHistory(60.0); }

        Character& hero() { return *world.find(id); }
        void frame() {
            walkAtRandom(hero(), random);
            server.update(world);
        }
        bool runUntil(link::Client& client, const std::function<bool()>& isDone) {
            return QTest::qWaitFor(
                [&] {
                    frame();
                    client.poll();
                    return isDone();
                },
                30'000);
        }
        void connect(QTcpSocket& peer, bool greets) const {
            peer.connectToHost("127.0.0.1", server.port());
            QVERIFY(peer.waitForConnected());
            if (greets) {
                writeTo(peer, link::compose(link::Message::Hello, link::linkVersion, std::string("secret")));
                QVERIFY(peer.waitForReadyRead());
            }
        }

        link::Server server{{.token = "secret", .port = 0}};
        World world;
        CharacterId id = world.add(Character(everythingWalker(), {.name = "hero"}));
        Random random{1};
    };

private slots:
    void attachingFetchesTheHistoryAndFollowsItToTheBit() {
        Game game;
        for (int tick = 0; tick < 300; ++tick) {
            game.frame();
        }
        link::Client client("127.0.0.1", game.server.port(), "secret");
        QVERIFY(game.runUntil(client, [&] { return client.roster().size() == 1; }));
        QCOMPARE(client.roster()[0].name, "hero");
        client.watch(client.roster()[0].id);
        QVERIFY(game.runUntil(client, [&] { return client.history() && client.history()->lastTick() > 400; }));
        const trace::HistoryPtr own = CharacterState::historyOf(game.hero());
        for (const std::int64_t tick : {10, 299, 400}) {
            QVERIFY(std::ranges::equal(trace::Player(client.history(), tick).character().bytes(),
                                       trace::Player(own, tick).character().bytes()));
        }
        const CharacterId visitor = game.world.add(Character(game.hero().definition()));
        QVERIFY(game.runUntil(client, [&] { return client.roster().size() == 2; }));
        game.world.remove(visitor);
        QVERIFY(game.runUntil(client, [&] { return client.roster().size() == 1; }));
    }

    void itNeedsItsToken() {
        QVERIFY(!link::Server({.port = 0}).problem().empty());
        Game game;
        link::Client client("127.0.0.1", game.server.port(), "secreT");
        QVERIFY(game.runUntil(client, [&] { return client.state() == link::Client::State::Closed; }));
        SINEW_VERIFY_CONTAINS(client.notice(), "token");
        QVERIFY(client.roster().empty() && !game.server.isAttached());
    }

    void aPushThatIsNoPackIsRefusedAndTheGameGoesOn() {
        Game game;
        const DefinitionPtr before = game.hero().definition();
        link::Client client("127.0.0.1", game.server.port(), "secret");
        QVERIFY(game.runUntil(client, [&] { return !client.roster().empty(); }));
        client.watch(client.roster()[0].id);
        QVERIFY(game.runUntil(client, [&] { return client.history() != nullptr; }));
        client.push(tape::Bytes(500, std::byte{7}));
        QVERIFY(game.runUntil(client, [&] { return !client.notice().empty(); }));
        QVERIFY(game.hero().definition() == before && client.state() == link::Client::State::Attached);
    }

    void aPeerThatAnnouncesTooMuchIsDropped() {
        for (const bool isGreeted : {false, true}) {
            Game game;
            QTcpSocket peer;
            game.connect(peer, isGreeted);
            peer.write("\xFF\xFF\xFF\x7F", 4);
            QVERIFY(QTest::qWaitFor([&] {
                game.frame();
                return peer.state() == QAbstractSocket::UnconnectedState;
            }));
        }
    }

    void silentPeersAndSeededNonsenseLeaveTheGameOpenToAnEditor() {
        Game game;
        QTcpSocket silent;
        game.connect(silent, false);
        Random random(12);
        for (int round = 0; round < 60; ++round) {
            QTcpSocket peer;
            game.connect(peer, true);
            tape::Bytes message{static_cast<std::byte>(random.below(14))};
            std::generate_n(std::back_inserter(message), random.below(40),
                            [&] { return static_cast<std::byte>(random.below(256)); });
            writeTo(peer, message);
            QTest::qWait(2);
            game.frame();
        }
        link::Client client("127.0.0.1", game.server.port(), "secret");
        QVERIFY(game.runUntil(client, [&] { return client.roster().size() == 1; }));
    }
};

SINEW_TEST(LinkTest)

} // namespace sinew::test

#include "link_test.moc"
