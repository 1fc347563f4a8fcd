#include <editor/host/add_on_installer.h>
#include <sinew/io/blend/baker.h>
#include <sinew/io/files.h>
#include <tests/editor/host/link_fixture.h>
#include <tests/support/registry.h>

#include <QScopeGuard>

namespace sinew::test {

class AddOnTest : public LinkTest {
    Q_OBJECT

    static QList<QVariant> install() {
        editor::AddOnInstaller installer;
        QSignalSpy finished(&installer, &editor::AddOnInstaller::finished);
        installer.install();
        return finished.isEmpty() && finished.wait(linkWait) ? finished[0] : QList<QVariant>{false, "no end"};
    }

    /// With the user's preferences.
    static QString runInBackground(const QString& python) {
        QProcess process;
        process.start(editor::fromPath(io::blend::findBlender()), {"-b", "--python-expr", "import bpy\n" + python});
        process.waitForFinished(linkWait);
        return QString::fromUtf8(process.readAll());
    }

    static auto setVariable(const char* name, const std::filesystem::path& value) {
        const QByteArray outer = qgetenv(name);
        qputenv(name, value.c_str());
        return qScopeGuard([=] { outer.isNull() ? qunsetenv(name) : qputenv(name, outer); });
    }

private slots:
    void isListedAndPrivate() {
        const QList<editor::RunningBlender> running = editor::runningBlenders();
        QCOMPARE(running.size(), 1);
        QCOMPARE(running[0].file, scene().file);
        QCOMPARE(running[0].scene, "Scene");
        QCOMPARE(running[0].version, blender().value("'%d.%d.%d' % bpy.app.version").toString());
        QCOMPARE(blender().value("driver.link().server._listener.getsockname()[0]"), "127.0.0.1");

        using std::filesystem::perms;
        const std::filesystem::path folder = editor::toPath(editor::blenderLinkFolder());
        const std::filesystem::path record = folder / (running[0].id.toStdString() + ".json");
        QCOMPARE(std::filesystem::status(folder).permissions(), perms::owner_all);
        QCOMPARE(std::filesystem::status(record).permissions(), perms::owner_read | perms::owner_write);
        // As a crash leaves it, when another program has the process id by now.
        std::filesystem::copy_file(record, folder / (std::to_string(running[0].process) + "-0.json"));
        QCOMPARE(editor::runningBlenders().size(), 1);
        std::filesystem::permissions(record, perms::group_read, std::filesystem::perm_options::add);
        QCOMPARE(editor::runningBlenders().size(), 0);
        std::filesystem::remove(record);
        QTRY_COMPARE_WITH_TIMEOUT(editor::runningBlenders().size(), 1, linkWait);
    }

    void canBeTurnedOffAndOn() {
        Attached link(blender());
        blender().run("bpy.ops.preferences.addon_disable(module='sinew_blender')");
        QTRY_COMPARE_WITH_TIMEOUT(link.host.link(), Link::Lost, linkWait);
        QVERIFY(editor::runningBlenders().isEmpty());
        blender().run("bpy.ops.preferences.addon_enable(module='sinew_blender')");
        QTRY_COMPARE_WITH_TIMEOUT(link.host.link(), Link::Connected, linkWait);
    }

    void theButtonStartsSinewOnThisBlender() {
        const std::filesystem::path program = scene().folder.write("sinew", "#!/bin/sh\necho \"$@\" > \"$0.said\"\n");
        std::filesystem::permissions(program, std::filesystem::perms::owner_all);
        blender().run(QString("import os; os.environ['PATH'] = '%1'; driver.in_window(bpy.ops.sinew.open)")
                          .arg(editor::fromPath(program.parent_path())));
        QTRY_COMPARE(io::readFile(program.string() + ".said").value_or(""),
                     "--blender " + blender().running().id.toStdString() + "\n");
        std::filesystem::remove(program);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, blender().run("driver.in_window(bpy.ops.sinew.open)"));
    }

    void theButtonShowsTheSinewThatIsConnected() {
        Attached link(blender());
        QSignalSpy asked(&link.host, &editor::BlenderHost::showRequested);
        // With no program to be found, starting another would be an error.
        blender().run("import os; os.environ['PATH'] = ''; driver.in_window(bpy.ops.sinew.open)");
        QTRY_COMPARE_WITH_TIMEOUT(asked.size(), 1, linkWait);
        QCOMPARE(link.host.link(), Link::Connected);
    }

    void aFlatpakKeepsItsRecordWhereSinewLooks() {
        const QString folder =
            blender()
                .value("__import__('sinew_blender.link.record').link.record._private_folder().as_posix()")
                .toString();
        blender().run("import os; from unittest import mock; from sinew_blender.link import record\n"
                      "with mock.patch.dict(os.environ, FLATPAK_ID='org.blender.Blender', XDG_STATE_HOME='/no/folder',"
                      " HOST_XDG_STATE_HOME=os.environ['XDG_STATE_HOME']): found = str(record._private_folder())");
        QCOMPARE(blender().value("found").toString(), folder);
    }

    void installsOverAnOldVersionAndKeepsThePreferences() {
        const ScratchFolder user;
        const auto config = setVariable("BLENDER_USER_CONFIG", user.path());
        const auto scripts = setVariable("BLENDER_USER_SCRIPTS", user.path());
        std::filesystem::create_directories(user.path("addons/sinew_blender"));
        const std::filesystem::path old = user.write("addons/sinew_blender/old.py", "");
        runInBackground("p = bpy.context.preferences; p.edit.undo_steps = 77\n"
                        "p.filepaths.use_scripts_auto_execute = True; bpy.ops.wm.save_userpref()");
        const QList<QVariant> outcome = install();
        QVERIFY2(outcome[0].toBool(), qPrintable(outcome[1].toString()));
        QVERIFY(!std::filesystem::exists(old));
        const QString said = runInBackground("from sinew_blender.link import ui; p = bpy.context.preferences\n"
                                             "print(p.edit.undo_steps, p.filepaths.use_scripts_auto_execute, "
                                             "ui.SINEW_OT_open.is_registered, ui._program())");
        QVERIFY2(said.contains("77 True True " + QCoreApplication::applicationDirPath() + "/sinew\n"),
                 qPrintable(said));
    }

    void saysWhyItCannotInstall() {
        for (const auto& [program, words] : {std::pair{"/bin/false", "ended before"}, {"/no/blender", "Blender"}}) {
            const auto chosen = setVariable("SINEW_BLENDER", program);
            const QList<QVariant> outcome = install();
            QVERIFY2(!outcome[0].toBool() && outcome[1].toString().contains(words), qPrintable(outcome[1].toString()));
        }
    }
};

SINEW_TEST(AddOnTest)

} // namespace sinew::test

#include "add_on_test.moc"
