#include <tests/io/blend/blend_fixture.h>

#include <sinew/io/blend/bake_cache.h>
#include <sinew/io/blend/installation.h>
#include <sinew/io/files.h>
#include <sinew/trace/pack/pack_content.h>

#include <future>

namespace sinew::test {

/// Reading only what changed, and the cache on disk.
class BlendChangesTest : public QObject {
    Q_OBJECT

    BlendFolder folder_;
    io::blend::Baker baker_;

    static trace::Bytes bytesOf(const io::ImportedModel& read) { return trace::encodePack(read.model, {}, {}).value(); }

    static Result<io::ImportedModel> fromCache(const std::filesystem::path& file) {
        const Variable none("SINEW_BLENDER", "/nowhere/blender");
        return io::importModel(file);
    }

    static std::vector<std::filesystem::path> entries() {
        return {std::filesystem::directory_iterator(io::blend::cacheFolder()), {}};
    }

    QStringList partsLastRead() const {
        QStringList read;
        std::ranges::transform(baker_.partsLastRead(), std::back_inserter(read), QString::fromStdString);
        return read;
    }

private slots:
    void init() { std::filesystem::remove_all(io::blend::cacheFolder()); }

    void onlyWhatChangedIsRead_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QStringList>("parts");
        QTest::newRow("frame, selection, pose and action")
            << "bpy.context.scene.frame_set(11); activate(body); rig.pose.bones['upper'].rotation_quaternion.x = 1; "
               "rig.animation_data.action = early"
            << QStringList();
        QTest::newRow("key") << "curves(early)[1].keyframe_points[1].co.y = 0.1"
                             << QStringList{"clip Early", "keys Early"};
        QTest::newRow("selected key") << "curves(early)[1].keyframe_points[1].select_control_point ^= True"
                                      << QStringList{"keys Early"};
        QTest::newRow("weight") << "body.vertex_groups['hand'].add([0], 0.5, 'REPLACE')" << QStringList{"mesh Body"};
        QTest::newRow("object added") << "box('Added')" << QStringList{"mesh Added"};
        QTest::newRow("object moved") << "bpy.data.objects['Sword'].location.x = 1" << QStringList();
        QTest::newRow("object deleted") << "bpy.data.objects.remove(body)" << QStringList();
        QTest::newRow("colour") << "body.data.materials[0] = material('Blue', (0, 0, 1, 1))" << QStringList();
        QTest::newRow("constraint") << "constrain(rig.pose.bones['hand'], 'DAMPED_TRACK', rig, 'root')"
                                    << QStringList{"clip Cycle", "clip Early",   "clip Late \"é\".001",
                                                   "clip Pose",  "clip Stepped", "clip Wave"};
    }

    void onlyWhatChangedIsRead() {
        QFETCH(const QString, change);
        QFETCH(const QStringList, parts);
        imported(baker_.read({sharedBlend("actions")}));
        const std::filesystem::path file =
            folder_.generate("actions(); rig, body = bpy.data.objects['Rig'], bpy.data.objects['Body']; "
                             "early = bpy.data.actions['Early']; " +
                             change.toStdString());
        const io::ImportedModel again = imported(baker_.read({file}));
        QCOMPARE(partsLastRead(), parts);
        const io::ImportedModel fresh = imported(io::importModel(file));
        QVERIFY(bytesOf(again) == bytesOf(fresh) && again.sceneFacts == fresh.sceneFacts);
    }

    void aChangeToGeometryNodesIsRead_data() {
        QTest::addColumn<QString>("after");
        QTest::addColumn<QStringList>("parts");
        QTest::newRow("input") << "shifting_nodes(box('Box'), 2.0)" << QStringList{"mesh Box"};
        QTest::newRow("setting") << "shifting_nodes(box('Box'), 1.0).vector[0] = 1" << QStringList{"mesh Box"};
        QTest::newRow("layout") << "shifting_nodes(box('Box'), 1.0).location.x = 90" << QStringList();
    }

    void aChangeToGeometryNodesIsRead() {
        QFETCH(const QString, after);
        QFETCH(const QStringList, parts);
        imported(baker_.read({folder_.generate("shifting_nodes(box('Box'), 1.0)")}));
        imported(baker_.read({folder_.generate(after.toStdString())}));
        QCOMPARE(partsLastRead(), parts);
    }

    void aCopyOfOneSceneIsRead() {
        const std::filesystem::path original =
            folder_.generate("textured(); plain(); bpy.context.scene.name = 'Two'; bpy.data.scenes.new('One'); "
                             "[scene.view_layers[0].update() for scene in bpy.data.scenes]; "
                             "bpy.data.libraries.write(bpy.path.abspath('//part.blend'), {*bpy.data.scenes})");
        const ScratchFolder elsewhere;
        std::filesystem::copy_file(folder_.path("part.blend"), elsewhere.path("copy.blend"));
        const io::ImportedModel read = imported(baker_.read({elsewhere.path("copy.blend"), "Two", original}));
        QCOMPARE(warningText(read), "");
        QCOMPARE(read.model.images.size(), 3U);
        QVERIFY(errorsFromBlender(read.model, sharedBlend("plain")).joints < 0.001);
        SINEW_VERIFY_HOLDS(errorText(baker_.read({original, "Three"})), "it has no scene \"Three\"");
    }

