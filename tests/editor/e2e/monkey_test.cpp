#include <editor/style/commands.h>
#include <tests/editor/support/form_fixture.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/editor/support/shown_items.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// Seeded commands, clicks, drags and typing. The fixture fails on any QML warning.
class MonkeyTest : public QObject {
    Q_OBJECT

    class Monkey {
    public:
        Monkey(EditorFixture& editor, std::uint32_t seed) : editor_(editor), window_(editor.window()), random_(seed) {
            // These leave the document, reach outside the editor, or take seconds a frame without a GPU.
            static const QRegularExpression barred(
                "^(open(Recent|Sample)?|reload|save(As)?|close|quit|export.*|import.*|bakeRun|"
                "makePlayblast|locateTextures|addPropFromFile|.*Blender|report.*|"
                "attachGame|game(Address|Token)|preferences|shortcuts|toggleCrowd.*)$");
            for (editor::Command* command : editor::Commands::of(*qmlEngine(window_)).all()) {
                command->blockSignals(command->objectName().contains(barred));
                commands_.append(command);
            }
            for (QQuickItem* item : window_->findChildren<QQuickItem*>(barred)) {
                item->blockSignals(true);
            }
        }

        /// Returns what it did.
        QString act() {
            QList<QQuickItem*> items = shownItems(window_->contentItem());
            const auto isA = [](const char* type) {
                return [type](const QQuickItem* item) { return item->inherits(type); };
            };
            const auto popup = std::find_if(items.rbegin(), items.rend(), [](const QQuickItem* item) {
                return item->inherits("QQuickPopupItem") && item->objectName() != "tip";
            });
            const bool isInPopup = popup != items.rend();
            // A button box is in Qt's own file dialog.
            if (std::ranges::any_of(items, isA("QQuickDialogButtonBox")) || (isInPopup && random_.oneIn(5))) {
                editor_.press(Qt::Key_Escape);
                return "escape";
            }
            if (editor::focusedTextField() != nullptr && !random_.oneIn(4)) {
                return type();
            }
            items = isInPopup ? shownItems(*popup) : items;
            const std::size_t kind = random_.below(10);
            return kind < 3 && !isInPopup ? command() : kind < 6 ? click(items) : kind < 9 ? point(items) : press();
        }

    private:
        const auto& oneOf(const auto& all) { return all[random_.below(std::size(all))]; }

        QPoint somewhereIn(const QQuickItem* item) {
            const QPointF share(random_.between(0.05F, 0.95F), random_.between(0.05F, 0.95F));
            const QPoint at = item->mapToScene({share.x() * item->width(), share.y() * item->height()}).toPoint();
            return {std::clamp(at.x(), 1, window_->width() - 1), std::clamp(at.y(), 1, window_->height() - 1)};
        }

        QString command() {
            editor::Command* command = oneOf(commands_);
            while (!command->isEnabled() || command->signalsBlocked()) {
                command = oneOf(commands_);
            }
            command->trigger();
            return "command " + command->objectName();
        }

        QString click(QList<QQuickItem*> items) {
            items.removeIf([](const QQuickItem* item) { return !isControl(item); });
            if (items.isEmpty()) {
                return press();
            }
            const QQuickItem* item = oneOf(items);
            QString done = "click " + placeOf(item);
            QTest::mouseClick(window_, Qt::LeftButton, {}, somewhereIn(item));
            return done;
        }

        QString point(const QList<QQuickItem*>& items) {
            static const QRegularExpression canvas(
                "^(viewport|graphView|timelineTrack|recordingTrack|inspectorPanel|clip:.*)$");
            constexpr std::array buttons{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::MiddleButton,
                                         Qt::RightButton};
            constexpr std::array held{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier};
            QList<QQuickItem*> places = items;
            places.removeIf([](const QQuickItem* item) { return !item->objectName().contains(canvas); });
            if (places.isEmpty()) {
                return click(items);
            }
            const QQuickItem* item = oneOf(places);
            QString done = "point in " + placeOf(item);
            const QPoint from = somewhereIn(item);
            const QPoint to = random_.oneIn(3) ? from : somewhereIn(random_.oneIn(4) ? oneOf(places) : item);
            const Qt::MouseButton button = oneOf(buttons);
            const Qt::KeyboardModifiers modifiers = oneOf(held);
            if (random_.oneIn(8)) {
                QTest::mouseDClick(window_, Qt::LeftButton, {}, from);
            } else if (random_.oneIn(8)) {
                editor_.wheel(item->objectName(), static_cast<int>(random_.below(9)) - 4);
            } else {
                QTest::mousePress(window_, button, modifiers, from);
                QTest::mouseMove(window_, (from + to) / 2);
                QTest::mouseMove(window_, to);
                QTest::mouseRelease(window_, button, modifiers, to);
            }
            return done;
        }

        QString press() {
            constexpr std::array keys{Qt::Key_Tab,    Qt::Key_Return, Qt::Key_Space, Qt::Key_Left,
                                      Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Delete,
                                      Qt::Key_Escape, Qt::Key_X,      Qt::Key_W,     Qt::Key_5};
            const Qt::Key key = oneOf(keys);
            editor_.press(key);
            return "press " + QKeySequence(key).toString();
        }

        QString type() {
            const QStringList texts{"0",    "-1", "0.4",       "2",   "45",   "1e9", "a",
                                    "Walk", "GO", "speed > 1", "a.b", "<b>&", "#/~'"};
            const QString text = oneOf(texts);
            for (const QChar letter : text) {
                QTest::keyClick(window_, letter.toLatin1());
            }
            editor_.press(Qt::Key_Return);
            return "type " + text;
        }

        EditorFixture& editor_;
        QQuickWindow* window_;
        Random random_;
        QList<editor::Command*> commands_;
    };

private slots:
    /// SINEW_MONKEY_ACTIONS and SINEW_MONKEY_SEED change the run, and SINEW_MONKEY_LOG prints each action.
    void nothingBreaksAndAllIsUndone() {
        const int asked = qEnvironmentVariableIntValue("SINEW_MONKEY_ACTIONS");
        const ScratchFolder folder;
        EditorFixture editor(copySample(folder));
        editor.window()->resize(1100, 640);
        const std::string original = jsonText(editor, "");
        Monkey monkey(editor, qEnvironmentVariableIntValue("SINEW_MONKEY_SEED"));
        for (int count = 0; count < (asked > 0 ? asked : 1000); ++count) {
            const QString done = monkey.act();
            // Time would make each run differ, and draw a frame for every event.
            editor.transport().pause();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (qEnvironmentVariableIsSet("SINEW_MONKEY_LOG")) {
                std::fprintf(stderr, "%d %s\n", count, qPrintable(done));
            }
        }
        for (int presses = 0; presses < 4; ++presses) {
            editor.press(Qt::Key_Escape);
        }
        qInfo("%d steps to undo", editor.document().history().index());
        QVERIFY(editor.document().history().index() > 0);
        while (editor.document().history().canUndo()) {
            editor.document().undo();
        }
        waitForOpening(editor.document());
        QCOMPARE(jsonText(editor, ""), original);
        QVERIFY(!editor.document().isModified() && !editor.document().hasErrors());
    }
};

SINEW_TEST(MonkeyTest)

} // namespace sinew::test

#include "monkey_test.moc"
