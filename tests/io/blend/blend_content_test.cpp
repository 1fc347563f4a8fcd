#include <tests/io/blend/blend_fixture.h>

#include <sinew/io/files.h>

#include <tests/support/program.h>

namespace sinew::test {

class BlendContentTest : public QObject {
    Q_OBJECT

    BlendFolder folder_;
    io::blend::Baker baker_;

    io::ImportedModel shared(const std::string& scene) { return imported(baker_.read({sharedBlend(scene)})); }

    static QStringList controlsOf(const rig::Model& model) {
        QStringList names;
        for (const rig::Joint& joint : model.skeleton.joints) {
            names += joint.isControl ? QStringList(QString::fromStdString(joint.name)) : QStringList();
        }
        names.sort();
        return names;
    }

    static const rig::Material& materialOf(const rig::Model& model, std::string_view name) {
        return *std::ranges::find(model.materials, name, &rig::Material::name);
    }

    static std::vector<int> firstPixel(const rig::Model& model, const rig::Texture& texture) {
        const std::vector<std::uint8_t>& rgba = model.images.at(texture.image).rgba;
        return {rgba.begin(), rgba.begin() + 4};
    }

private slots:
    void everyActionIsAClipWithBlendersFrames() {
        const rig::Model model = shared("actions").model;
        QCOMPARE(model.clipNames(),
                 (std::vector<std::string>{"Cycle", "Early", "Late \"é\".001", "Pose", "Stepped", "Wave"}));
        const std::array<std::pair<int, int>, 6> ranges{{{0, 20}, {-10, 15}, {101, 19}, {3, 0}, {1, 9}, {1, 24}}};
        for (std::size_t index = 0; index < ranges.size(); ++index) {
            QCOMPARE(model.clips[index].firstFrame, ranges[index].first);
            SINEW_COMPARE_NEAR(model.clips[index].fps, 23.976, 1e-4);
            SINEW_COMPARE_NEAR(model.clips[index].duration * model.clips[index].fps, ranges[index].second, 1e-5);
        }
        const rig::Bookmark& contact = model.clips[2].marks.bookmarks.at(0);
        QCOMPARE(contact.name, "contact");
        SINEW_COMPARE_NEAR(contact.time, 4 / 23.976, 1e-5);
    }

    void theFactsHoldTheSceneAndTheOriginalKeys() {
        using io::blend::KeyType;
        const io::blend::SceneFacts facts = io::blend::parseSceneFacts(shared("actions").sceneFacts).value();
        QCOMPARE((std::array{facts.firstFrame, facts.lastFrame, facts.currentFrame}), (std::array{2, 40, 7}));
        QCOMPARE(facts.activeClip, "Wave");
        QVERIFY((facts.markers == std::vector<io::blend::Marker>{{"Hit", 12}}));
        QCOMPARE(facts.selectedObjects, std::vector<std::string>{"Rig"});
        const io::blend::OriginalChannel expected{
            "Rig",
            "upper",
            rig::Channel::Rotation,
            "rotation",
            {{1, KeyType::Keyframe, false}, {13, KeyType::Breakdown, false}, {25, KeyType::Keyframe, true}}};
        QVERIFY(facts.keys.at("Wave").at(0) == expected);
        QCOMPARE(facts.keys.at("Late \"é\".001").at(0).keys.at(1).frame, 110.5);

        const auto together = io::blend::parseSceneFacts(shared("shapes").sceneFacts).value().keys.at("Wave");
        QVERIFY(together.back().object == "Body" && together.back().channel == rig::Channel::MorphWeights);
    }

    void hiddenObjectsAndWidgetsAreNotDrawn() {
        QCOMPARE(drawnObjects(shared("constraints").model), (QStringList{"Body", "Follower"}));
        const rig::Model model = shared("scaled").model;
        QCOMPARE(drawnObjects(model), (QStringList{"Body", "Crate (object)", "Label", "Leaves", "Lid", "Sword"}));
        QVERIFY(model.skeleton.joints[model.skeleton.findAll("Crate").at(0)].isBone);
    }

    void facesOfMirroredObjectsStayOutward() {
        const rig::Model model = shared("scaled").model;
        for (const rig::Mesh& mesh : model.meshes) {
            const rig::Primitive& part = mesh.primitives.at(0);
            const auto corner = [&](int index) { return part.positions[part.indices[index]]; };
            const glm::vec3 facing = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
            QVERIFY2(glm::dot(facing, part.normals[part.indices[0]]) > 0.0F, mesh.name.c_str());
        }
    }

