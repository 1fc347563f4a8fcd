#include <tests/editor/support/session_fixture.h>

#include <editor/host/qt_path.h>

#include <QSignalSpy>

namespace sinew::test {

void waitForOpening(const editor::Document& document) {
    QTRY_VERIFY_WITH_TIMEOUT(document.loadingFile().isEmpty() && document.activity().isEmpty(), 60'000);
}

SessionFixture::SessionFixture(const std::filesystem::path& file) {
    QVERIFY2(file.empty() || open(file), file.c_str());
}

bool SessionFixture::open(const std::filesystem::path& file) {
    const QSignalSpy replaced(&document, &editor::Document::replaced);
    document.open(editor::fromPath(file));
    waitForOpening(document);
    return replaced.size() == 1;
}

} // namespace sinew::test
