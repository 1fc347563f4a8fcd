#include <sinew/load.h>

#include <tests/character/busy_machine.h>
#include <tests/gpu/random_stacks.h>
#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

namespace sinew::test {

class GpuCrowdTest : public QObject {
    Q_OBJECT

    /// An entry is a direction's component or metres.
    static constexpr double tenthOfAMillimetre = 1e-4;

    static World busyWorld(int count, std::size_t threads = 1) {
        World world(makeThreadPool(threads));
        Character character(busyDefinition());
        Random random(3);
        for (int index = 0; index < count; ++index) {
            tickAtRandom(character, random);
            world.add(character);
        }
        return world;
    }

private slots:
    void initTestCase() { testDevice(); }

    void randomLayerStacksMatchTheCpu() {
        float worst = 0.0F;
        for (std::uint32_t seed = 1; seed <= 24; ++seed) {
            const auto model = std::make_shared<const rig::Model>(randomSkinnedModel(seed, seed % 2 == 0 ? 20 : 70, 4));
            const StackRun run = runRandomStack(testDevice(), model, seed);
            QVERIFY2(run.gap < tenthOfAMillimetre && run.posedOnCpu == 0 && run.posedOnGpu == 144,
                     qPrintable(QString("seed %1: %2").arg(seed).arg(run.gap)));
            worst = std::max(worst, run.gap);
        }
        qInfo("Largest difference: %g", worst);
    }

    void aCrowdTicksAsItsWorldWouldOnAnyThreads() {
        World alone = busyWorld(300);
        World shared = busyWorld(300, 3);
        gpu::Crowd crowd(testDevice(), {.keepsJoints = true});
        for (int frame = 0; frame < 6; ++frame) {
            alone.tick(0.05);
            if (frame % 2 == 0) {
                crowd.tick(shared, 0.05);
            } else {
                crowd.advance(shared, 0.05);
                crowd.finish(shared);
            }
            crowd.upload();
            crowd.pose();
            // A layer in model space is the CPU's, so both kinds share these buffers.
            QVERIFY(crowd.posedOnGpu() > 0 && (crowd.posedOnCpu() > 0 || frame > 0));
            SINEW_COMPARE_NEAR(gapToCpu(crowd, alone), 0.0, tenthOfAMillimetre);
        }
        for (std::size_t index = 0; index < 300; ++index) {
            QCOMPARE(shared.characters()[index].get({1}), alone.characters()[index].get({1}));
        }
    }

    void thoseWithIkArePosedOnTheCpuInTheSameFrame() {
        const DefinitionPtr sample = loadDefinition(sampleFile("mannequin.sinew")).definition;
        World world;
        for (int index = 0; index < 8; ++index) {
            Character character(sample);
            character.setDetail({.solves = index < 3});
            character.move({std::sin(index), 0.0, std::cos(index)});
            world.add(character);
            world.add(Character(busyDefinition()));
        }
        for (std::size_t index = 0; index < 7; ++index) {
            world.remove(world.ids()[15 - 2 * index]);
        }
        gpu::Crowd crowd(testDevice(), {.keepsJoints = true});
        for (int frame = 0; frame < 40; ++frame) {
            runFrame(crowd, world, 0.03);
            SINEW_COMPARE_NEAR(gapToCpu(crowd, world), 0.0, tenthOfAMillimetre);
        }
        QVERIFY(crowd.batches().size() == 2 && crowd.posedOnCpu() == 3 && crowd.posedOnGpu() == 6);
    }

    void theCpuTakesOverAndSaysWhy() {
        gpu::Device old = testDevice();
        old.problem = "posing on the GPU needs OpenGL 4.3";
        gpu::Device small = testDevice();
        small.mostBufferBytes = 9000;
        for (const auto& [device, why] :
             {std::pair(old, "needs OpenGL 4.3"), {small, "larger than this device's buffers"}}) {
            World world = busyWorld(20);
            gpu::Crowd crowd(device, {.keepsJoints = true});
            runFrame(crowd, world, 0.05);
            QVERIFY(crowd.posedOnGpu() == 0 && crowd.posedOnCpu() == 20);
            SINEW_VERIFY_CONTAINS(describeAll(crowd.diagnostics()), why);
            SINEW_COMPARE_NEAR(gapToCpu(crowd, world), 0.0, 1e-5);
        }
    }

