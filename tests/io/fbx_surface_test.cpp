#include <sinew/io/fbx/record.h>

#include <tests/io/fbx_file.h>
#include <tests/support/registry.h>

namespace sinew::test {

class FbxSurfaceTest : public QObject {
    Q_OBJECT

    static void addCluster(FbxFile& file, int skin, int bone, const std::vector<double>& points) {
        const std::string body = FbxFile::array("Indexes", points) +
                                 FbxFile::array("Weights", std::vector<double>(points.size(), 0.5)) +
                                 FbxFile::array("Transform", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
        file.connect(bone, file.add("Deformer", "", "Cluster", skin, {}, body));
    }

    static void addShape(FbxFile& file, int channel) {
        file.add("Geometry", "smile", "Shape", channel, {},
                 FbxFile::array("Indexes", {2}) + FbxFile::array("Vertices", {0, 0, 4}));
    }

    static std::string oneMaterial() {
        return "LayerElementMaterial: 0 {\nMappingInformationType: \"AllSame\"\n"
               "ReferenceInformationType: \"IndexToDirect\"\n" +
               FbxFile::array("Materials", {0}) +
               "}\nLayer: 0 {\nLayerElement:  {\nType: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n";
    }

private slots:
    void instancesOfOneMeshKeepTheirOwnMaterials() {
        FbxFile file;
        const int first = file.addNode("first");
        const int second = file.addNode("second");
        const int mesh = file.addSquare(first, oneMaterial());
        file.connect(mesh, second);
        addShape(file,
                 file.add("Deformer", "Smile", "BlendShapeChannel", file.add("Deformer", "", "BlendShape", mesh)));
        file.add("Material", "red", "", first);
        file.add("Material", "blue", "", second);
        const rig::Model model = imported(file.read()).model;
        for (const auto& [joint, material] : {std::pair(0, "red"), std::pair(1, "blue")}) {
            const rig::Mesh& own = model.meshes.at(model.instanceOn(joint)->mesh);
            QCOMPARE(model.materials.at(own.primitives.at(0).material).name, material);
            QCOMPARE(own.targetNames.size(), 1U);
        }
    }

    void aListCanHoldCommentsButNoPositionThatIsNotFinite() {
        FbxFile file;
        file.addSquare(file.addNode("body"));
        const auto with = [&](const char* start) {
            return importBytes("a.fbx", replaced(file.text(), "a: 0,0,0,1", start));
        };
        SINEW_VERIFY_AT(boundsAt(imported(with("a: 0,0,0, ; one, two\n7")).model).max, 7, 1, 0);
        SINEW_VERIFY_HOLDS(errorText(with("a: -1.#NAN,0,0,1")), "a position that is not finite");
    }

    void bonesOfOneNameStayApartAndUnweightedPointsStayWithTheMesh() {
        FbxFile file;
        const int mesh = file.addSquare(file.addNode("body", 0,
                                                     FbxFile::vector("Lcl Translation", 0, 0, -7) +
                                                         FbxFile::vector("GeometricTranslation", 10, 0, 0)));
        const int skin = file.add("Deformer", "", "Skin", mesh);
        addCluster(file, skin, file.addNode("bone", 0, FbxFile::vector("Lcl Translation", 0, 0, 2)), {0, 1});
        addCluster(file, skin, file.addNode("bone", 0, FbxFile::vector("Lcl Translation", 0, 8, 0)), {1, 2});
        const io::ImportedModel result = imported(file.read());
        QCOMPARE(warningText(result), "");
        QCOMPARE(result.model.skeleton.labels(), (std::vector<std::string>{"body", "#1", "#2"}));
        SINEW_VERIFY_AT(boundsAt(result.model).min, 10, 0, -7);
        SINEW_VERIFY_AT(boundsAt(result.model).max, 11, 9, 2);
    }

    void aBlendShapeWithoutNormalsPlays() {
        FbxFile file;
        const int deformer = file.add("Deformer", "", "BlendShape", file.addSquare(file.addNode("face")));
        const int channel = file.add("Deformer", "Smile", "BlendShapeChannel", deformer, {}, "DeformPercent: 25\n");
        addShape(file, channel);
        file.animate(channel, "DeformPercent", "DeformPercent", 0, 100);
        const rig::Model model = imported(file.read()).model;
        QCOMPARE(model.meshes.at(0).targetNames, std::vector<std::string>{"Smile"});
        SINEW_VERIFY_AT(boundsAt(model).max, 1, 1, 1);
        SINEW_VERIFY_AT(boundsAt(model, 1.0).max, 1, 1, 2);
        addShape(file, channel);
        SINEW_VERIFY_HOLDS(warningText(imported(file.read())), "in-between shapes of \"Smile\"");
    }

    void texturesAreEmbeddedOrFoundBesideTheFile() {
        FbxFile file;
        const int node = file.addNode("body");
        file.addSquare(node, oneMaterial());
        const std::string name = "RelativeFilename: \"D:\\art\\Skin.png\"\n";
        const int texture = file.add("Texture", "skin", "", -1, {}, name);
        file.connect(texture, file.add("Material", "skin", "", node), "DiffuseColor");
        SINEW_VERIFY_HOLDS(warningText(imported(file.read())), "Skin.png\": warning: the image file is missing");

        const ScratchFolder folder;
        folder.write("a.fbm/skin.png", redBlueImage());
        QCOMPARE(imported(io::importModel(folder.write("a.fbx", file.text()))).model.images.size(), 1U);

        const std::string base64 = QByteArray::fromStdString(redBlueImage()).toBase64().toStdString();
        file.add("Video", "skin", "Clip", texture, {}, name + "Content: ,\n \"" + base64 + "\"\n");
        const rig::Model model = imported(file.read()).model;
        QCOMPARE(model.images.at(model.materials.at(0).baseColorTexture.image).width, 2U);
    }

    void whatWouldAbortAssimpIsAnErrorOrAWarning() {
        FbxFile file;
        const int node = file.addNode("body");
        const int skin = file.add("Deformer", "", "Skin", file.addSquare(node));
        addCluster(file, skin, node, {0});
        addCluster(file, skin, node, {1});
        SINEW_VERIFY_HOLDS(warningText(imported(file.read())), "no bone or bind pose of their own");
        SINEW_VERIFY_HOLDS(errorText(importBytes("a.fbx", replaced(file.text(), "2,-4", "9,-4"))),
                           "a point beyond the 4");
        addCluster(file, skin, node, {4});
        SINEW_VERIFY_HOLDS(errorText(file.read()), "weights of mesh \"body\" do not fit its 4 points");
    }

    void oldCyclicAndCutOffFilesAreNamed() {
        FbxFile file;
        file.addSquare(file.addNode("body"));
        const std::string text = file.text();
        SINEW_VERIFY_HOLDS(errorText(importBytes("a.fbx", replaced(text, "7500", "6100"))),
                           "FBX 6.1, which is too old");
        for (std::size_t size = text.find("Objects"); size + 2 < text.size(); size += 11) {
            SINEW_VERIFY_HOLDS(errorText(importBytes("a.fbx", text.substr(0, size))), "cut off");
        }
        const int loop = file.addNode("loop");
        file.connect(loop, file.addNode("inner", loop));
        SINEW_VERIFY_HOLDS(errorText(file.read()), "is in a cycle");
    }

    void theBinarySpellingIsReadAndChecked() {
        using namespace std::string_view_literals;
        const auto record = [](std::string_view name, std::vector<io::fbx::Record> children) {
            return io::fbx::Record{name, {}, std::move(children), true};
        };
        const io::fbx::Record version{"FBXVersion", {{.spelt = "I\x4C\x1D\0\0"sv}}};
        const io::fbx::Record model{"Model",
                                    {{.spelt = "L\7\0\0\0\0\0\0\0"sv}, {.spelt = "S\x0B\0\0\0hips\0\1Model"sv}}};
        const std::string bytes = io::fbx::spellBinary(record(
            "", {record("FBXHeaderExtension", {version}), record("Objects", {model}), record("Connections", {})}));
        QCOMPARE(imported(importBytes("a.fbx", bytes)).model.skeleton.labels(), std::vector<std::string>{"hips"});
        for (std::size_t size = 20; size < bytes.size(); size += 3) {
            SINEW_VERIFY_HOLDS(errorText(importBytes("a.fbx", bytes.substr(0, size))), "cut off");
        }
    }
};

SINEW_TEST(FbxSurfaceTest)

} // namespace sinew::test

#include "fbx_surface_test.moc"
