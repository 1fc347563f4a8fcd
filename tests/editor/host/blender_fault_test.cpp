#include <editor/host/link_message.h>
#include <tests/editor/host/link_fixture.h>
#include <tests/support/registry.h>

#include <QDir>
#include <QTcpSocket>
#include <QtEndian>

namespace sinew::test {

class BlenderFaultTest : public LinkTest {
    Q_OBJECT

    static QByteArray framed(const QByteArray& text, quint32 claimedText = 0, quint32 claimedData = 0) {
        const std::array<quint32_le, 2> sizes{quint32_le(claimedText != 0 ? claimedText : text.size()),
                                              quint32_le(claimedData)};
        return QByteArray(reinterpret_cast<const char*>(sizes.data()), sizeof(sizes)) + text;
    }

    /// Each with the reason for refusing it, whichever way it goes.
    static QList<std::pair<QByteArray, QString>> badMessages() {
        return {{framed("{\xff"), "malformed"},
                {framed(QByteArray(20'000, '[')), "malformed"},
                {editor::LinkMessage{"python", {{"id", 1}}}.encoded(), "malformed"},
                {editor::LinkMessage{"frame", {{"id", 1}, {"frame", "1+1"}}}.encoded(), "malformed"},
                {editor::LinkMessage{"state", {{"frame", "one"}}}.encoded(), "malformed"},
                {framed("{", 1U << 30), "oversized"},
                {framed("{}", 0, 1U << 30), "oversized"},
                {framed("{\"version\":2,\"type\":\"beat\"}"), "version"}};
    }

    /// The reason that the add-on gives for hanging up.
    QString refusalOf(const QByteArray& bytes) {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, blender().running().port);
        socket.write(bytes);
        (void)QTest::qWaitFor([&] { return socket.state() == QAbstractSocket::UnconnectedState; }, linkWait);
        QByteArray received = socket.readAll();
        QString reason;
        while (const auto message = editor::LinkMessage::take(received).value()) {
            reason = message->fields["reason"].toString();
        }
        return reason;
    }

    void verifyWorks(Attached& link) {
        QTRY_COMPARE_WITH_TIMEOUT(link.host.link(), Link::Connected, linkWait);
        blender().settle();
        link.host.writeFrame("Wave", 19);
        QTRY_COMPARE_WITH_TIMEOUT(blendersFrame(), 19, linkWait);
    }

private slots:
    void aCrashAndARestart() {
        Attached link(blender());
        blender().crash();
        QTRY_COMPARE_WITH_TIMEOUT(link.host.link(), Link::Lost, linkWait);
        QVERIFY(link.host.status().contains("crashed"));
        QVERIFY(editor::runningBlenders().isEmpty());
        QVERIFY(QDir(editor::blenderLinkFolder()).entryList(QDir::Files).isEmpty());
        link.host.writeFrame("Wave", 9);
        link.host.read();
        QTRY_COMPARE(link.failures.size(), 1);
        QVERIFY(link.model().findClip("Wave") && std::filesystem::exists(link.host.blendFile()));

        blender().restart(editor::toPath(scene().file));
        QTRY_COMPARE_WITH_TIMEOUT(link.host.frame("Wave"), 5, linkWait);
        verifyWorks(link);
        QCOMPARE(blender().requests("copy"), 0);
        link.failures.clear();
        link.edit("rigs.move_key('Wave', 0.1)");
    }

    void aQuit() {
        Attached link(blender());
        blender().start("bpy.ops.wm.quit_blender()");
        QTRY_COMPARE_WITH_TIMEOUT(link.host.link(), Link::Lost, linkWait);
        QVERIFY2(link.host.status().contains("has quit"), qPrintable(link.host.status()));
        QVERIFY(QDir(editor::blenderLinkFolder()).entryList(QDir::Files).isEmpty());
        blender().restart(editor::toPath(scene().file));
        verifyWorks(link);
    }

    void aHang() {
        Attached link(blender());
        blender().freeze();
        QTRY_COMPARE_WITH_TIMEOUT(link.host.link(), Link::Busy, linkWait);
        QVERIFY(link.host.status().contains("does not answer"));
        link.host.writeFrame("Wave", 8);
        link.host.writeFrame("Wave", 9);
        blender().thaw();
        QTRY_COMPARE_WITH_TIMEOUT(blendersFrame(), 9, linkWait);
        QCOMPARE(blender().requests(), 1);
        verifyWorks(link);
    }

    void anotherFileAndBack() {
        Attached link(blender());
        const QString other = editor::fromPath(scene().folder.path("other.blend"));
        blender().run(QString("bpy.ops.wm.save_as_mainfile(filepath='%1', copy=True)").arg(other));
        scene().load(other);
        QCOMPARE(link.host.link(), Link::OtherFile);
        link.host.writeFrame("Wave", 9);
        QTest::qWait(1200);
        QCOMPARE(link.host.link(), Link::OtherFile);
        QCOMPARE(blender().requests(), 0);
        QCOMPARE(link.host.name(), "héro.blend");
        scene().load(scene().file);
        verifyWorks(link);
    }

    void savingUnderAnotherNameIsNoFault() {
        Attached link(blender());
        blender().run(QString("bpy.ops.wm.save_as_mainfile(filepath='%1.2.blend')").arg(scene().file));
        QTRY_COMPARE_WITH_TIMEOUT(link.host.name(), "héro.blend.2.blend", linkWait);
        verifyWorks(link);
        QCOMPARE(blender().requests(), 1);
    }

    void aWrongToken() {
        editor::RunningBlender wrong = blender().running();
        wrong.token = "é" + wrong.token.mid(1);
        editor::BlenderHost host(wrong);
        QSignalSpy failures(&host, &editor::Host::readFailed);
        host.read();
        QTRY_COMPARE_WITH_TIMEOUT(failures.size(), 1, linkWait);
        QCOMPARE(host.link(), Link::Refused);
        QVERIFY(host.status().contains("token"));
        // It reads the record again.
        QTRY_VERIFY_WITH_TIMEOUT(host.scene().model, linkWait);

        QCOMPARE(refusalOf(editor::LinkMessage{"frame", {{"id", 1}, {"frame", 9}}}.encoded()), "token");
        QCOMPARE(refusalOf(framed("{", 2000)), "oversized");
        QCOMPARE(blendersFrame(), 5);
    }

    void badMessagesToBlender() {
        Attached link(blender());
        const QByteArray hello =
            editor::LinkMessage{"hello", {{"token", blender().running().token}, {"scene", ""}}}.encoded();
        for (const auto& [bytes, reason] : badMessages()) {
            QCOMPARE(refusalOf(hello + bytes), reason);
        }
        verifyWorks(link);
    }

    void badMessagesFromBlender() {
        Attached link(blender());
        const rig::ModelPtr model = link.host.scene().model;
        blender().run("service = driver.link()");
        for (const auto& [bytes, reason] : badMessages()) {
            QStringList statuses;
            const auto noting =
                connect(&link.host, &editor::BlenderHost::linkChanged, [&] { statuses << link.host.status(); });
            blender().run(QString("for peer in service.server._peers: peer._unsent += bytes.fromhex('%1')")
                              .arg(QString::fromLatin1(bytes.toHex())));
            (void)QTest::qWaitFor([&] { return statuses.size() == 2; }, linkWait);
            disconnect(noting);
            QVERIFY2(statuses.value(0).contains(reason), qPrintable(statuses.join(' ')));
            QCOMPARE(link.host.link(), Link::Connected);
        }
        verifyWorks(link);
        QCOMPARE(link.host.scene().model, model);
    }

    void aCopyThatCannotBeWritten() {
        Attached link(blender());
        const rig::ModelPtr model = link.host.scene().model;
        const QString blocked = editor::blenderLinkFolder() + '/' + blender().running().id + ".1.blend@";
        QVERIFY(QDir().mkdir(blocked));
        blender().run("rigs.move_key('Wave', 0.1)");
        QTRY_COMPARE_WITH_TIMEOUT(link.failures.size(), 1, linkWait);
        QVERIFY(QDir().rmdir(blocked));
        QCOMPARE(link.host.scene().model, model);
        link.failures.clear();
        link.edit("rigs.move_key('Wave', 0.1)");
    }
};

SINEW_TEST(BlenderFaultTest)

} // namespace sinew::test

#include "blender_fault_test.moc"
