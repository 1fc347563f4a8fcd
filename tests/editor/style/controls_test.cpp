#include <editor/style/theme.h>
#include <tests/editor/support/editor_fixture.h>
#include <tests/support/registry.h>

#include <QDirIterator>
#include <QQmlComponent>
#include <QRegularExpression>

#include <cmath>

namespace sinew::test {

using editor::Theme;

class ControlsTest : public QObject {
    Q_OBJECT

    /// Shows the control, named "control", in the window. Its handlers append to `log`.
    static QQuickItem* show(EditorFixture& editor, const QByteArray& type, const QByteArray& body) {
        QQmlComponent component(qmlEngine(editor.window()));
        component.setData("import QtQuick\nimport QtQuick.Layouts\nimport Sinew\n" + type +
                              "{objectName: 'control'; x: 400; y: 200; width: 200; " + "property string log; " + body +
                              "}",
                          QUrl("qrc:/control.qml"));
        auto* control = qobject_cast<QQuickItem*>(component.create());
        if (control == nullptr) {
            qFatal("%s", qPrintable(component.errorString()));
        }
        control->setParent(editor.window());
        control->setParentItem(editor.window()->contentItem());
        return control;
    }

    static double contrast(QColor a, QColor b) {
        const auto luminance = [](QColor color) {
            const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
        };
        return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
    }

    static constexpr const char* number = "property real truth: 1; value: truth; from: 0; to: 2; "
                                          "onStarted: log += '<'; onFinished: log += '>'; "
                                          "onEdited: next => { truth = next; log += 'e' }";

private slots:
    void aLayoutLetsGoOfRepeatedItemsBeforeTheyAreDeleted() {
        EditorFixture editor;
        QQuickItem* layout = show(editor, "ColumnLayout",
                                  "id: root; spacing: 0; property int rows: 3; "
                                  "Repeated { model: root.rows; Item { implicitHeight: 10 } }");
        QTRY_COMPARE(layout->implicitHeight(), 30.0);
        // Out of the window it gets no frame.
        layout->setParentItem(nullptr);
        layout->setProperty("rows", 1);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        QCOMPARE(layout->implicitHeight(), 10.0);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        layout->setWidth(123);
    }

    void nothingUsesABareRepeater() {
        QStringList users;
        for (QDirIterator files(":/qt/qml/Sinew", {"*.qml"}); files.hasNext();) {
            if (QFile file(files.next()); file.open(QIODevice::ReadOnly) && file.readAll().contains("Repeater {")) {
                users.append(files.fileName());
            }
        }
        QCOMPARE(users, QStringList{"Repeated.qml"});
    }

    void textMeetsTheWcagContrast() {
        for (const QColor ground :
             {Theme::backdrop, Theme::panel, Theme::header, Theme::well, Theme::control, Theme::selected}) {
            QVERIFY2(contrast(Theme::textDim, ground) >= 4.5, qPrintable(ground.name()));
        }
        QVERIFY(contrast(Theme::text, Theme::hover) >= 4.5);
        QList<QColor> colors{Theme::accent, Theme::warning, Theme::error};
        for (int layer = 0; layer < 8; ++layer) {
            colors.append(Theme::layerColor(layer));
        }
        for (const QColor color : colors) {
            QVERIFY2(contrast(color, Theme::header) >= 4.5, qPrintable(color.name()));
            QVERIFY2(contrast(color, Theme::accentText) >= 4.5, qPrintable(color.name()));
        }
    }

    void aNumberIsDraggedWithinItsLimits() {
        EditorFixture editor;
        const QQuickItem* field = show(editor, "NumberField", number);
        editor.drag("control", {50, 10}, {100, 10});
        QCOMPARE(field->property("value").toDouble(), 1.5);
        QCOMPARE(field->property("log").toString(), "<eeeeeeeeee>");
        editor.drag("control", {50, 10}, {150, 10}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(field->property("value").toDouble(), 1.6);
        editor.drag("control", {50, 10}, {500, 10});
        QCOMPARE(field->property("value").toDouble(), 2.0);
    }

    void aNumberIsTypedAndNonsenseIsIgnored() {
        EditorFixture editor;
        const QQuickItem* field = show(editor, "NumberField", number);
        for (const char* text : {"0,25\n", "many\n", "\n"}) {
            editor.click("control");
            editor.type(text);
        }
        editor.click("control");
        editor.type("2");
        editor.press(Qt::Key_Escape);
        QCOMPARE(field->property("value").toDouble(), 0.25);
        QCOMPARE(field->property("log").toString(), "<e>");
        QVERIFY(!editor.isShown("controlInput"));
    }

    void aSliderKeepsFollowingItsBinding() {
        EditorFixture editor;
        QQuickItem* slider = show(editor, "ValueSlider", number);
        editor.drag("control", {100, 10}, {300, 10});
        QCOMPARE(slider->property("truth").toDouble(), 2.0);
        QVERIFY(slider->property("log").toString().contains(QRegularExpression("^<e+>$")));
        slider->setProperty("truth", 0.5);
        QCOMPARE(slider->property("value").toDouble(), 0.5);
    }

    void aCheckFieldShowsOnlyTheTruth() {
        EditorFixture editor;
        const QQuickItem* box = show(editor, "CheckField", "checked: true; onEdited: value => log += value");
        editor.click("control");
        QCOMPARE(box->property("log").toString(), "false");
        QVERIFY(box->property("checked").toBool());
    }

    void aPickerSearchesAndPicks() {
        EditorFixture editor;
        const QQuickItem* picker =
            show(editor, "Picker", "names: ['Idle', 'Walk', 'Walk Back', 'Run']; onPicked: name => log += name + ';'");
        editor.click("control");
        editor.type("wal");
        QVERIFY(!editor.isShown("control:Idle"));
        editor.press(Qt::Key_Down);
        editor.type("\n");
        editor.click("control");
        editor.type("nothing\n");
        editor.press(Qt::Key_Escape);
        editor.click("control");
        editor.type("r");
        editor.click("control:Run");
        QCOMPARE(picker->property("log").toString(), "Walk Back;Run;");
    }

    void aButtonsTipGivesItsShortcut() {
        EditorFixture editor;
        editor.hover("stepForwardButton");
        QTRY_VERIFY(editor.item("stepForwardButton")->findChild<QObject*>("tip") != nullptr);
        const QObject* tip = editor.item("stepForwardButton")->findChild<QObject*>("tip");
        QTRY_VERIFY(tip->property("visible").toBool());
        QCOMPARE(tip->property("text").toString(), "Next Frame (Right)");
    }
};

SINEW_TEST(ControlsTest)

} // namespace sinew::test

#include "controls_test.moc"
