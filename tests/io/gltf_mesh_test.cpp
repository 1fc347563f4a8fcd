#include <tests/io/gltf_file.h>
#include <tests/support/registry.h>

namespace sinew::test {

class GltfMeshTest : public QObject {
    Q_OBJECT

    static rig::Primitive surfaceOf(const GltfFile& file) {
        return imported(file.read()).model.meshes.at(0).primitives.at(0);
    }

    /// Eight bones along X, each one further out. The first vertex has all eight, and the last has none.
    static GltfFile skinned() {
        GltfFile file;
        for (int bone = 1; bone <= 8; ++bone) {
            file.json["nodes"].push_back({{"translation", {bone, 0, 0}}});
            file.json["skins"][0]["joints"].push_back(bone);
        }
        file.json["nodes"][0].update({{"skin", 0}, {"translation", {0, 0, 50}}});
        file.primitive()["attributes"].update(
            {{"JOINTS_0", file.add<std::uint8_t>("VEC4", 5121, {0, 1, 2, 3, 2, 99, 0, 0, 1, 0, 0, 0})},
             {"JOINTS_1", file.add<std::uint16_t>("VEC4", 5123, {4, 5, 6, 7, 0, 0, 0, 0, 0, 0, 0, 0})},
             {"WEIGHTS_0", file.addFloats("VEC4", {1, 1, 1, 1, 0.5F, 0, 0, 0, 0, 0, 0, 0})},
             {"WEIGHTS_1", file.addFloats("VEC4", {1, 1, 1, 3, 0, 0, 0, 0, 0, 0, 0, 0})}});
        return file;
    }

private slots:
    void anIntegerCanHaveAPointOrAnExponent() {
        GltfFile file;
        file.patch(R"({"nodes": [{"extras": {"mass": [1.0, 2.0]}, "mesh": 0.0, "children": [1.0]}, {}]})");
        const std::string text = replaced(file.text(), "\"count\": 3", "\"count\": 0.3e1");
        const rig::Model model = imported(importBytes("a.gltf", text)).model;
        SINEW_VERIFY_AT(boundsAt(model).max, 1, 1, 0);
        QCOMPARE(model.skeleton.joints.at(1).parent, 0);
        QCOMPARE(model.skeleton.joints[0].extras, R"({"mass":[1.0,2.0]})");
    }

    void stripsAndFansBecomeTriangles() {
        GltfFile file;
        file.primitive()["attributes"]["POSITION"] = file.addFloats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
        file.primitive()["mode"] = 5;
        QCOMPARE(surfaceOf(file).indices, (std::vector<std::uint32_t>{0, 1, 2, 1, 3, 2}));
        file.primitive().update({{"mode", 6}, {"indices", file.add<std::uint8_t>("SCALAR", 5121, {0, 1, 3, 2})}});
        QCOMPARE(surfaceOf(file).indices, (std::vector<std::uint32_t>{1, 3, 0, 3, 2, 0}));
    }

    void linesAreAWarning() {
        GltfFile file;
        file.primitive()["mode"] = 1;
        const io::ImportedModel result = imported(file.read());
        QVERIFY(result.model.meshes[0].primitives.empty());
        SINEW_VERIFY_HOLDS(warningText(result), "model.gltf: mesh \"shape\": warning: its points and lines");
    }

    void interleavedNormalisedIntegersAreScaled() {
        GltfFile file;
        const int packed = file.add<std::int16_t>("VEC3", 5122, {9, 32767, 0, -32768, 9, 0, 0, 0, 9, 0, 16384, 0});
        file.json["accessors"][packed].update({{"count", 3}, {"byteOffset", 2}, {"normalized", true}});
        file.json["bufferViews"][1]["byteStride"] = 8;
        file.primitive()["attributes"]["POSITION"] = packed;
        SINEW_VERIFY_AT(surfaceOf(file).positions[0], 1, 0, -1);
        SINEW_VERIFY_AT(surfaceOf(file).positions[2], 0, 0.5, 0);
        file.json["accessors"][packed]["normalized"] = false;
        SINEW_VERIFY_AT(surfaceOf(file).positions[2], 0, 16384, 0);
    }