    void theSecondOpeningNeedsNoBlender() {
        const std::filesystem::path file = sharedBlend("actions");
        SINEW_VERIFY_HOLDS(errorText(fromCache(file)), "cannot be started");
        const io::ImportedModel first = imported(io::importModel(file));
        const io::ImportedModel second =
            imported(fromCache(folder_.write("renamed.blend", io::readFile(file).value())));
        QVERIFY(bytesOf(first) == bytesOf(second) && first.sceneFacts == second.sceneFacts);
        QVERIFY(!fromCache(folder_.write("renamed.blend", replaced(io::readFile(file).value(), "Early", "Eerie"))));
    }

    void aTextureIsAlwaysTodays() {
        const std::filesystem::path file = folder_.generate("textured()");
        imported(io::importModel(file));
        imported(baker_.read({file}));
        folder_.write("checks.png", redBlueImage());
        QCOMPARE(imported(fromCache(file)).model.images.at(0).height, 1U);
        QCOMPARE(imported(baker_.read({file})).model.images.at(0).height, 1U);
        std::filesystem::remove(folder_.path("checks.png"));
        QCOMPARE(imported(fromCache(file)).missingTextures, std::vector<std::string>{"checks.png"});
    }

    void aLinkedLibraryIsPartOfTheContent() {
        const std::filesystem::path library = folder_.generate("plain()", "library.blend");
        const std::filesystem::path file = folder_.generate("linked('//library.blend')");
        const io::ImportedModel first = imported(io::importModel(file));
        QVERIFY(errorsFromBlender(first.model, sharedBlend("plain")).meshes < 0.001);
        QVERIFY(std::ranges::count(first.files, library) == 1 && fromCache(file));

        const ScratchFolder elsewhere;
        const std::filesystem::path copy = elsewhere.write("copy.blend", io::readFile(file).value());
        QVERIFY(!fromCache(copy));
        QCOMPARE(drawnObjects(imported(baker_.read({copy, "", file})).model), drawnObjects(first.model));

        folder_.generate("plain(); bpy.data.objects['Sword'].location.x = 1", "library.blend");
        QVERIFY(bytesOf(imported(io::importModel(file))) != bytesOf(first));
        std::filesystem::remove(library);
        SINEW_VERIFY_HOLDS(warningText(imported(io::importModel(file))), "library.blend is missing");
    }

    void aDamagedEntryIsOnlyAMiss() {
        const std::filesystem::path file = sharedBlend("plain");
        const trace::Bytes right = bytesOf(imported(io::importModel(file)));
        const std::filesystem::path entry = entries().at(0);
        const std::string whole = io::readFile(entry).value();
        std::string flipped = whole;
        flipped[whole.size() - 100] ^= 1;
        for (const std::string& damaged : {std::string(), whole.substr(0, whole.size() / 2), flipped}) {
            QVERIFY(io::writeFileAtomically(entry, damaged));
            SINEW_VERIFY_HOLDS(errorText(fromCache(file)), "cannot be started");
        }
        QVERIFY(bytesOf(imported(io::importModel(file))) == right && fromCache(file));
        const Variable unwritable("XDG_CACHE_HOME", entry);
        QVERIFY(bytesOf(imported(io::importModel(file))) == right);
    }

    void twoWritersLeaveOneWholeEntry() {
        const std::filesystem::path file = sharedBlend("plain");
        imported(io::importModel(file));
        const io::blend::BakeCache cache(file);
        const io::blend::Bake bake = cache.load().value();
        const auto missesOfAWriter = [&] {
            int misses = 0;
            for (int turn = 0; turn < 30; ++turn) {
                cache.store(bake.scene, bake.parts);
                misses += cache.load() ? 0 : 1;
            }
            return misses;
        };
        std::future<int> other = std::async(std::launch::async, missesOfAWriter);
        QCOMPARE(missesOfAWriter() + other.get(), 0);
        QCOMPARE(entries().size(), 1U);
    }

    void theEntryUsedLongestAgoMakesRoom() {
        const io::blend::Answer scene{{{"dependencies", nlohmann::json::array()}}, std::string(1000, 'x')};
        const auto cacheOf = [&](const char* name) { return io::blend::BakeCache(folder_.write(name, name), 2500); };
        cacheOf("a").store(scene, {});
        cacheOf("b").store(scene, {});
        for (const std::filesystem::path& entry : entries()) {
            std::filesystem::last_write_time(entry, std::filesystem::last_write_time(entry) - std::chrono::hours(1));
        }
        QVERIFY(cacheOf("a").load());
        cacheOf("c").store(scene, {});
        QVERIFY(cacheOf("a").load() && !cacheOf("b").load() && cacheOf("c").load());
    }
};

SINEW_TEST(BlendChangesTest)

} // namespace sinew::test

#include "blend_changes_test.moc"
