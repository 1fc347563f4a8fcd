#include <tests/io/fbx_file.h>
#include <tests/io/gltf_file.h>
#include <tests/support/registry.h>

#include <QScopeGuard>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace sinew::test {

class ImportOptionsTest : public QObject {
    Q_OBJECT

    static GltfFile withTexture(const std::string& uri) {
        GltfFile file;
        file.patch(R"({"textures": [{"source": 0}], "materials": [{"emissiveTexture": {"index": 0}}]})");
        file.json["images"][0]["uri"] = uri;
        return file;
    }

    static bool lists(const io::ImportedModel& model, const std::filesystem::path& file) {
        return std::ranges::count(model.files, file) == 1;
    }

    static std::string objUsing(const std::string& library) {
        return "mtllib " + library + "\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    }

    static std::string fbxUsing(const std::string& image) {
        FbxFile file;
        const int node = file.addNode("body");
        file.addSquare(node,
                       "LayerElementMaterial: 0 {\nMappingInformationType: \"AllSame\"\nMaterials: *1 {\na: 0\n}\n"
                       "ReferenceInformationType: \"IndexToDirect\"\n}\n"
                       "Layer: 0 {\nLayerElement:  {\nType: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n");
        const int material = file.add("Material", "skin", "", node);
        file.connect(file.add("Texture", "map", "", -1, {}, "RelativeFilename: \"" + image + "\"\n"), material,
                     "DiffuseColor");
        return file.text();
    }

private slots:
    void aMissingTextureIsListedAndCanBeLocated() {
        const ScratchFolder folder;
        const GltfFile file = withTexture("C:\\Art\\Hero\\Skin%20A.png");
        const std::filesystem::path data = folder.write("model/data.bin", file.buffer());
        const std::filesystem::path model = folder.write("model/a.gltf", file.text("data.bin"));
        folder.write("art/enemy/skin a.png", "not this one");
        const std::filesystem::path image = folder.write("art/more/hero/SKIN A.PNG", redBlueImage());
        std::filesystem::create_directory_symlink(folder.path("art"), folder.path("art/circle"));

        const io::ImportedModel without = imported(io::importInChild(model));
        QCOMPARE(without.missingTextures, std::vector<std::string>{"C:\\Art\\Hero\\Skin A.png"});
        SINEW_VERIFY_HOLDS(warningText(without), "File > Locate Textures (\"textureFolders\"");
        QVERIFY(lists(without, model) && lists(without, data) && lists(without, folder.path("model/Skin A.png")));

        const io::ImportedModel with = imported(io::importInChild(model, {{folder.path("gone"), folder.path("art")}}));
        QCOMPARE(warningText(with), "");
        QVERIFY(with.missingTextures.empty() && lists(with, image));
        QCOMPARE(with.model.images.at(0).width, 2U);
    }

    void otherFormatsUseTheTextureFoldersToo() {
        const ScratchFolder folder;
        const std::filesystem::path image = folder.write("art/skin.png", redBlueImage());
        const std::filesystem::path library = folder.write("model/a.mtl", "newmtl a\nmap_Kd skin.png\n");
        const io::ImportOptions options{{folder.path("art")}};
        const io::ImportedModel obj =
            imported(io::importModel(folder.write("model/a.obj", objUsing("a.mtl")), options));
        QVERIFY(lists(obj, library) && lists(obj, image) && obj.model.images.size() == 1);
        QVERIFY(
            lists(imported(io::importModel(folder.write("model/a.fbx", fbxUsing("D:\\skin.png")), options)), image));
    }

    void namesMatchWhateverTheirCaseAndAccents() {
        const ScratchFolder folder;
        // macOS stores an accent apart from its letter.
        folder.write("near/Кожа e\u0301.png", redBlueImage());
        const std::string text = withTexture("КОЖА \u00C9.png").text();
        QCOMPARE(imported(io::importModel(folder.write("near/a.gltf", text))).model.images.size(), 1U);
        const std::filesystem::path apart = folder.write("far/a.gltf", text);
        QCOMPARE(imported(io::importModel(apart, {{folder.path("near")}})).model.images.size(), 1U);
    }

    void utf16ReadsAsTheCleanFile() {
        FbxFile fbx;
        fbx.addNode("Bé骨");
        const std::vector<std::pair<std::string, std::string>> files{
            {"a.fbx", fbx.text()},
            {"a.gltf", replaced(GltfFile().text(), "body", "Bé骨")},
            {"a.bvh", "HIERARCHY\nROOT Bé骨\n{\nOFFSET 0 0 0\n}\nMOTION\nFrames: 0\nFrame Time: 1\n"},
            {"a.obj", "o Bé骨\n" + objUsing("a.mtl")},
            {"a.dae", "<?xml version='1.0' encoding='UTF-16'?><COLLADA><library_visual_scenes><visual_scene id='s'>"
                      "<node name='Bé骨'/></visual_scene></library_visual_scenes>"
                      "<scene><instance_visual_scene url='#s'/></scene></COLLADA>"}};
        for (const bool isBigEndian : {false, true}) {
            const ScratchFolder folder;
            folder.write("skin.png", redBlueImage());
            folder.write("a.mtl", asUtf16("newmtl a\nmap_Kd skin.png\n", isBigEndian));
            for (const auto& [name, text] : files) {
                const io::ImportedModel result =
                    imported(io::importModel(folder.write(name, asUtf16(text, isBigEndian))));
                QCOMPARE(warningText(result), "");
                QCOMPARE(result.model.skeleton.labels(), std::vector<std::string>{"Bé骨"});
                QCOMPARE(result.model.images.size(), name == "a.obj" ? 1U : 0U);
            }
        }
    }

    void aMaterialLibraryThatIsSomethingElseIsNamed() {
        const ScratchFolder folder;
        folder.write("a.mtl", "version https://git-lfs.github.com/spec/v1");
        SINEW_VERIFY_HOLDS(warningText(imported(io::importModel(folder.write("a.obj", objUsing("a.mtl"))))),
                           "Git LFS pointer");
    }

    void progressRisesToOneAndCanCancel() {
        std::vector<double> fractions;
        io::ImportOptions options{
            .progress = [&](double fraction, const std::string&) { fractions.push_back(fraction); }};
        QVERIFY(io::importInChild(sampleFile("mannequin.glb"), options));
        QVERIFY(fractions.size() > 3 && std::ranges::is_sorted(fractions) && fractions.back() == 1.0);

        for (const bool inChild : {false, true}) {
            std::stop_source source;
            options = {.progress = [&](double, const std::string&) { source.request_stop(); },
                       .stop = source.get_token()};
            const std::filesystem::path file = sampleFile("mannequin.glb");
            SINEW_VERIFY_HOLDS(errorText(inChild ? io::importInChild(file, options) : io::importModel(file, options)),
                               "cancelled");
        }
    }

    void extrasAreKept() {
        GltfFile file;
        file.animate(0, 0, "scale", {0}, {1, 1, 1});
        file.patch(R"({"materials": [{"extras": [1, true]}], "scenes": [{"nodes": [0], "extras": "stage"}]})");
        file.json["nodes"][0]["extras"] = {{"socket", "hand"}};
        file.json["meshes"][0]["extras"] = {{"lod", 2}};
        file.json["animations"][0]["extras"] = {{"loop", true}};
        const rig::Model model = imported(file.read()).model;
        QCOMPARE(model.skeleton.joints[0].extras, "{\"socket\":\"hand\"}");
        QCOMPARE(model.meshes[0].extras, "{\"lod\":2}");
        QCOMPARE(model.materials[0].extras, "[1,true]");
        QCOMPARE(model.clips[0].extras, "{\"loop\":true}");
        QCOMPARE(model.extras, "\"stage\"");
        QCOMPARE(imported(file.patch(R"({"extras": 5})").read()).model.extras, "5");
        QCOMPARE(imported(GltfFile().read()).model.extras, "");
    }

    void noAddressIsOpened() {
        const int server = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
        const auto closer = qScopeGuard([&] { close(server); });
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof(address);
        auto* name = reinterpret_cast<sockaddr*>(&address);
        QVERIFY(bind(server, name, size) == 0 && listen(server, 16) == 0 && getsockname(server, name, &size) == 0);
        const std::string url = "http://127.0.0.1:" + std::to_string(ntohs(address.sin_port)) + "/a.png";

        const ScratchFolder folder;
        folder.write("a.mtl", "newmtl a\nmap_Kd " + url + "\n");
        const auto outcomeOf = [&](std::string_view file, const std::string& bytes) {
            const Result<io::ImportedModel> result = io::importInChild(folder.write(file, bytes));
            return result ? warningText(*result) : errorText(result);
        };
        const std::string dae =
            "<COLLADA><library_visual_scenes><visual_scene id='s'><node id='a'><instance_node url='" + url +
            "#b'/></node></visual_scene></library_visual_scenes><scene><instance_visual_scene "
            "url='#s'/></scene></COLLADA>";
        for (const QString& outcome :
             {outcomeOf("a.gltf", GltfFile().text(url)), outcomeOf("a.gltf", withTexture(url).text()),
              outcomeOf("a.obj", objUsing(url)), outcomeOf("a.obj", objUsing("a.mtl")),
              outcomeOf("a.fbx", fbxUsing(url)), outcomeOf("a.dae", dae)}) {
            SINEW_VERIFY_HOLDS(outcome, "network address");
        }
        QCOMPARE(accept(server, nullptr, nullptr), -1);
    }
};

SINEW_TEST(ImportOptionsTest)

} // namespace sinew::test

#include "import_options_test.moc"
