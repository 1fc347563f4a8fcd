#include <tests/editor/support/editor_fixture.h>

#include <editor/host/qt_path.h>
#include <editor/style/commands.h>
#include <tests/editor/support/session_fixture.h>

#include <QMimeData>
#include <QQmlExpression>
#include <QRegularExpression>
#include <QSignalSpy>

namespace sinew::test {
namespace {

/// Through child items, because a delegate or a popup is not its parent item's child object.
QQuickItem* findVisible(QQuickItem* item, const QString& name) {
    if (!item->isVisible()) {
        return nullptr;
    }
    if (item->objectName() == name) {
        return item;
    }
    for (QQuickItem* child : item->childItems()) {
        if (QQuickItem* found = findVisible(child, name)) {
            return found;
        }
    }
    return nullptr;
}

/// Newer Qt gives a file dialog a window of its own.
QQuickItem* findVisible(QQuickWindow* main, const QString& name) {
    for (QWindow* other : QGuiApplication::allWindows()) {
        const auto* dialog = qobject_cast<QQuickWindow*>(other);
        if (dialog != nullptr && dialog->isVisible() && dialog->transientParent() == main) {
            if (QQuickItem* found = findVisible(dialog->contentItem(), name)) {
                return found;
            }
        }
    }
    return findVisible(main->contentItem(), name);
}

} // namespace

EditorFixture::EditorFixture(const std::filesystem::path& file) {
    QTest::failOnWarning(QRegularExpression("qrc:|QML|QQml|QQuick|QObject::"));
    relaunch(file);
}

void EditorFixture::relaunch(const std::filesystem::path& file) {
    editor_.emplace();
    if (window() == nullptr) {
        qFatal("The editor's QML did not load");
    }
    window()->requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(window(), 30'000));
    session().files()->start(file.empty() ? QStringList() : QStringList{editor::fromPath(file)});
    waitForOpening(document());
    catchUp();
}

void EditorFixture::catchUp() {
    // Items are laid out just before this signal.
    QSignalSpy laidOut(window(), &QQuickWindow::afterAnimating);
    window()->update();
    if (window()->isExposed()) {
        laidOut.wait();
    }
}

QQuickItem* EditorFixture::item(const QString& name) {
    if (!QTest::qWaitFor([&] { return isShown(name); })) {
        QTest::qFail(qPrintable("No visible item is named " + name), __FILE__, __LINE__);
        return window()->contentItem();
    }
    return findVisible(window(), name);
}

bool EditorFixture::isShown(const QString& name) {
    return findVisible(window(), name) != nullptr;
}

void EditorFixture::click(const QString& name, QPointF position, Qt::MouseButton button) {
    catchUp();
    QTest::mouseClick(item(name)->window(), button, {}, inWindow(name, position));
    catchUp();
}

void EditorFixture::drag(const QString& name, QPointF from, QPointF to, Qt::MouseButton button,
                         Qt::KeyboardModifiers modifiers) {
    constexpr int steps = 10;
    catchUp();
    const QPoint start = inWindow(name, from);
    const QPoint end = inWindow(name, to);
    QTest::mousePress(window(), button, modifiers, start);
    for (int step = 1; step <= steps; ++step) {
        QTest::mouseEvent(QTest::MouseMove, window(), Qt::NoButton, modifiers, start + (end - start) * step / steps);
    }
    QTest::mouseRelease(window(), button, modifiers, end);
    catchUp();
}

void EditorFixture::wheel(const QString& name, int notches) {
    const QPoint position = inWindow(name, centre(name));
    QWheelEvent event(position, window()->mapToGlobal(position), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep},
                      Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(window(), &event);
}

void EditorFixture::type(const QString& text) {
    for (const QChar letter : text) {
        if (letter == '\n') {
            press(Qt::Key_Return);
        } else {
            QTest::keyClick(window(), letter.toLatin1());
        }
    }
    catchUp();
}

void EditorFixture::chooseFromMenu(const QString& commandName) {
    const QList<editor::Command*> commands = editor::Commands::of(editor_->engine()).all();
    const auto command = std::ranges::find(commands, commandName, &QObject::objectName);
    QVERIFY2(command != commands.end(), qPrintable("No command is named " + commandName));
    click("menu:" + editor::Commands::menuTitle((*command)->menu()));
    click("menuItem:" + commandName);
}

void EditorFixture::chooseInDialog(int row) {
    const QString name = "fileDialogDelegate" + QString::number(row); // Qt's name for it.
    click(name);
    QTest::keyClick(item(name)->window(), Qt::Key_Return);
    returnFromDialog();
}

void EditorFixture::acceptDialog() {
    constexpr int openButton = 0x2000; // QPlatformDialogHelper::Open, which is private.
    for (QQuickItem* box : window()->findChildren<QQuickItem*>()) {
        if (box->isVisible() && box->inherits("QQuickDialogButtonBox")) {
            QQmlExpression button(qmlContext(box), box, QString("standardButton(%1)").arg(openButton));
            button.evaluate().value<QObject*>()->setObjectName("dialogAccept");
        }
    }
    click("dialogAccept");
    returnFromDialog();
}

void EditorFixture::returnFromDialog() {
    if (QGuiApplication::modalWindow() == nullptr) {
        window()->requestActivate();
        QVERIFY(QTest::qWaitFor([&] { return QGuiApplication::focusWindow() == window(); }));
    }
}

void EditorFixture::drop(const std::vector<std::filesystem::path>& files, const QString& name) {
    QList<QUrl> urls;
    for (const std::filesystem::path& file : files) {
        urls.append(QUrl::fromLocalFile(editor::fromPath(file)));
    }
    QMimeData mime;
    mime.setUrls(urls);
    // Each Qt takes the kind of point that its QDragEnterEvent does not warn of.
    using Point = std::conditional_t<(QT_VERSION < QT_VERSION_CHECK(6, 12, 0)), QPoint, QPointF>;
    const Point position =
        name.isEmpty() ? QPoint(window()->width() / 2, window()->height() / 2) : inWindow(name, centre(name));
    QDragEnterEvent enter(position, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window(), &enter);
    QDropEvent release(position, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window(), &release);
    waitForOpening(document());
    catchUp();
}

QImage EditorFixture::grab(const QString& name) {
    const QImage whole = window()->grabWindow();
    const QRectF area = item(name)->mapRectToScene(item(name)->boundingRect());
    const qreal ratio = window()->devicePixelRatio();
    return whole.copy(QRectF(area.topLeft() * ratio, area.size() * ratio).toRect());
}

std::filesystem::path copySample(const ScratchFolder& folder) {
    for (const char* name : {"mannequin.glb", "ball.glb", "mannequin.sinew"}) {
        std::filesystem::copy_file(sampleFile(name), folder.path(name));
    }
    return folder.path("mannequin.sinew");
}

int differingPixels(const QImage& a, const QImage& b) {
    constexpr int noise = 2;
    if (a.size() != b.size()) {
        return a.width() * a.height();
    }
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            count += static_cast<int>(p != q && std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                                                          std::abs(qBlue(p) - qBlue(q))}) > noise);
        }
    }
    return count;
}

} // namespace sinew::test
