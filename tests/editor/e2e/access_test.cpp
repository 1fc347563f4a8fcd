#include <editor/style/commands.h>
#include <sinew/io/project/json.h>
#include <tests/editor/support/form_fixture.h>
#include <tests/editor/support/shown_items.h>
#include <tests/support/registry.h>

#include <QQmlProperty>
#include <QScopeGuard>

namespace sinew::test {

/// The editor without a mouse, without sight, or in another language.
class AccessTest : public QObject {
    Q_OBJECT

    /// Marks every text that goes through translation.
    struct MarkingTranslator : QTranslator {
        bool isEmpty() const override { return false; }
        QString translate(const char* /*context*/, const char* text, const char* /*note*/,
                          int /*count*/) const override {
            return u'«' + QString::fromUtf8(text) + u'»';
        }
    };

    static void trigger(EditorFixture& editor, const QString& name) {
        const QList<editor::Command*>& all = editor::Commands::of(*qmlEngine(editor.window())).all();
        const auto found = std::ranges::find(all, name, &QObject::objectName);
        QVERIFY2(found != all.end() && (*found)->isEnabled(), qPrintable(name));
        (*found)->trigger();
    }

    /// Calls `look` on every visible item, in each workspace, inspector page and form, and in the dialogs.
    static void tour(EditorFixture& editor, const std::function<void(QQuickItem*)>& look) {
        const auto lookAround = [&] {
            editor.grab("shortcutScope");
            std::ranges::for_each(shownItems(editor.window()->contentItem()), look);
        };
        editor.transport().pause();
        editor.selection().setState("mannequin.body.move");
        lookAround();
        editor.selection().setTransition(0);
        lookAround();
        editor.selection().deselect();
        for (const char* command :
             {"addParameter", "addLayerOnTop", "addSetOfClips", "editLocomotion", "addSpringBones", "addCollider",
              "addSocket", "modelSettings", "workspace0", "addCorrection", "showCurves"}) {
            editor.selection().setJoint(static_cast<int>(editor.document().jointLabels().indexOf("hand.R")));
            trigger(editor, command);
            lookAround();
            editor.press(Qt::Key_Escape);
        }
        for (const char* command :
             {"preferences", "shortcuts", "saveAs", "exportGlb", "makePlayblast", "bakeRun", "newClip", "trimClip",
              "makeLoop", "buildLocomotion", "showOverlays", "listBookmarks", "boneMap"}) {
            trigger(editor, command);
            lookAround();
            editor.press(Qt::Key_Escape);
        }
        trigger(editor, "boneMap");
        trigger(editor, "workspace2");
        for (int page = 0; page < 5; ++page) {
            editor.click(QString("debugPage%1").arg(page));
            lookAround();
        }
    }

    static QString accessibleName(QQuickItem* item) {
        return QQmlProperty(item, "Accessible.name", qmlContext(item)).read().toString();
    }

