#include <tests/io/gltf_file.h>
#include <tests/support/registry.h>

namespace sinew::test {

class GltfMotionTest : public QObject {
    Q_OBJECT

    static void addKeysAt(GltfFile& file, int clip, double fps, const std::vector<int>& frames) {
        std::vector<float> times;
        times.reserve(frames.size());
        for (const int frame : frames) {
            times.push_back(static_cast<float>(frame / fps));
        }
        file.animate(clip, 0, "translation", times, std::vector<float>(times.size() * 3));
    }

private slots:
    void jointsAreDepthFirstWithLabelsFromTheFilesOrder() {
        GltfFile file;
        file.patch(R"({"nodes": [{"name": "twin"}, {"name": "twin", "mesh": 0}, {"children": [0]}]})");
        file.json["nodes"].push_back({{"name", "root"}, {"children", {1, 2}}});
        file.json["nodes"].push_back({{"name", "#2"}});
        file.animate(0, 0, "translation", {0}, {1, 2, 3});
        const rig::Model model = imported(file.read()).model;
        QCOMPARE(model.skeleton.labels(), (std::vector<std::string>{"root", "#1", "#2", "#0", "#4"}));
        QCOMPARE(model.skeleton.joints[3].parent, 2);
        QCOMPARE(model.instances[0].joint, 1U);
        SINEW_VERIFY_AT(jointAt(model, "#0", 0.0).position(), 1, 2, 3);
    }

    void aMirroringMatrixIsKeptAndAShearIsAWarning() {
        GltfFile file;
        file.json["nodes"][0]["matrix"] = {0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 1, 0, 5, 0, 0, 1};
        const io::ImportedModel result = imported(file.read());
        SINEW_VERIFY_AT(transformPoint(jointAt(result.model, "body"), {1, 1, 1}), 8, 2, 1);
        QCOMPARE(warningText(result), "");
        file.json["nodes"][0]["matrix"][0] = 1;
        SINEW_VERIFY_HOLDS(warningText(imported(file.read())), "node \"body\": warning: its transform has a shear");
    }

    void eachInterpolationPlaysAsSpecified() {
        const auto midway = [](const std::string& interpolation, const std::vector<float>& values) {
            GltfFile file;
            file.animate(0, 0, "translation", {1, 3}, values, interpolation);
            return jointAt(imported(file.read()).model, "body", 2.0).position();
        };
        SINEW_VERIFY_AT(midway("STEP", {1, 0, 0, 5, 0, 0}), 1, 0, 0);
        SINEW_VERIFY_AT(midway("LINEAR", {1, 0, 0, 5, 0, 0}), 3, 0, 0);
        SINEW_VERIFY_AT(midway("CUBICSPLINE", {0, 0, 0, 1, 0, 0, 0, 4, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0}), 3, 1, 0);
    }

    void clipsGetUniqueNames() {
        GltfFile file;
        addKeysAt(file, 0, 24, {0});
        QCOMPARE(imported(file.read()).model.clips[0].name, "model");
        file.json["animations"] = {{{"name", "Walk"}}, {{"name", ""}}, {{"name", "Walk"}}, {{"name", "Walk (2)"}}};
        QCOMPARE(imported(file.read()).model.clipNames(),
                 (std::vector<std::string>{"Walk", "Clip 2", "Walk (3)", "Walk (2)"}));
    }

    void theFrameRateComesFromTheKeys() {
        for (const double fps : {24000.0 / 1001, 24.0, 25.0, 30000.0 / 1001, 30.0, 60.0, 77.0, 120.0}) {
            GltfFile file;
            addKeysAt(file, 0, fps, {0, 1, 2, 3, 4, 5, 6, 7, 8});
            addKeysAt(file, 1, fps, {0});
            const rig::Model model = imported(file.read()).model;
            QCOMPARE(model.clips[0].fps, fps);
            QCOMPARE(model.clips[1].fps, fps);
        }
        GltfFile sparse;
        addKeysAt(sparse, 0, 25, {0, 7, 19, 50});
        QCOMPARE(imported(sparse.read()).model.clips[0].fps, 25.0);
    }

    void aCurveThatCannotPlayIsDroppedWithItsCause() {
        GltfFile file;
        file.animate(0, 0, "translation", {1, 0}, {0, 0, 0, 1, 1, 1});
        file.animate(0, 0, "translation", {0, 1}, {0, 0, 0});
        file.animate(0, 0, "translation", {0}, {0, INFINITY, 0});
        file.animate(0, 0, "rotation", {0}, {0, 0, 0, 0});
        file.animate(0, 0, "weights", {0}, {1});
        file.animate(0, 0, "scale", {0}, {2, 2, 2});
        file.animate(0, 0, "scale", {0}, {3, 3, 3});
        file.animate(0, 0, "pointer", {0}, {3, 3, 3});
        file.json["animations"][0]["channels"].back()["target"].erase("node");
        file.animate(0, 0, "colour", {0}, {3, 3, 3});
        const io::ImportedModel result = imported(file.read());
        QCOMPARE(result.model.clips[0].curves.size(), 1U);
        SINEW_VERIFY_AT(boundsAt(result.model, 0.0).max, 2, 2, 0);
        for (const char* cause :
             {"go backwards", "one value for each key", "not finite", "not a rotation", "morph targets that",
              "second one", "move no node", "\"colour\" channel is not played"}) {
            SINEW_VERIFY_HOLDS(warningText(result), cause);
        }
    }
};

SINEW_TEST(GltfMotionTest)

} // namespace sinew::test

#include "gltf_motion_test.moc"