    void aBatchSaysHowToDrawEachPart() {
        rig::Model built = randomSkinnedModel(4, 20, 3);
        built.instances[0].usesDualQuaternions = true;
        const auto model = std::make_shared<const rig::Model>(std::move(built));
        const DefinitionPtr definition = defineMachine(model, R"({"meta": {"animation": {"clip": "c1"}}})");
        World world;
        world.add(Character(definition));
        gpu::Crowd crowd(testDevice());
        runFrame(crowd, world, 0.1);
        const gpu::Batch& batch = crowd.batches()[0];
        const auto vertices = gpu::readBack<gpu::SkinnedVertex>(crowd.skin(0, 0, 1), 0, batch.verticesEach);
        const rig::PosedModel pose = posedOnCpu(world.characters()[0]);
        QVERIFY(batch.parts.size() > 1 && batch.parts.size() == model->instances.size());
        for (const gpu::Part& part : batch.parts) {
            const rig::MeshInstance& instance =
                *std::ranges::find(model->instances, part.joint.index, &rig::MeshInstance::joint);
            const rig::Primitive& primitive = model->meshes[instance.mesh].primitives[part.primitive];
            const glm::vec3 last = vertices[part.firstVertex + part.vertexCount - 1].position;
            SINEW_COMPARE_NEAR(glm::distance(last, rig::posedPositions(pose, instance, primitive).back()), 0.0,
                               tenthOfAMillimetre);
            QVERIFY(std::ranges::equal(part.indices, primitive.indices));
            QCOMPARE(part.usesDualQuaternions, &part == batch.parts.data());
            QCOMPARE(definition->usesDualQuaternions(definition->name(part.joint)), part.usesDualQuaternions);
        }
    }

    void verticesMatchTheCpuAndLieInTheBounds() {
        for (const bool isDual : {false, true}) {
            rig::Model built = randomSkinnedModel(4, 20, 3);
            built.instances[0].usesDualQuaternions = isDual;
            const auto model = std::make_shared<const rig::Model>(std::move(built));
            Random random(8);
            World world;
            const DefinitionPtr definition = defineMachine(model, R"({"meta": {"animation": {"clip": "c1"}}})");
            for (int index = 0; index < 5; ++index) {
                Character& character = *world.find(world.add(Character(definition)));
                character.teleport({random.vector(-5.0F, 5.0F), random.between(0.0F, 360.0F)});
                character.tick(random.between(0.0F, 2.0F));
            }
            gpu::Crowd crowd(testDevice(), {.givesBounds = true});
            runFrame(crowd, world, 0.1);
            QVERIFY(crowd.batches()[0].verticesEach == 180 && crowd.skin(0, 3, 3) == 0);
            const auto vertices = gpu::readBack<gpu::SkinnedVertex>(crowd.skin(0, 2, 3), 0, std::size_t{3} * 180);
            const auto boxes = gpu::readBack<gpu::Box>(crowd.batches()[0].bounds, 0, 5);
            auto vertex = vertices.begin();
            for (std::size_t member = 2; member < 5; ++member) {
                const rig::PosedModel pose = posedOnCpu(world.characters()[member]);
                for (const rig::MeshInstance& instance : model->instances) {
                    for (const glm::vec3 wanted :
                         rig::posedPositions(pose, instance, model->meshes[instance.mesh].primitives[0])) {
                        SINEW_COMPARE_NEAR(glm::distance(glm::vec3(vertex->position), wanted), 0.0, tenthOfAMillimetre);
                        SINEW_COMPARE_NEAR(glm::length((vertex++)->normal), 1.0, 1e-4);
                        QVERIFY(glm::clamp(wanted, glm::vec3(boxes[member].min), glm::vec3(boxes[member].max)) ==
                                wanted);
                    }
                }
                QVERIFY(glm::distance(boxes[member].min, boxes[member].max) < 12.0F);
            }
        }
    }
};

SINEW_TEST(GpuCrowdTest)

} // namespace sinew::test

#include "gpu_crowd_test.moc"
