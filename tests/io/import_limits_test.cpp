#include <sinew/io/child/import_child.h>
#include <sinew/io/fbx/record.h>

#include <tests/io/fbx_file.h>
#include <tests/io/gltf_file.h>
#include <tests/support/registry.h>

#include <fmt/format.h>

namespace sinew::test {

/// Each file is read under a small memory cap, so a refusal that came after a large allocation would read otherwise.
class ImportLimitsTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    static Result<io::ImportedModel> readCapped(const std::filesystem::path& file) {
        return io::importInChild(file, {}, {.memoryBytes = 200U << 20U});
    }

    QString errorFor(std::string_view name, std::string_view bytes) const {
        return errorText(readCapped(folder_.write(name, bytes)));
    }

    static std::string repeated(std::string_view text, std::size_t count) {
        return QByteArray::fromStdString(std::string(text)).repeated(static_cast<qsizetype>(count)).toStdString();
    }

    static std::string collada(const std::string& body) { return "<COLLADA>" + body + "</COLLADA>"; }

    static std::string colladaSource(const char* user, const char* semantic, std::size_t count) {
        return collada(fmt::format("<source id='s'><technique_common><accessor count='{}'/></technique_common></source>"
                                   "<{}><input semantic='{}' source='#s'/></{}>",
                                   count, user, semantic, user));
    }

    static std::string word(std::size_t number) { return {reinterpret_cast<const char*>(&number), 4}; }

    static std::string pngHeader(const std::string& side) {
        return std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16) + side + side;
    }

    /// A binary file of one object, whose deflated list claims that many numbers.
    static std::string fbxClaiming(const std::string& kind, const std::string& list, std::uint32_t count) {
        const std::string deflated(count / 200, 'x');
        return fbxObject(kind, list, "f" + word(count) + word(1) + word(deflated.size()) + deflated);
    }

    static std::string fbxObject(const std::string& kind, const std::string& list, const std::string& speltValue) {
        const std::array<std::string, 3> spelt{"I" + word(7400), "L" + word(1) + word(0), speltValue};
        const auto record = [](std::string_view name, std::string_view value,
                               std::vector<io::fbx::Record> children = {}) {
            const bool hasBody = value.empty() || !children.empty();
            return io::fbx::Record{name, std::vector(value.empty() ? 0 : 1, io::fbx::Value{.spelt = value}),
                                   std::move(children), hasBody};
        };
        return io::fbx::spellBinary(record({}, {},
                                           {record("FBXHeaderExtension", {}, {record("FBXVersion", spelt[0])}),
                                            record("Objects", {}, {record(kind, spelt[1], {record(list, spelt[2])})}),
                                            record("Connections", {})}));
    }

