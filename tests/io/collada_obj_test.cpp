#include <tests/io/import_checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class ColladaObjTest : public QObject {
    Q_OBJECT

    static std::string source(const std::string& id, const std::string& tag, const std::string& list) {
        return "<source id='" + id + "'><" + tag + " id='" + id + "-list' count='2'> " + list + " </" + tag +
               "><technique_common><accessor source='#" + id + "-list' count='2' stride='1'><param name='X' type='" +
               (tag == "Name_array" ? "name" : "float") + "'/></accessor></technique_common></source>";
    }

    static std::string animation(const std::string& id, const std::string& target, const std::string& times) {
        return "<animation id='" + id + "'>" + source(id + "t", "float_array", times) +
               source(id + "v", "float_array", "0 100") + source(id + "i", "Name_array", "LINEAR LINEAR") +
               "<sampler id='" + id + "s'><input semantic='INPUT' source='#" + id +
               "t'/><input semantic='OUTPUT' source='#" + id + "v'/><input semantic='INTERPOLATION' source='#" + id +
               "i'/></sampler><channel source='#" + id + "s' target='" + target + "'/></animation>";
    }

    /// In centimetres, Z up. Two joints share a name, and each has an animation of its own length.
    static std::string collada(const std::string& clips = {}) {
        return "<?xml version='1.0'?><COLLADA version='1.4.1'><asset><unit "
               "meter='0.01'/><up_axis>Z_UP</up_axis></asset>"
               "<library_animations>" +
               animation("a", "one/move.Z", "0 1") + animation("b", "two/move.X", "0 2") + "</library_animations>" +
               clips +
               "<library_visual_scenes><visual_scene id='scene'>"
               "<node id='id0' name='Rig root'><node id='one' name='bone' type='JOINT'>"
               "<translate sid='move'> 0 0 0 </translate><node id='two' name='bone' type='JOINT'>"
               "<translate sid='move'>0 300 0</translate></node></node></node></visual_scene></library_visual_scenes>"
               "<scene><instance_visual_scene url='#scene'/></scene></COLLADA>";
    }

