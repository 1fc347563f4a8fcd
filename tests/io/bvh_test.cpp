#include <tests/io/import_checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class BvhTest : public QObject {
    Q_OBJECT

    static std::string clean() {
        return "HIERARCHY\nROOT Hips\n{\n OFFSET 0 90 0\n"
               " CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation\n"
               " JOINT Leg\n {\n  OFFSET 10 0 0\n  CHANNELS 3 Zrotation Xrotation Yrotation\n"
               "  End Site\n  {\n   OFFSET 0 -40 0\n  }\n }\n}\n"
               "MOTION\nFrames: 3\nFrame Time: 0.0083333\n"
               "0 80 0 0 0 0 0 0 0\n1.5 80 0 90 0 0 0 0 0\n2 80 0 0 0 0 90 90 0\n";
    }

    static Result<io::ImportedModel> read(const std::string& text) { return importBytes("stroll.bvh", text); }

    static QString poses(const rig::Model& model) {
        return vectorText(jointAt(model, model.skeleton.joints.at(2).label, 1.0 / 120).position()) + "; " +
               vectorText(jointAt(model, model.skeleton.joints.at(2).label, 1.0).position());
    }

private slots:
    void keepsItsOwnNumbersAndRate() {
        const io::ImportedModel result = imported(read(clean()));
        const rig::Model& model = result.model;
        QCOMPARE(warningText(result), "");
        QCOMPARE(model.skeleton.labels(), (std::vector<std::string>{"Hips", "Leg", "Leg_end"}));
        QVERIFY(model.meshes.empty() && model.skeleton.joints[1].isBone && model.findClip("stroll") == 0U);
        QCOMPARE(model.clips[0].fps, 120.0);
        QCOMPARE(model.clips[0].duration, 2 * 0.0083333);
        SINEW_VERIFY_AT(jointAt(model, "Hips").position(), 0, 90, 0);
        SINEW_VERIFY_AT(jointAt(model, "Leg", 0.0083333).position(), 1.5, 90, 0);
        SINEW_VERIFY_AT(jointAt(model, "Leg_end", 1.0).position(), 12, 80, -40);
    }

    void positionsThatAreRelativeToTheOffsetsDoNotCollapseTheBones() {
        std::string text = "HIERARCHY\nROOT Hips\n";
        for (const std::string next : {"JOINT A", "JOINT B", "JOINT C", "End Site"}) {
            text += "{\nOFFSET 0 10 0\nCHANNELS 3 Xposition Yposition Zposition\n" + next + "\n";
        }
        text += "{\nOFFSET 0 1 0\n}\n}\n}\n}\n}\nMOTION\nFrames: 1\nFrame Time: 0.1\n0 7 0 ";
        for (const char* frame : {"1 0 0 0 0 0 0 0 0\n", "1 10 0 0 10 0 0 10 0\n"}) {
            SINEW_VERIFY_AT(jointAt(imported(read(text + frame)).model, "C", 0.0).position(), 1, 37, 0);
        }
    }

    void untidyTextReadsAsTheCleanFile() {
        const QString expected = poses(imported(read(clean())).model);
        const std::vector<std::pair<std::string, std::string>> changes{{"HIERARCHY", "\xEF\xBB\xBF\n\nhierarchy"},
                                                                       {"\n", "\r\n"},
                                                                       {"\n", "\r"},
                                                                       {"\n", " \n\n"},
                                                                       {" ", "\t"},
                                                                       {"End Site", "End site"},
                                                                       {"\n {", " {"},
                                                                       {"Leg", "Left Leg"},
                                                                       {"Leg", "Hips"},
                                                                       {"Frames: ", "Frames :"},
                                                                       {"1.5", "1,5"},
                                                                       {"1.5", "+15e-1"},
                                                                       {"1.5 80", "1.5\n80"},
                                                                       {"90 90 0\n", "90 90 0"}};
        for (const auto& [from, to] : changes) {
            const io::ImportedModel result = imported(read(replaced(clean(), from, to)));
            QCOMPARE(poses(result.model) + warningText(result), expected);
        }
    }

    void namesKeepTheirSpacesAndAccents() {
        const rig::Model model = imported(read(replaced(clean(), "Leg", "Bein h\xFC"))).model;
        QCOMPARE(model.skeleton.joints[1].name, "Bein hü");
    }

    void anyChannelsAndSeveralRootsPlay() {
        const rig::Model model = imported(read("HIERARCHY ROOT A { OFFSET 1 2 3 CHANNELS 2 Zrotation Yposition }\n"
                                               "ROOT B { OFFSET 0 0 0 CHANNELS 1 Xposition }\n"
                                               "MOTION Frames: 1 Frame Time: 0.04\n90 7 5"))
                                     .model;
        SINEW_VERIFY_AT(transformPoint(jointAt(model, "A", 0.0), {1, 0, 0}), 1, 8, 3);
        SINEW_VERIFY_AT(jointAt(model, "B", 0.0).position(), 5, 0, 0);
        QCOMPARE(model.skeleton.joints[1].parent, rig::absent);
    }

    void aMissingLastFrameIsAWarning() {
        for (const char* end : {"2 80 0 0 0 0 90 90 0\n", " 90 90 0\n"}) {
            const io::ImportedModel result = imported(read(replaced(clean(), end, "")));
            QCOMPARE(result.model.clips[0].duration, 0.0083333);
            SINEW_VERIFY_HOLDS(warningText(result), "announces 3 frames, but the file holds 2");
        }
    }

    void noFramesGiveASkeletonWithoutAClip() {
        const rig::Model model =
            imported(read(clean().substr(0, clean().find("Frames")) + "Frames: 0\nFrame Time: 0.04\n")).model;
        QVERIFY(model.clips.empty());
        SINEW_VERIFY_AT(jointAt(model, "Leg_end").position(), 10, 50, 0);
    }

    void faultsAreNamedWithTheirLine() {
        const auto errorFor = [](const char* from, const char* to) {
            return errorText(read(replaced(clean(), from, to)));
        };
        SINEW_VERIFY_HOLDS(errorFor("Frames: 3", "Frames: 4000000000"), "cut off: it has 3 of its 4000000000 frames");
        SINEW_VERIFY_HOLDS(errorFor("1.5", "nan"), "line 20 has \"nan\" where a number should be");
        SINEW_VERIFY_HOLDS(errorFor("1.5 ", ""), "line 20 has 8 numbers, but a frame has 9");
        SINEW_VERIFY_HOLDS(errorFor("Xposition", "Wposition"), "line 5 has \"Wposition\"");
        SINEW_VERIFY_HOLDS(errorFor("0.0083333", "0"), "Frame Time is 0");
        SINEW_VERIFY_HOLDS(errorText(read(clean().substr(0, clean().find("End")))), "cut off");
    }
};

SINEW_TEST(BvhTest)

} // namespace sinew::test

#include "bvh_test.moc"
