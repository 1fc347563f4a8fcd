#include <editor/host/file_host.h>
#include <editor/host/qt_path.h>
#include <sinew/io/files.h>
#include <tests/editor/support/private_home.h>
#include <tests/editor/support/slider_model.h>
#include <tests/support/registry.h>

#include <QSignalSpy>

namespace sinew::test {

class FileHostTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<editor::Host> readHost(const std::filesystem::path& file) {
        auto host = std::make_unique<editor::FileHost>(editor::fromPath(file));
        QSignalSpy read(host.get(), &editor::Host::sceneRead);
        host->read();
        QTest::qVerify(read.isEmpty() && read.wait(), "the scene comes later", "", __FILE__, __LINE__);
        return host;
    }

private slots:
    void readsOnceAndCountsEveryCall() {
        const PrivateHome home;
        const ScratchFolder folder;
        const auto host = readHost(writeSliderModel(folder, {{"A", 24}}));
        QCOMPARE(host->scene().model->clips.size(), 1U);
        QCOMPARE(host->frame("A"), std::nullopt);
        QCOMPARE(host->callCount(), 1);
        host->writeFrame("A", 5);
        QCOMPARE(host->frame("A"), 5);
        QCOMPARE(host->callCount(), 2);
    }

    void keepsFramesPerFileAndClipOutsideTheModel() {
        const PrivateHome home;
        const ScratchFolder folder;
        const ScratchFolder other;
        const std::filesystem::path file = writeSliderModel(folder, {{"A", 24}, {"B/é", 24}});
        const std::string before = *io::readFile(file);
        const auto first = readHost(file);
        first->writeFrame("A", 4);
        first->writeFrame("A", 5);
        first->writeFrame("B/é", 9);

        const auto second = readHost(folder.path("./slider.gltf"));
        QCOMPARE(second->frame("A"), 5);
        QCOMPARE(second->frame("B/é"), 9);
        QCOMPARE(second->scene().bookmarks.clip, "B/é");
        QCOMPARE(readHost(writeSliderModel(other, {{"A", 24}}))->frame("A"), std::nullopt);
        QCOMPARE(*io::readFile(file), before);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
        QVERIFY(!std::filesystem::is_empty(home.stateFolder() / "sinew/frames"));
    }

    void damagedBookmarksAreForgotten() {
        const PrivateHome home;
        const ScratchFolder folder;
        const std::filesystem::path file = writeSliderModel(folder, {{"A", 24}});
        readHost(file)->writeFrame("A", 5);
        QVERIFY(
            io::writeFileAtomically(*std::filesystem::directory_iterator(home.stateFolder() / "sinew/frames"), "[1,"));
        QCOMPARE(readHost(file)->frame("A"), std::nullopt);
    }

    void anUnwritableStateFolderIsAWarning() {
        const PrivateHome home;
        const ScratchFolder folder;
        QVERIFY(io::writeFileAtomically(home.stateFolder(), "a file, where a folder should be"));
        const auto host = readHost(writeSliderModel(folder, {{"A", 24}}));
        std::optional<Diagnostic> warning;
        connect(host.get(), &editor::Host::writeFailed, this, [&](const Diagnostic& said) { warning = said; });
        host->writeFrame("A", 5);
        QTRY_VERIFY(warning);
        QCOMPARE(warning->severity, Severity::Warning);
        QVERIFY(warning->file.starts_with(home.stateFolder().string()));
    }

    void aDestroyedHostReportsNothing() {
        const ScratchFolder folder;
        int reports = 0;
        {
            editor::FileHost host(editor::fromPath(writeSliderModel(folder, {{"A", 2400}})));
            connect(&host, &editor::Host::sceneRead, this, [&] { ++reports; });
            host.read();
        }
        editor::FileHost::readers().waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(reports, 0);
    }
};

SINEW_TEST(FileHostTest)

} // namespace sinew::test

#include "file_host_test.moc"
