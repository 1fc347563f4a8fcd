#include <sinew/io/files.h>
#include <sinew/io/script/script_file.h>
#include <sinew/io/script/trace_json.h>

#include <tests/editor/graph/graph_fixture.h>
#include <tests/editor/support/form_fixture.h>
#include <tests/support/checks.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// A designer starts from a bare model, and uses only the mouse and the keyboard.
class BuildCharacterTest : public QObject {
    Q_OBJECT

    static constexpr const char* script = R"({"duration": 10, "rate": 10, "steps": [
        {"at": 0, "set": {"speed": 2}}, {"at": 0.6, "send": "JUMP"}, {"at": 0.6, "send": "RELOAD"},
        {"at": 0.6, "send": "HIT"}, {"at": 9, "set": {"speed": 4}}, {"at": 9.5, "send": "RELOAD"}]})";

    static std::vector<io::Json> traceOf(const DefinitionPtr& definition) {
        Diagnostics problems;
        const trace::Script steps = io::parseScript(io::Json::parse(script), *definition, problems);
        Character character(definition);
        std::vector<io::Json> lines;
        trace::runScript(steps, character, [&](std::int64_t tick) {
            lines.push_back(
                io::Json::parse(io::traceLine(character, tick, static_cast<double>(tick) / steps.rate, true).dump()));
            return true;
        });
        return lines;
    }

    /// A dropped clip's state is selected, and named after the clip.
    static void addNamedState(GraphFixture& editor, const QString& clip, const QString& parent, const QString& name) {
        editor.addClipState(clip, parent);
        editor.press(Qt::Key_F2);
        editor.type(name + '\n');
    }

    static void buildBody(GraphFixture& editor, const QStringList& clips) {
        addNamedState(editor, clips[0], "", "move");
        editor.press(Qt::Key_Space);
        editor.dropClipOn(clips[1], "move", Qt::ShiftModifier);
        editor.dropClipOn(clips[2], "move");
        typeInto(editor, "threshold2", "3.6");
        typeInto(editor, "threshold1", "1.3");
        clickInForm(editor, "syncBranch0");
        editor.dragClip(clips[3], editor.box("move").center() + QPointF(0, 160));
        editor.press(Qt::Key_F2);
        editor.type("jump\n");
        editor.connect("move", "jump", "JUMP");
        editor.connect("jump", "move", "clipEnds");
    }

    /// A region that is empty until the event plays the clip once.
    static void addOneShot(GraphFixture& editor, const QString& region, const QString& clip, const QString& name,
                           const QString& event) {
        editor.addRegion("", region);
        editor.fit();
        editor.doubleClick(editor.emptyRoom(region));
        editor.type("free\n");
        addNamedState(editor, clip, region, name);
        editor.connect(region + ".free", region + '.' + name, event);
        editor.connect(region + '.' + name, region + ".free", "clipEnds");
    }

private slots:
    void aWholeCharacter_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QStringList>("names");
        QTest::newRow("our sample") << sampleFile("mannequin.glb").c_str()
                                    << QStringList{"Idle", "Walk", "Run", "Run", "Wave", "Breath", "spine"};
        QTest::newRow("mannequin") << dataFile("characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf").c_str()
                                   << QStringList{"Idle_Loop",     "Walk_Loop", "Jog_Fwd_Loop", "Jump_Start",
                                                  "Pistol_Reload", "Hit_Chest", "DEF-spine.002"};
    }

    void aWholeCharacter() {
        QFETCH(QString, model);
        QFETCH(QStringList, names);
        if (model != sampleFile("mannequin.glb").c_str()) {
            SINEW_SKIP_WITHOUT_DATA()
        }
        const ScratchFolder folder;
        // Not as Sinew would lay it out, so that writing it again is not enough to restore it.
        const std::string original = "{\t\"sinew\":1,\r\n\"model\" : " + io::Json(model.toStdString()).dump() + "}";
        const std::filesystem::path project = folder.write("hero.sinew", original);
        GraphFixture editor(project);

        buildBody(editor, names);
        addOneShot(editor, "arms", names[4], "reload", "RELOAD");
        editor.selectTransition("RELOAD");
        typeInto(editor, "transitionGuard", "speed < 3");
        editor.select("arms.reload");
        openSection(editor, "stateMask");
        typeInto(editor, "maskSearch", names[6]);
        scrollTo(editor, "maskBones");
        clickInForm(editor, "maskInclude:" + names[6]);
        addOneShot(editor, "hits", names[5], "hit", "HIT");
        editor.select("hits.hit");
        openSection(editor, "stateBlending");
        clickInForm(editor, "stateBlendMode1");
        QCOMPARE(editor.document().problems()->count(), 0);
        QVERIFY(!editor.hasOverlaps());

        const std::vector<io::Json> built = traceOf(editor.document().definition());
        const auto clipsAt = [&](int tick, int layer) {
            QStringList playing;
            for (const io::Json& clip : built.at(tick)["layers"].at(layer)["clips"]) {
                playing << clip["name"].get<std::string>().c_str();
            }
            return playing;
        };
        QCOMPARE(clipsAt(3, 0), names.mid(1, 2));
        QCOMPARE(clipsAt(9, 0) + clipsAt(9, 1) + clipsAt(9, 2), names.mid(3, 3));
        QVERIFY(built[9]["layers"][1]["boneMask"]["include"][0] == names[6].toStdString());
        QVERIFY(built[9]["layers"][2]["blendMode"] == "additive");
        QVERIFY2(built.back()["layers"].size() == 1 && clipsAt(100, 0) == names.mid(2, 1), "Too fast to reload");

        editor.press(Qt::Key_S, Qt::ControlModifier);
        const std::filesystem::path kept = folder.write("kept.sinew", io::readFile(project).value());
        QVERIFY(undoAll(editor) > 20);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(io::readFile(project).value(), original);

        editor.relaunch(kept);
        QVERIFY(traceOf(editor.document().definition()) == built);
        const ProgramRun run =
            runSinew({"simulate", kept.string(), "--joints", "--script", folder.write("script.json", script).string()});
        QVERIFY(run.err.empty() && run.jsonLines() == built);
    }
};

SINEW_TEST(BuildCharacterTest)

} // namespace sinew::test

#include "build_character_test.moc"