    /// Its own, a button's text, or that of the labelled row that it is in.
    static bool hasAName(QQuickItem* control) {
        if (control->inherits("QQuickAbstractButton") && !control->property("text").toString().isEmpty()) {
            return true;
        }
        for (QQuickItem* item = control; item != nullptr; item = item->parentItem()) {
            if ((item == control || item->property("lineHeight").isValid()) && !accessibleName(item).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    static QString focusedName(EditorFixture& editor) { return editor.window()->activeFocusItem()->objectName(); }

    static bool tabTo(EditorFixture& editor, const QString& name) {
        for (int presses = 0; presses < 40 && focusedName(editor) != name; ++presses) {
            editor.press(Qt::Key_Tab);
        }
        return focusedName(editor) == name;
    }

    static QString listed(QStringList faults) {
        faults.removeDuplicates();
        for (const QString& fault : faults) {
            qInfo().noquote() << fault;
        }
        return QString::number(faults.size()) + " are listed above";
    }

private slots:
    void everyControlHasANameAndTakesTab() {
        EditorFixture editor;
        QStringList faults;
        int count = 0;
        tour(editor, [&](QQuickItem* item) {
            // F10 leads to the menus, and a heading that does not fold does nothing.
            const bool isExempt = item->inherits("QQuickMenuBarItem") || item->property("collapsible") == false ||
                                  item->property("leads") == false;
            if (isControl(item) && !isExempt) {
                ++count;
                faults += hasAName(item) ? QStringList() : QStringList{"no name: " + placeOf(item)};
                faults += item->activeFocusOnTab() ? QStringList() : QStringList{"no Tab: " + placeOf(item)};
            }
        });
        QVERIFY2(faults.isEmpty(), qPrintable(listed(faults)));
        QVERIFY(count > 1000);
    }

    void everyWordOfOursIsTranslatable() {
        MarkingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        EditorFixture editor;
        QStringList faults;
        tour(editor, [&](QQuickItem* item) {
            static const QRegularExpression word("[A-Za-z]{3,}");
            const QString text = item->inherits("QQuickText") ? item->property("text").toString() : QString();
            // The runtime words its own explanations, in English.
            if (text.contains(u'«') || !text.contains(word) || placeOf(item).startsWith("why")) {
                return;
            }
            // What is left must be the user's own names, a key or a path.
            const QString theirs = editor.document().json().dump().c_str() + editor.document().jointLabels().join(' ') +
                                   editor.document().clipNames().join(' ') +
                                   " Ctrl Shift Alt .sinewpack .glb .mp4 /usr/bin/blender";
            for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
                faults +=
                    theirs.contains(match.captured()) ? QStringList() : QStringList{text + " in " + placeOf(item)};
            }
        });
        QVERIFY2(faults.isEmpty(), qPrintable(listed(faults)));
    }

    void noLabelReadsANameAsMarkup() {
        EditorFixture editor;
        int labels = 0;
        tour(editor, [&](QQuickItem* item) {
            if (item->inherits("QQuickText") || item->inherits("QQuickTextEdit")) {
                ++labels;
                QVERIFY2(item->property("textFormat").toInt() == Qt::PlainText, qPrintable(placeOf(item)));
            }
        });
        QVERIFY(labels > 1000);
    }

    void aClipAndABoneArePickedWithNoMouse() {
        EditorFixture editor;
        editor.transport().pause();
        editor.session().workspace()->setPointer(editor.inWindow("viewport", {50, 50}));
        editor.press(Qt::Key_F6, Qt::ShiftModifier);
        QVERIFY(editor.item("outlinerPanel")->property("outlined").toBool());
        QVERIFY(tabTo(editor, "clip:Idle"));
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.stage().caption(), "Clip · Walk");
        QVERIFY(tabTo(editor, "joint:hips"));
        for (int row = 0; row < 45; ++row) {
            editor.press(Qt::Key_Down);
        }
        editor.press(Qt::Key_Space);
        QCOMPARE("joint:" + editor.document().jointLabels().value(editor.selection().joint()), focusedName(editor));
        QVERIFY(editor.selection().joint() > 45);
        editor.press(Qt::Key_Escape);
        editor.press(Qt::Key_Space);
        QVERIFY(editor.transport().isPlaying());
    }

    void tabGoesIntoThePanelThatF6Reached() {
        EditorFixture editor;
        editor.transport().pause();
        for (const char* panel : {"viewportPanel", "graphPanel", "inspectorPanel", "timelinePanel"}) {
            for (int presses = 0; presses < 7 && !editor.item(panel)->property("outlined").toBool(); ++presses) {
                editor.press(Qt::Key_F6);
            }
            editor.press(Qt::Key_Tab);
            QVERIFY2(editor.item(panel)->isAncestorOf(editor.window()->activeFocusItem()), panel);
        }
    }

    void eachPanelIsResizedWithNoMouse() {
        EditorFixture editor;
        editor.transport().pause();
        for (const char* name : {"viewportPanel", "graphPanel", "inspectorPanel", "timelinePanel", "outlinerPanel"}) {
            const QQuickItem* panel = editor.item(name);
            for (int presses = 0; presses < 7 && !panel->property("outlined").toBool(); ++presses) {
                editor.press(Qt::Key_F6);
            }
            const double before = panel->width() + panel->height();
            editor.press(Qt::Key_F8);
            QTRY_COMPARE(panel->width() + panel->height(), before + 32);
            editor.press(Qt::Key_F8, Qt::ShiftModifier);
            QTRY_COMPARE(panel->width() + panel->height(), before);
        }
    }

    void allPanelsFitALaptopsScreen() {
        EditorFixture editor;
        editor.transport().pause();
        editor.window()->resize(1366, 768);
        editor.press(Qt::Key_3, Qt::ControlModifier);
        editor.session().workspace()->setShown("problems", true);
        const QQuickItem* last = editor.item("problemsPanel");
        QTRY_COMPARE(last->mapToScene({last->width(), 0.0}).x(), 1366.0);
    }

    void tabScrollsAFormToItsField() {
        FormFixture editor("mannequin.body.move");
        editor.item("stateName")->forceActiveFocus();
        int scrolled = 0;
        for (int presses = 0; presses < 30; ++presses) {
            editor.press(Qt::Key_Tab);
            const QQuickItem* field = editor.window()->activeFocusItem();
            for (const QQuickItem* view = field; view != nullptr; view = view->parentItem()) {
                if (view->inherits("QQuickFlickable")) {
                    QVERIFY2(view->contains(field->mapToItem(view, {1, 1})), qPrintable(placeOf(field)));
                    scrolled += view->property("contentY").toDouble() > 0.0 ? 1 : 0;
                }
            }
        }
        QVERIFY(scrolled > 0);
    }

    void theMenusWorkFromTheKeyboard() {
        EditorFixture editor;
        editor.press(Qt::Key_F10);
        editor.item("menuItem:open");
        editor.press(Qt::Key_Right);
        editor.item("menuItem:preferences");
        for (int presses = 0; presses < 30 && focusedName(editor) != "menuItem:preferences"; ++presses) {
            editor.press(Qt::Key_Down);
        }
        editor.press(Qt::Key_Return);
        editor.item("preferencesClose");
    }
};

SINEW_TEST(AccessTest)

} // namespace sinew::test

#include "access_test.moc"
