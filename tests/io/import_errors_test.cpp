#include <tests/io/gltf_file.h>
#include <tests/support/registry.h>

namespace sinew::test {

class ImportErrorsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsNoModelIsNamedForWhatItIs() {
        const ScratchFolder folder;
        SINEW_VERIFY_HOLDS(errorText(io::importModel(folder.path("gone.glb"))),
                           "gone.glb: error: there is no such file");
        SINEW_VERIFY_HOLDS(errorText(io::importModel(folder.path())), "is a folder");
        SINEW_VERIFY_HOLDS(errorText(importBytes("a.max", "text")), ".max is not a model format. Sinew reads .glb");
        for (const std::string_view extension : io::modelExtensions()) {
            const auto errorFor = [&](std::string_view bytes) {
                return errorText(importBytes("a" + std::string(extension), bytes));
            };
            SINEW_VERIFY_HOLDS(errorFor(""), "is empty");
            SINEW_VERIFY_HOLDS(errorFor("\n<!DOCTYPE html>\n<html></html>"), "web page");
            SINEW_VERIFY_HOLDS(errorFor("version https://git-lfs.github.com/spec/v1\nsize 9\n"), "Git LFS pointer");
            SINEW_VERIFY_HOLDS(errorFor("PK\x03\x04"), "archive");
            SINEW_VERIFY_HOLDS(errorFor("Dear reader,\nthis is a letter.\n"), "error: this is not a");
        }
    }

    void namesAndMarksDoNotMatter() {
        const GltfFile file;
        QCOMPARE(errorText(importBytes("mein Modell ü/英雄.GLTF", "\xEF\xBB\xBF" + file.text())), "imported");
        QCOMPARE(errorText(importBytes("binary.gltf", file.glb())), "imported");
    }

    void aDataFileMustBeThereAndWhole() {
        const ScratchFolder folder;
        const GltfFile file;
        const auto errorFor = [&](const std::string& uri) {
            return errorText(io::importModel(folder.write("a.gltf", file.text(uri))));
        };
        SINEW_VERIFY_HOLDS(errorFor("my%20data.bin"), "\"my data.bin\" is missing");
        SINEW_VERIFY_HOLDS(errorFor("http://example.invalid/data.bin"), "network address");
        folder.write("my data.bin", file.buffer().substr(0, 20));
        SINEW_VERIFY_HOLDS(errorFor("my%20data.bin"), "has 20 of its 36 bytes");
        folder.write("my data.bin", "version https://git-lfs");
        SINEW_VERIFY_HOLDS(errorFor("my%20data.bin"), "\"my data.bin\" is a Git LFS pointer");
        folder.write("my data.bin", file.buffer());
        QCOMPARE(errorFor("my%20data.bin"), "imported");
    }

    void aGltfCutAnywhereIsCalledCutOff() {
        for (const std::string& whole : {GltfFile().glb(), GltfFile().text()}) {
            for (std::size_t size = 4; size < whole.size(); size += 7) {
                SINEW_VERIFY_HOLDS(errorText(importBytes("a.glb", whole.substr(0, size))), "cut off");
            }
        }
    }

    void aBvhCutInsideANumberIsCalledCutOff() {
        SINEW_VERIFY_HOLDS(errorText(importBytes("a.bvh", "HIERARCHY\nROOT a\n{\nOFFSET 1 -")), "cut off");
    }

    void aLyingGltfIsRefused_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* pointer, const QString& value, const char* cause) {
            QTest::newRow(cause) << pointer << value << cause;
        };
        row("/asset/version", "\"1.0\"", "glTF version \"1.0\"");
        row("/asset", "{}", "not glTF");
        row("/nodes", "[]", "no nodes");
        row("/nodes/0/children", "[0]", "cycle");
        row("/nodes/0/children", "[4]", "no such node");
        row("/nodes", "[{\"children\": [2]}, {\"children\": [2]}, {}]", "child of both");
        row("/nodes/0/mesh", "1", "no such mesh");
        row("/nodes/0/skin", "0", "no such skin");
        row("/nodes/0/scale", "[1, 1]", "has 2 numbers in place of 3");
        row("/nodes/0/scale", "[1, 1, 1e300]", "not finite");
        row("/meshes/0/primitives/0/material", "3", "no such material");
        row("/meshes/0/primitives/0/attributes/NORMAL", "9", "no such accessor");
        row("/meshes/0/primitives/0/attributes/TEXCOORD_0", "0", "where 2 are needed");
        row("/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression/bufferView", "\"0\"", "no such buffer view");
        row("/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression/bufferView", "0", "Draco data");
        row("/accessors/0/count", "4611686018427387904", "more than 10000000 vertices");
        row("/accessors/0/count", "4", "past the end of their buffer view");
        row("/accessors/0/byteOffset", "4", "3 elements of accessor 0");
        row("/accessors/0", "{\"type\": \"VEC3\", \"componentType\": 5126, \"count\": 9000000}", "no data for them");
        row("/accessors/0/type", "\"VEC9\"", "not valid");
        row("/bufferViews/0/byteLength", "4000000000", "past the end of its buffer");
        row("/buffers/0/byteLength", "4000000000", "cut off");
        row("/nodes/0/translation", "[null, 1, 0]", "the translation of node \"body\" holds something other");
        row("/images", "[7]", "wrong kind");
        row("/extras", QString(300, '[') + QString(300, ']'), "nested");
    }

    void aLyingGltfIsRefused() {
        QFETCH(QString, pointer);
        QFETCH(QString, value);
        QFETCH(QString, cause);
        GltfFile file;
        file.json[nlohmann::json::json_pointer(pointer.toStdString())] = nlohmann::json::parse(value.toStdString());
        SINEW_VERIFY_HOLDS(errorText(file.read()), cause);
    }

    void aTriangleBeyondTheVerticesIsRefused() {
        GltfFile file;
        file.primitive()["indices"] = file.add<std::uint32_t>("SCALAR", 5125, {0, 1, 3});
        SINEW_VERIFY_HOLDS(errorText(file.read()), "uses a vertex beyond the 3");
    }
};

SINEW_TEST(ImportErrorsTest)

} // namespace sinew::test

#include "import_errors_test.moc"