private slots:
    void colladaPlaysItsAnimationsTogetherInMetres() {
        const io::ImportedModel result = imported(importBytes("rig.dae", collada()));
        QCOMPARE(warningText(result), "");
        QCOMPARE(result.model.skeleton.labels(), (std::vector<std::string>{"Rig root", "#1", "#2"}));
        QCOMPARE(result.model.clipNames(), std::vector<std::string>{"rig"});
        QVERIFY(result.model.skeleton.joints[1].isBone && result.model.meshes.empty());
        SINEW_VERIFY_AT(jointAt(result.model, "#2", 1.0).position(), 0.5, 1, -3);
    }

    void colladaClipsKeepTheirNames() {
        const io::ImportedModel result = imported(importBytes(
            "rig.dae", collada("<library_animation_clips><animation_clip name='rise' end='1'>"
                               "<instance_animation url='#a'/></animation_clip><animation_clip name='slide' end='1'>"
                               "<instance_animation url='#b'/></animation_clip></library_animation_clips>")));
        QCOMPARE(result.model.clipNames(), (std::vector<std::string>{"rise", "slide"}));
        QCOMPARE(result.warnings.size(), 1U);
        SINEW_VERIFY_HOLDS(warningText(result), "clip \"slide\": warning: its start and end are not applied");
    }

    void colladaStepsAndCurvesKeepTheirShape() {
        const rig::Model stepped = imported(importBytes("a.dae", replaced(collada(), "LINEAR", "STEP"))).model;
        SINEW_VERIFY_AT(jointAt(stepped, "#1", 0.999).position(), 0, 0, 0);
        SINEW_VERIFY_AT(jointAt(stepped, "#1", 1.0).position(), 0, 1, 0);

        const auto handles = [](const std::string& id, const std::string& list) {
            return replaced(source(id, "float_array", list), "count='2'>", "count='4'>");
        };
        const std::string text = replaced(
            replaced(collada(), "ai-list' count='2'> LINEAR", "ai-list' count='2'> BEZIER"), "<sampler id='as'>",
            handles("out", "0.25 0 2 100") + handles("in", "-1 0 0.25 100") +
                "<sampler id='as'><input semantic='OUT_TANGENT' source='#out'/><input "
                "semantic='IN_TANGENT' source='#in'/>");
        const io::ImportedModel curved = imported(importBytes("a.dae", text));
        QCOMPARE(warningText(curved), "");
        QCOMPARE(curved.model.clips.at(0).fps, 24.0);
        // Two thirds along the curve, its time is 1/18 + 1/9 + 8/27 and its value 20/27.
        QVERIFY(std::abs(jointAt(curved.model, "#1", 25.0 / 54).position().y - 20.0 / 27) < 2e-3);
    }

    void colladaFaultsAreNamed() {
        const auto changed = [](const char* from, const char* to) {
            return importBytes("a.dae", replaced(collada(), from, to));
        };
        SINEW_VERIFY_HOLDS(warningText(imported(changed("LINEAR", "BEZIER"))), "played as straight lines");
        SINEW_VERIFY_HOLDS(warningText(imported(changed("one/move.Z", "one-morph-weights(0)"))), "morph weights");
        SINEW_VERIFY_HOLDS(errorText(changed("</scene></COLLADA>", "")), "cut off");
        SINEW_VERIFY_HOLDS(errorText(changed("count='2'>", "count='2000000000'>")), "shorter than its count");
        SINEW_VERIFY_HOLDS(errorText(changed("300 0</translate>", "3 0</translate><instance_node url='#one'/>")),
                           "holds itself");
    }

    void colladaFacesAreCountedBeforeAssimpAssertsOnThem() {
        const auto withFaces = [](const std::string& tag, const std::string& lists) {
            const std::string geometry =
                "<library_geometries><geometry id='g'><mesh><source id='p'><float_array id='l' count='9'>"
                "0 0 0 100 0 0 0 0 100</float_array><technique_common><accessor source='#l' count='3' stride='3'>"
                "<param name='X' type='float'/><param name='Y' type='float'/><param name='Z' type='float'/></accessor>"
                "</technique_common></source><vertices id='v'><input semantic='POSITION' source='#p'/></vertices><" +
                tag + " count='2'><input semantic='VERTEX' source='#v' offset='0'/>" + lists + "</" + tag +
                "></mesh></geometry></library_geometries>";
            return replaced(collada(geometry), "name='Rig root'>", "name='Rig root'><instance_geometry url='#g'/>");
        };
        const std::string holed = withFaces("polygons", "<p> 0 1 2 </p><p>0 1 2</p><ph><p>0 1 2</p><h>2 1 0</h></ph>");
        const io::ImportedModel result = imported(importBytes("a.dae", holed));
        SINEW_VERIFY_AT(boundsAt(result.model).max, 1, 1, 0);
        SINEW_VERIFY_HOLDS(warningText(result), "holes in its polygons");
        SINEW_VERIFY_HOLDS(errorText(importBytes("a.dae", withFaces("triangles", ""))), "<triangles> is shorter");
        SINEW_VERIFY_HOLDS(errorText(importBytes("a.dae", replaced(holed, "count='3'", "count='4'"))), "past the end");
        SINEW_VERIFY_HOLDS(errorText(importBytes("a.dae", replaced(holed, "0 1 2", "0 x 2"))), "other than indices");
    }

    void objIsWeldedAndFindsItsMaterials() {
        const ScratchFolder folder;
        const std::filesystem::path file =
            folder.write("prop.OBJ", "mtllib Prop.mtl\r\no crate\r\nv 0 0 0\r\nv 2 0 0\r\n  v 2 1 0\r\nv 0 1 0\r\n"
                                     "vt 0 0.25\r\nusemtl red\r\nf 1/1 2/1 3/1\r\nf 1/1 3/1 4/1");
        SINEW_VERIFY_HOLDS(warningText(imported(io::importModel(file))), "\"Prop.mtl\": warning: the file is missing");
        folder.write("prop.mtl", "newmtl red\nKd 1 0 0\nd 0.5");
        const rig::Model model = imported(io::importModel(file)).model;
        const rig::Primitive& surface = model.meshes.at(0).primitives.at(0);
        QCOMPARE(model.skeleton.labels(), std::vector<std::string>{"crate"});
        QCOMPARE(surface.positions.size(), 4U);
        QVERIFY(surface.uvs[0] == glm::vec2(0, 0.75));
        QVERIFY(model.materials.at(surface.material).baseColor == glm::vec4(1, 0, 0, 0.5));
        SINEW_VERIFY_AT(boundsAt(model).max, 2, 1, 0);
        SINEW_VERIFY_HOLDS(errorText(importBytes("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n")), "a.obj: error");
    }

    void materialLibrariesReadAsTheCleanOneDoes() {
        const ScratchFolder folder;
        const std::filesystem::path file = folder.write(
            "quad.obj",
            "mtllib empty.mtl my colours.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1\n");
        folder.write("empty.mtl", "");
        folder.write("a b.png", std::string("P6 1 1 255 ") + "abc");
        for (const std::string name : {"a b.png", "a b.png\t", "a b.png  \r", "\"a b.png\""}) {
            folder.write("my colours.mtl", "\tnewmtl m\n\tKd 1 1 1\n\tmap_Kd -s 4 2 -clamp on " + name + "\n");
            const io::ImportedModel read = imported(io::importModel(file));
            QVERIFY(read.warnings.empty() && read.model.images.size() == 1);
            QVERIFY(read.model.materials.at(0).baseColorTexture.uvTransform * glm::vec3(1, 0, 1) ==
                    glm::vec3(4, -1, 1));
        }
        folder.write("my colours.mtl", "");
        SINEW_VERIFY_HOLDS(warningText(imported(io::importModel(file))), "is empty or does not have it");
    }

    void aCutOffObjIsNamed() {
        const std::string vertices = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
        for (const char* ending : {"", "v 1", "f 1 2 3\nf ", "f 1 2 3\nf 1/1 2/2 3/"}) {
            SINEW_VERIFY_HOLDS(errorText(importBytes("a.obj", vertices + ending)), "cut off");
        }
        QVERIFY(importBytes("a.obj", vertices + "f 1 2 3").has_value());
    }
};

SINEW_TEST(ColladaObjTest)

} // namespace sinew::test

#include "collada_obj_test.moc"