private slots:
    void fileSize() {
        const std::filesystem::path file = folder_.write("huge.fbx", "x");
        std::filesystem::resize_file(file, (std::uintmax_t{2} << 30U) + 1);
        SINEW_VERIFY_HOLDS(errorText(readCapped(file)), "the limit is 2048 MiB");
    }

    void vertices() {
        const QString cause = "more than 10000000 vertices";
        GltfFile file;
        file.json["accessors"][0]["count"] = 10000001;
        SINEW_VERIFY_HOLDS(errorFor("a.glb", file.glb()), cause);
        SINEW_VERIFY_HOLDS(errorFor("a.dae", colladaSource("vertices", "POSITION", 10000001)), cause);
        SINEW_VERIFY_HOLDS(errorFor("a.fbx", fbxClaiming("Geometry", "Vertices", 30000003)), cause);
        SINEW_VERIFY_HOLDS(errorFor("a.obj", repeated("v 0\n", 5000001) + repeated("\tv 0\n", 5000000)), cause);
    }

    void dracoDataThatHoldsMoreThanItsAccessorsSay() {
        // Version 2.2 of a mesh in either encoding, with one face and 2^28 - 1 points.
        for (const std::string& data : {std::string("DRACO\2\2\1\0\0\0\1\xFF\xFF\xFF\x7F", 16),
                                        std::string("DRACO\2\2\1\1\0\0\0\xFF\xFF\xFF\x7F\1", 17)}) {
            GltfFile file;
            file.primitive()["extensions"]["KHR_draco_mesh_compression"]["bufferView"] = file.addView(data);
            SINEW_VERIFY_HOLDS(errorFor("a.glb", file.glb()), "more than 10000000 vertices");
        }
    }

    void aLargeFileIsRefusedWithoutBeingRead() {
        GltfFile gltf;
        gltf.json["asset"]["copyright"] = "\"]}\\";
        gltf.json["accessors"][0]["count"] = 10000001;
        FbxFile fbx;
        fbx.add("Geometry", "", "Mesh", 0, {}, "Vertices: *30000003 {\na: 0\n}\n");
        const std::string dae = colladaSource("vertices", "POSITION", 10000001);
        const std::string bvh =
            "HIERARCHY\nROOT a\n{\nOFFSET 0 0 0\nCHANNELS 1 Xrotation\n}\nMOTION\nFrames: 50000001\n";
        for (const auto& [name, start] :
             std::vector<std::pair<std::string, std::string>>{{"a.glb", gltf.glb()},
                                                              {"a.gltf", gltf.text()},
                                                              {"b.gltf", asUtf16(gltf.text())},
                                                              {"a.fbx", fbx.text()},
                                                              {"b.fbx", fbxClaiming("Geometry", "Vertices", 30000003)},
                                                              {"a.dae", dae},
                                                              {"a.bvh", bvh},
                                                              {"a.obj", repeated(" o a\r", 50001)}}) {
            const std::filesystem::path file = folder_.write(name, start);
            std::filesystem::resize_file(file, std::uintmax_t{1} << 30U);
            SINEW_VERIFY_HOLDS(errorText(readCapped(file)), "which is the limit");
        }
    }

    void depthLengthAndImagesAreRefusedWithoutTheFileBeingRead_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& start, const char* cause) {
            QTest::newRow(name) << name << QByteArray::fromStdString(start) << cause;
        };
        GltfFile chain;
        FbxFile fbxChain;
        for (int node = 1, parent = fbxChain.addNode("top"); node <= 1000; ++node) {
            chain.json["nodes"][node]["children"] = {node - 1};
            parent = fbxChain.addNode("link", parent);
        }
        row("deep.glb", chain.glb(), "1000 deep");
        row("deep.fbx", fbxChain.text(), "1000 deep");
        row("deep.bvh", "HIERARCHY\n" + repeated("JOINT a\n{\n", 1001), "1000 deep");

        const char* tooLong = "90000 seconds, and the limit is a day";
        GltfFile slow;
        slow.animate(0, 0, "scale", {0}, {1, 1, 1});
        slow.json["accessors"][1]["max"] = {9e4};
        row("long.gltf", slow.text(), tooLong);
        row("long.fbx", replaced(FbxFile().text(), "138558474000", "4156800406158000"), tooLong);
        row("long.bvh", "HIERARCHY\nROOT a\n{\nOFFSET 0 0 0\n}\nMOTION\nFrames: 10\nFrame Time: 10000\n", tooLong);
        row("long.dae",
            collada("<source id='s'><float_array>" + repeated("1 ", 50000) +
                    "90000\n</float_array></source><input semantic='INPUT' source='#s'/>"),
            tooLong);

        const char* tooWide = "is 65536x65536";
        const std::string image = pngHeader({0, 1, 0, 0});
        const std::string digits = QByteArray::fromStdString(image).toBase64().toStdString();
        folder_.write("wide one.png", image);
        folder_.write("wide.mtl", "newmtl a\nmap_Kd -s 2 2 wide one.png\n");
        GltfFile textured;
        textured.json["images"][0] = {{"bufferView", textured.addView(image)}};
        row("embedded.glb", textured.glb(), tooWide);
        textured.json["images"][0] = {{"uri", "data:image/png;base64," + digits}};
        row("embedded.gltf", textured.text(), tooWide);
        textured.json["images"][0] = {{"uri", "wide%20one.png"}};
        row("beside.gltf", textured.text(), tooWide);
        row("beside.obj", "mtllib wide.mtl\n", tooWide);
        row("beside.dae",
            collada("<library_images><image><init_from>wide%20one.png</init_from></image></library_images>"), tooWide);
        for (const auto& [name, body] :
             {std::pair<const char*, std::string>("beside.fbx", "RelativeFilename: \"wide one.png\"\n"),
              {"embedded.fbx", "Content: ,\n\"" + digits + "\"\n"}}) {
            FbxFile fbx;
            fbx.add("Video", "skin", "Clip", -1, {}, body);
            row(name, fbx.text(), tooWide);
        }
        row("binary.fbx", fbxObject("Video", "Content", "R" + word(image.size()) + image), tooWide);
    }

    void depthLengthAndImagesAreRefusedWithoutTheFileBeingRead() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, start);
        QFETCH(const QString, cause);
        const std::filesystem::path file = folder_.write(name.toStdString(), start.toStdString());
        std::filesystem::resize_file(file, std::uintmax_t{1} << 28U);
        SINEW_VERIFY_HOLDS(errorText(readCapped(file)), cause);
    }

    void whatOnlyLooksLikeAClaimIsNotCounted() {
        const std::string tags = repeated("<node>", 2000);
        const std::string scene = "<library_visual_scenes><visual_scene id='s'><!--" + tags + "-->" +
                                  repeated("<node name='a>b'/>", 1100) + "<extra><![CDATA[" + tags +
                                  "]]></extra></visual_scene></library_visual_scenes>"
                                  "<scene><instance_visual_scene url='#s'/></scene>";
        QCOMPARE(errorFor("a.dae", collada(scene)), "imported");
        FbxFile fbx;
        fbx.addNode(repeated("{", 300));
        QCOMPARE(errorFor("a.fbx", "; " + repeated("{", 300) + "\n" + fbx.text()), "imported");
        GltfFile gltf;
        gltf.json["asset"]["copyright"] = repeated("\"[", 900);
        QCOMPARE(errorFor("a.gltf", gltf.text()), "imported");
    }

    void dataThatIsUsedManyTimesOver() {
        GltfFile file;
        file.json["accessors"][0] = {{"type", "VEC3"}, {"componentType", 5126}, {"count", 1000000}};
        file.primitive()["targets"] = std::vector(200, file.primitive()["attributes"]);
        SINEW_VERIFY_HOLDS(errorFor("a.glb", file.glb()), "more than the limit of 2048 MiB");
    }

    void joints() {
        const QString cause = "more than 50000 joints";
        const auto gltfOf = [](std::size_t nodes) {
            return R"({"asset": {"version": "2.0"}, "nodes": [)" + repeated("{},", nodes - 1) + "{}]}";
        };
        SINEW_VERIFY_HOLDS(errorFor("a.gltf", gltfOf(3000000)), cause);
        SINEW_VERIFY_HOLDS(errorFor("a.gltf", gltfOf(50001)), cause);
        QCOMPARE(errorFor("a.gltf", gltfOf(50000)), "imported");
        SINEW_VERIFY_HOLDS(errorFor("a.bvh", "HIERARCHY\n" + repeated("ROOT a\n{\nOFFSET 0 0 0\n}\n", 50001)), cause);
        SINEW_VERIFY_HOLDS(errorFor("a.obj", repeated("o a\n", 50001)), cause);
        FbxFile fbx;
        for (int node = 0; node <= 50000; ++node) {
            fbx.addNode("a");
        }
        SINEW_VERIFY_HOLDS(errorFor("a.fbx", fbx.text()), cause);
        // Each node holds the next twice, so these few stand for a million million.
        std::string doubling;
        for (int node = 0; node < 40; ++node) {
            doubling += fmt::format("<node id='n{0}'><instance_node url='#n{1}'/><instance_node url='#n{1}'/></node>",
                                    node, node + 1);
        }
        SINEW_VERIFY_HOLDS(errorFor("a.dae", collada(doubling)), cause);
    }

    void keys() {
        const QString cause = "more than 50000000 keys";
        GltfFile file;
        file.animate(0, 0, "scale", {0}, {1, 1, 1});
        file.json["accessors"][1]["count"] = 50000001;
        SINEW_VERIFY_HOLDS(errorFor("a.glb", file.glb()), cause);
        SINEW_VERIFY_HOLDS(errorFor("a.dae", colladaSource("sampler", "INPUT", 50000001)), cause);
        SINEW_VERIFY_HOLDS(errorFor("a.fbx", fbxClaiming("AnimationCurve", "KeyTime", 50000001)), cause);
        const std::string joints =
            repeated("ROOT a\n{\nOFFSET 0 0 0\n}\n", 999) + "ROOT a\n{\nOFFSET 0 0 0\nCHANNELS 1 Xrotation\n}\n";
        SINEW_VERIFY_HOLDS(errorFor("a.bvh", "HIERARCHY\n" + joints + "MOTION\nFrames: 50001\nFrame Time: 0.1\n" +
                                                 repeated("10\n", 50001)),
                           cause);
        FbxFile daylong;
        for (int node = 0; node < 30; ++node) {
            daylong.animate(daylong.addNode("a"), "Lcl Rotation", "X", 0, 90);
        }
        SINEW_VERIFY_HOLDS(errorFor("a.fbx", replaced(daylong.text(), "\"\",138558474000", "\"\",3900000000000000")),
                           cause);
    }

    void nesting() {
        GltfFile chain;
        for (int node = 1; node <= 1000; ++node) {
            chain.json["nodes"][node - 1]["children"] = {node};
            chain.json["nodes"][node]["name"] = "link";
        }
        SINEW_VERIFY_HOLDS(errorFor("a.glb", chain.glb()), "more than 1000 deep");
        constexpr std::size_t deep = 40000;
        SINEW_VERIFY_HOLDS(errorFor("a.gltf", "{\"extras\":" + repeated("[", deep)), "more than 256 levels");
        SINEW_VERIFY_HOLDS(errorFor("a.fbx", FbxFile().text() + repeated("A: {\n", deep)), "more than 256 levels");
        SINEW_VERIFY_HOLDS(errorFor("a.bvh", "HIERARCHY\nROOT a\n" + repeated("{\nOFFSET 0 0 0\nJOINT a\n", deep)),
                           "more than 1000 deep");
        SINEW_VERIFY_HOLDS(errorFor("a.dae", collada(repeated("<node>", deep) + repeated("</node>", deep))),
                           "more than 1000 levels");
    }

    void imageSize() {
        const auto errorWith = [&](const std::string& header, int copies) {
            GltfFile file;
            for (int image = 0; image < copies; ++image) {
                file.json["images"][image]["uri"] = folder_.write(std::to_string(image) + ".img", header).filename();
                file.json["textures"][image]["source"] = image;
                file.json["materials"][image]["emissiveTexture"]["index"] = image;
            }
            return errorFor("a.glb", file.glb());
        };
        const std::string tga("\0\0\2\0\0\0\0\0\0\0\0\0\x20\x4E\x20\x4E\x18\0", 18);
        SINEW_VERIFY_HOLDS(errorWith(tga, 1), "error: the image \"0.img\" is 20000x20000, and the limit is 16384");
        SINEW_VERIFY_HOLDS(errorWith(pngHeader({0, 1, 0, 0}), 1), "is 65536x65536");
        SINEW_VERIFY_HOLDS(errorWith(pngHeader({0, 0, 0x40, 0}), 5), "images need more than the limit of 4096 MiB");
    }
};

SINEW_TEST(ImportLimitsTest)

} // namespace sinew::test

#include "import_limits_test.moc"