    void meshoptDataIsDecodedOverItsEmptyFallback() {
        GltfFile file;
        // The sequence codec: a header, a byte an index (its step in zigzag form, doubled), and four of padding.
        const int view = file.addView({"\xD1\x08\x02\x02\0\0\0\0", 8});
        nlohmann::json stream = file.json["bufferViews"][view];
        stream.update({{"mode", "INDICES"}, {"count", 3}, {"byteStride", 2}});
        file.json["bufferViews"][view] = {{"buffer", 1}, {"byteLength", 6}};
        file.json["bufferViews"][view]["extensions"]["EXT_meshopt_compression"] = stream;
        file.json["buffers"][1]["extensions"]["EXT_meshopt_compression"]["fallback"] = true;
        file.json["accessors"][1] = {{"bufferView", view}, {"type", "SCALAR"}, {"componentType", 5123}, {"count", 3}};
        file.primitive()["indices"] = 1;
        QCOMPARE(surfaceOf(file).indices, (std::vector<std::uint32_t>{2, 1, 0}));
        file.json["bufferViews"][view]["extensions"]["EXT_meshopt_compression"]["count"] = 2000000000;
        SINEW_VERIFY_HOLDS(errorText(file.read()), "meshopt data of buffer view 1 cannot be decoded");
    }

    void normalsGetUnitLengthAndColoursAnAlpha() {
        GltfFile file;
        file.primitive()["attributes"]["NORMAL"] = file.addFloats("VEC3", {0, 3, 0, 0, 0, 0, NAN, 0, 0});
        file.primitive()["attributes"]["COLOR_0"] = 0;
        const rig::Primitive surface = surfaceOf(file);
        SINEW_VERIFY_AT(surface.normals[0], 0, 1, 0);
        SINEW_VERIFY_AT(surface.normals[1], 0, 0, 1);
        SINEW_VERIFY_AT(surface.normals[2], 0, 0, 1);
        QVERIFY(surface.colors[1] == glm::vec4(1, 0, 0, 1));
    }

    void allWeightsCountAndTheSkinnedNodeDoesNot() {
        const rig::Model model = imported(skinned().read()).model;
        const rig::Primitive& surface = model.meshes[0].primitives[0];
        QCOMPARE(surface.influencesPerVertex, 8U);
        QCOMPARE(surface.influences[0].skinJoint, 7U);
        QVERIFY(model.skeleton.joints[1].isBone && !model.skeleton.joints[0].isBone);
        const auto points = rig::posedPositions(referenceWorldPose(model, {}, 0), model.instances[0], surface);
        SINEW_VERIFY_AT(points[0], 5.2, 0, 0);
        SINEW_VERIFY_AT(points[1], 4, 0, 0);
        SINEW_VERIFY_AT(points[2], 2, 1, 0);
    }

    void aWeightOnAJointBeyondTheSkinIsAnError() {
        GltfFile file = skinned();
        file.json["skins"][0]["joints"].erase(7);
        SINEW_VERIFY_HOLDS(errorText(file.read()), "weighted to joint 7, but its skin has 7 joints");
    }

    void sparseMorphTargetsHaveNamesWeightsAndCurves() {
        GltfFile file;
        const nlohmann::json places{{"bufferView", file.addView("\x02")}, {"componentType", 5121}};
        const int lift = file.addFloats("VEC3", {0, 4, 0});
        file.json["accessors"][lift].erase("bufferView");
        file.json["accessors"][lift].update(
            {{"count", 3}, {"sparse", {{"count", 1}, {"indices", places}, {"values", {{"bufferView", 2}}}}}});
        file.primitive()["targets"] = {{{"POSITION", lift}}, {{"POSITION", 0}}};
        file.json["meshes"][0].update({{"weights", {0.5, 0}}, {"extras", {{"targetNames", {"lift"}}}}});
        file.animate(0, 0, "weights", {0, 1}, {0, 0, 0, 1});
        const rig::Model model = imported(file.read()).model;
        QCOMPARE(model.meshes[0].targetNames, (std::vector<std::string>{"lift", "Target 2"}));
        SINEW_VERIFY_AT(boundsAt(model).max, 1, 3, 0);
        SINEW_VERIFY_AT(boundsAt(model, 0.5).max, 1.5, 1.5, 0);
        file.json["accessors"][lift]["count"] = 2;
        SINEW_VERIFY_HOLDS(errorText(file.read()), "replaces element 2 of 2");
    }

    void onlyTheMainSceneIsDrawn() {
        const io::ImportedModel result = imported(
            GltfFile()
                .patch(
                    R"({"nodes": [{"mesh": 0}, {"mesh": 0}], "scene": 1, "scenes": [{"nodes": [0]}, {"nodes": [1]}]})")
                .read());
        QCOMPARE(result.model.instances.size(), 1U);
        QCOMPARE(result.model.instances[0].joint, 1U);
        SINEW_VERIFY_HOLDS(warningText(result), "outside the file's main scene");
    }
};

SINEW_TEST(GltfMeshTest)

} // namespace sinew::test

#include "gltf_mesh_test.moc"