    void onlyHelpersOfAControlRigAreControls() {
        QCOMPARE(controlsOf(shared("plain").model), QStringList());
        QCOMPARE(controlsOf(shared("constraints").model), (QStringList{"pole", "target"}));
        const auto held = folder_.generate("constraints(); on_bone(box('Cup'), bpy.data.objects['Rig'], 'target')");
        QCOMPARE(controlsOf(imported(baker_.read({held})).model), QStringList{"pole"});
        const rig::Model rigify = shared("rigify").model;
        QVERIFY(rigify.skeleton.joints.size() > 200 && rigify.skeleton.findAll("metarig").empty());
        for (const rig::Joint& joint : rigify.skeleton.joints) {
            QCOMPARE(joint.label, joint.name);
            QCOMPARE(joint.isControl, joint.isBone && !joint.name.starts_with("DEF-"));
        }
    }

    void texturesComeFromWhereverBlenderKeepsThem() {
        const io::ImportedModel read = shared("textured");
        QCOMPARE(warningText(read), "");
        const std::vector blue{0, 0, 255, 255};
        QCOMPARE(firstPixel(read.model, materialOf(read.model, "packed").baseColorTexture), blue);
        QCOMPARE(firstPixel(read.model, materialOf(read.model, "checks").baseColorTexture), blue);
        QCOMPARE(firstPixel(read.model, materialOf(read.model, "generated").baseColorTexture),
                 (std::vector{0, 255, 0, 255}));
        QCOMPARE(read.files.back().filename(), "checks.png");
    }

    void aNodeTreeBecomesAMaterial() {
        const io::ImportedModel read = imported(baker_.read({folder_.generate("shaded()")}));
        QCOMPARE(warningText(read), "");
        const rig::Material& material = materialOf(read.model, "Shaded");
        QCOMPARE(material.baseColor, glm::vec4(0.5F, 0.25F, 1.0F, 0.5F));
        QCOMPARE(material.alphaMode, rig::AlphaMode::Blend);
        QCOMPARE(firstPixel(read.model, material.baseColorTexture), (std::vector{0, 0, 255, 255}));
        // Blender's (1, 0), scaled by (2, 3), turned a quarter and moved by (0.5, 0), is (0.5, 2).
        SINEW_VERIFY_AT(material.baseColorTexture.uvTransform * glm::vec3(1, 1, 1), 0.5F, -1.0F, 1.0F);
        QCOMPARE(material.baseColorTexture.uvSet, 1U);
        QCOMPARE(firstPixel(read.model, material.metallicRoughnessTexture), (std::vector{255, 0, 255, 255}));
        const rig::Primitive& part = read.model.meshes.at(0).primitives.at(1);
        QCOMPARE(part.indices.size(), 6U);
        QVERIFY(!part.secondUvs.empty() && part.colors.at(0) == glm::vec4(1, 0, 0, 1));
    }

    void commandsAndImportsTakeABlend() {
        const std::string file = sharedBlend("plain").string();
        const ProgramRun info = runSinew({"info", file});
        QVERIFY2(info.status == 0, info.err.c_str());
        SINEW_VERIFY_CONTAINS(info.out, "Wave");
        const io::Json project{
            {"sinew", 1}, {"model", file}, {"imports", {{{"file", sharedBlend("actions").string()}}}}};
        const ProgramRun both = runSinew({"info", folder_.write("both.sinew", project.dump()).string()});
        QVERIFY2(both.status == 0, both.err.c_str());
        SINEW_VERIFY_CONTAINS(both.out, "Stepped");
    }

    void theFilesScriptsNeverRunAndItIsNeverSaved() {
        const std::string touch = "open('" + folder_.path("ran").string() + "', 'w')";
        const std::filesystem::path file = folder_.generate(
            "rig = plain(); text = bpy.data.texts.new('a.py'); text.use_module = True; text.write(\"" + touch +
            "\"); drive(box('Lid'), 'location', \"" + touch + " and 1\", rig, 'hand', index=0)");
        std::filesystem::remove(folder_.path("ran"));
        const std::string before = io::readFile(file).value();
        const io::ImportedModel read = imported(io::importInChild(file));
        QVERIFY(!std::filesystem::exists(folder_.path("ran")) && io::readFile(file).value() == before);
        SINEW_VERIFY_HOLDS(warningText(read), "object \"Lid\": warning: the driver of \"location\" needs Python");
    }

    void anActionThatBlenderPlaysAtOtherFramesIsNamed() {
        const std::string start = "data = plain().animation_data; wave = data.action; ";
        const auto warningsOf = [&](const std::string& python) {
            return warningText(imported(baker_.read({folder_.generate(start + python)})));
        };
        const std::string cycle = "curves(wave)[0].modifiers.new('CYCLES'); bpy.context.scene.frame_end = 96; ";
        SINEW_VERIFY_HOLDS(warningsOf(cycle + "pass"), "\"Wave\" goes on beyond its keys");
        QCOMPARE(warningsOf(cycle + "wave.use_frame_range, wave.frame_start, wave.frame_end = True, 1, 96"), "");
        SINEW_VERIFY_HOLDS(warningsOf("data.action = None; track = data.nla_tracks.new(); "
                                      "track.strips.new('Wave', 41, wave).select = True; "
                                      "data.nla_tracks.active = track; data.use_tweak_mode = True"),
                           "\"Wave\" plays at its own frames here");
    }

    void anActionHasAPeriodIfAllItsCurvesRepeat() {
        const std::string start = "rig = plain(); wave = rig.animation_data.action; bpy.context.scene.frame_end = 96; "
                                  "cycles = [curve.modifiers.new('CYCLES') for curve in curves(wave)]; ";
        const auto periodsOf = [](const io::ImportedModel& read) {
            return io::blend::parseSceneFacts(read.sceneFacts).value_or(io::blend::SceneFacts()).periods;
        };
        const std::string camera =
            "eye = bpy.data.objects.new('Eye', None); bpy.context.scene.collection.objects.link(eye); "
            "eye.keyframe_insert('location', frame=1); eye.location.x = 5; "
            "eye.keyframe_insert('location', frame=90); ";
        const io::ImportedModel plain = imported(baker_.read({folder_.generate(start + camera + "pass")}));
        const rig::Clip& wave = plain.model.clips[plain.model.findClip("Wave").value_or(0)];
        QCOMPARE(warningText(plain), "");
        SINEW_COMPARE_NEAR(periodsOf(plain)["Wave"], wave.duration * wave.fps, 1e-3);
        for (const std::string& change : std::vector<std::string>{
                 "[setattr(each, 'mode_after', 'MIRROR') for each in cycles]",
                 "[setattr(each, 'cycles_after', 2) for each in cycles]",
                 "rig.driver_add('location', 0).driver.expression = 'frame / 24'", camera + "rig.parent = eye"}) {
            const io::ImportedModel read = imported(baker_.read({folder_.generate(start + change)}));
            QVERIFY2(periodsOf(read).empty() && warningText(read).contains("goes on beyond its keys"), change.c_str());
        }
    }

    void aDeletedObjectsActionDoesNotMoveTheCharacter() {
        const io::ImportedModel read = imported(baker_.read(
            {folder_.generate("plain(); eye = bpy.data.objects.new('Eye', None); eye.keyframe_insert('location'); "
                              "eye.animation_data.action.use_fake_user = True; bpy.data.objects.remove(eye)")}));
        QVERIFY(!read.model.findClip("EyeAction"));
        SINEW_VERIFY_HOLDS(warningText(read), "EyeAction");
    }

    void whatCannotBeShownIsNamed() {
        const io::ImportedModel read = imported(baker_.read({folder_.generate("unshowable()")}));
        const QString warnings = warningText(read);
        for (const auto& [object, cause] : std::initializer_list<std::pair<QString, QString>>{
                 {"Cape", "the modifier \"Cloth\" (cloth) depends on time"},
                 {"Sea", "the modifier \"Wave\" (wave) depends on time"},
                 {"Hooked", "the modifier \"Hook\" changes over time"},
                 {"Bendy", "the bendy bones \"hand\" stay straight"},
                 {"Stray", "no bone has the name of vertex group \"tail\""},
                 {"Stray", "48 of its vertices have no weight"},
                 {"Bare", "it is drawn still: no vertex group is named after a deform bone of \"Rig\""},
                 {"Orphan", "it is drawn still: its Armature modifier has no armature"},
                 {"Plump", "Preserve Volume is not played"},
                 {"Late", "the modifier \"Mirror\" comes after the Armature"},
                 {"Late", "the modifier \"Subdivision\" comes after the Armature"},
                 {"Hidden", "it is hidden"},
                 {"Drifter", "it moves apart from its armature"},
                 {"Drifter", "its visibility is animated"},
                 {"Crowd", "its instances are not drawn"},
                 {"Rig", "the action \"Wave\" has channels for the bone \"wing\", which it lacks"}}) {
            SINEW_VERIFY_HOLDS(warnings, "object \"" + object + "\": warning: " + cause);
        }
        SINEW_VERIFY_HOLDS(warnings, "material \"Marble\": warning: the node \"Noise Texture\" is not evaluated");
        SINEW_VERIFY_HOLDS(warnings, "clip \"Alien\": warning: nothing in the scene has its channels");
        QVERIFY2(!warnings.contains("\"Body\""), qPrintable(warnings));
        QVERIFY(drawnObjects(read.model).contains("Bare") && drawnObjects(read.model).contains("Cape"));
    }
};

SINEW_TEST(BlendContentTest)

} // namespace sinew::test

#include "blend_content_test.moc"
