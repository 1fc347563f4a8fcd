#include <tests/gpu/animator_monkey.h>
#include <tests/support/checks.h>
#include <tests/support/reference_pose.h>
#include <tests/support/registry.h>

namespace sinew::test {

class AnimatorTest : public QObject {
    Q_OBJECT

    using Error = gpu::Error;
    using Owner = gpu::Owner;
    using Status = gpu::Status;

    static Transform at(float x) { return {.translation = {x, 0.0F, 0.0F}}; }

private slots:
    void theGpuKeepsAClipsClock() {
        AnimatorFixture scene;
        scene->setNode({1, 0, at(9), true});
        const gpu::ClipId clip = scene.addSlide(1).id;
        const auto after = [&](float dt) {
            scene->tick(dt);
            return scene.displayedX(1);
        };
        QCOMPARE(after(0.5F), 0.0F);
        scene->start(clip);
        QCOMPARE(after(0.5F), 0.5F);
        scene->setRate(clip, 2.0F);
        QCOMPARE(after(1.0F), 0.5F);
        scene->setLoop(clip, false);
        QCOMPARE(after(5.0F), 2.0F);
        QVERIFY(!scene->tick(1.0F));
        scene->setTime(clip, 1.0F);
        scene->stop(clip);
        scene->setWeight(clip, 0.5F);
        QCOMPARE(after(1.0F), 5.0F);
        QVERIFY(scene->time(clip) == 1.0F && !scene->tick(1.0F));
    }

    void everyKindOfCurveMatchesTheReferenceOnBothBackends() {
        const rig::Model model = randomModel(11, 25, 1);
        gpu::Device old = testDevice();
        old.problem = "no compute shaders";
        for (const gpu::Device& device : {testDevice(), old}) {
            AnimatorFixture scene(device);
            std::vector<gpu::Track> tracks;
            for (const rig::Curve& curve : model.clips[0].curves) {
                tracks.push_back({curve.joint + 1ULL, static_cast<gpu::Track::Channel>(curve.channel),
                                  static_cast<gpu::Track::Interpolation>(curve.interpolation), curve.times,
                                  curve.values});
            }
            const gpu::ClipId clip = scene->addClip(tracks).id;
            std::vector<gpu::NodeId> joints;
            std::ranges::transform(model.skins[0].joints, std::back_inserter(joints),
                                   [](auto joint) { return joint + 1; });
            const gpu::SkinId skin = scene->addSkin(joints, model.skins[0].inverseBinds).id;
            for (gpu::NodeId id = 25; id > 0; --id) {
                const rig::Joint& joint = model.skeleton.joints[id - 1];
                scene->setNode({id, static_cast<gpu::NodeId>(joint.parent) + 1, joint.rest, true});
            }
            const std::vector<gpu::Mesh::MorphTarget> targets(model.restMorphWeights.size());
            const gpu::MeshId mesh = scene
                                         ->addMesh({.node = model.instances[0].joint + 1ULL,
                                                    .positions = std::array{glm::vec3(0.0F)},
                                                    .targets = targets})
                                         .id;
            scene->start(clip);
            for (int frame = 0; frame < 30; ++frame) {
                QVERIFY(scene->tick(0.071F));
                const rig::PosedModel wanted = toWorld(model, samplePose(model, 0, scene->time(clip).value_or(0.0F)));
                SINEW_COMPARE_NEAR(
                    gapBetween(gpu::readBack<Affine>(scene->skinMatrices(), scene->firstMatrixOf(skin).value_or(0), 25),
                               wanted.skins[0]),
                    0.0, 2e-5);
                QVERIFY(!targets.empty() && scene->morphWeights(mesh).size() == targets.size());
                for (std::size_t target = 0; target < targets.size(); ++target) {
                    SINEW_COMPARE_NEAR(scene->morphWeights(mesh)[target], wanted.morphWeights[target], 2e-6);
                }
            }
            QCOMPARE(scene->problem(), device.problem);
        }
    }

    void aClipWaitsForItsNodesAndOwnsNothingMeanwhile() {
        AnimatorFixture scene;
        const gpu::ClipId clip = scene.addSlide(7).id;
        const gpu::ClipId dropped = scene.addSlide(7, 5.0F).id;
        const gpu::ClipId refused = scene.addSlide(8).id;
        QVERIFY(scene->start(clip) == Error::None && scene->setTime(clip, 1.0F) == Error::None &&
                scene->remove(dropped) == Error::None);
        scene->tick(0.5F);
        scene->setNode({7, 0, at(9), true});
        scene->setNode({8});
        QVERIFY(scene->status(clip) == Status::Waiting && scene->localOwner(7) == Owner::Cpu);
        scene->tick(0.25F);
        QVERIFY(scene->status(clip) == Status::Ready && scene->boundClips(7) == 1 && scene.displayedX(7) == 1.25F);
        QVERIFY(scene->status(refused) == Status::Failed && scene->start(refused) == Error::NotAnimatable);
        QVERIFY(scene.addSlide(8).error == Error::NotAnimatable && scene->start(dropped) == Error::StaleId);
        QVERIFY(scene->setRate(clip, NAN) == Error::Invalid && scene->setNode({8, 8}) == Error::Invalid);
    }

    void whatWaitsPassesOverANodeThatIsRemovedMeanwhile() {
        AnimatorFixture scene;
        scene->setNode({.id = 2, .isAnimatable = true});
        const std::array times{0.0F, 2.0F};
        const std::array values{0.0F, 0.0F, 0.0F, 2.0F, 0.0F, 0.0F};
        const gpu::ClipId clip = scene
                                     ->addClip(std::array{gpu::Track{.target = 2, .times = times, .values = values},
                                                          gpu::Track{.target = 8, .times = times, .values = values}})
                                     .id;
        const gpu::SkinId skin = scene->addSkin(std::array<gpu::NodeId, 2>{2, 8}, std::array<Affine, 2>{}).id;
        scene->start(clip);
        scene->removeNode(2);
        scene->setNode({.id = 8, .isAnimatable = true});
        scene->tick(0.5F);
        QVERIFY(scene->status(clip) == gpu::Status::Ready && scene->status(skin) == gpu::Status::Ready);
        SINEW_COMPARE_NEAR(scene.displayedX(8), 0.5, 1e-6);
        QCOMPARE(scene->duration(clip), 2.0F);
    }

    void aTickThatChangesNoNodeSaysSo() {
        AnimatorFixture scene;
        const Transform raised{.translation = {0.0F, 1.0F, 0.0F}};
        scene->setNode({.id = 1, .local = raised});
        scene->setNode({.id = 2, .isAnimatable = true});
        scene->start(scene.addSlide(2).id);
        QVERIFY(scene->tick(0.1F) && scene->tick(0.1F));
        scene->removeNode(2);
        scene->tick(0.1F);
        scene->setLocal(1, raised);
        QVERIFY(!scene->tick(0.1F));
        scene->setLocal(1, {});
        QVERIFY(scene->tick(0.1F));
    }

    void theGpuOwnsABoundNodeAndItsSubtreeUntilTheLastClipGoes() {
        AnimatorFixture scene;
        scene->setNode({1, 0, at(9), true});
        scene->setNode({2, 1, at(10), true});
        scene->setNode({3, 2, at(100)});
        const std::array clips{scene.addSlide(1).id, scene.addSlide(2).id, scene.addSlide(2).id};
        for (const gpu::ClipId clip : clips) {
            scene->start(clip);
        }
        QVERIFY(scene->boundClips(2) == 2 && scene->localOwner(3) == Owner::Cpu && scene->worldOwner(3) == Owner::Gpu);
        QVERIFY(scene->setLocal(2, at(50)) == Error::OwnedByGpu && scene->setWorld(3, {}) == Error::OwnedByGpu);
        scene->setNode({2, 1, at(50), true});
        scene->tick(0.5F);
        QCOMPARE(scene.displayedX(3), 101.0F);
        scene->remove(clips[1]);
        QVERIFY(scene.handed.empty());
        scene->remove(clips[2]);
        QVERIFY(scene.handed.at(2).translation.x == 0.5F && scene->localOwner(2) == Owner::Cpu &&
                scene->worldOwner(2) == Owner::Gpu);
        scene->tick(0.5F);
        QCOMPARE(scene.displayedX(3), 101.5F);
        scene.animator.reset();
        QVERIFY(scene.handed.size() == 2 && scene.handed.at(1).translation.x == 1.0F);
    }

    void sharedCurvesAreStoredOnceAndFreedSpaceIsReused() {
        AnimatorFixture scene;
        const gpu::ClipId first = scene.addSlide(1).id;
        const std::size_t one = scene->curveBytes();
        const gpu::ClipId twin = scene.addSlide(2).id;
        QCOMPARE(scene->curveBytes(), one);
        scene.addSlide(1, 3.0F);
        scene->remove(first);
        scene->remove(twin);
        scene.addSlide(1, 4.0F);
        QCOMPARE(scene->curveBytes(), 2 * one);
    }

    void randomCallsShowNoJumpLeakOrWrongOwner() {
        int handBacks = 0;
        for (std::uint32_t seed = 1; seed <= 8; ++seed) {
            AnimatorMonkey monkey(testDevice(), seed);
            const std::string fault = monkey.run(600);
            QVERIFY2(fault.empty(), fmt::format("seed {}: {}", seed, fault).c_str());
            handBacks += monkey.handBacks;
        }
        QVERIFY(handBacks > 200);
    }

    void aSkinWithNoClipFollowsTheCpusPose() {
        AnimatorFixture scene;
        const gpu::SkinId skin = scene->addSkin(std::array<gpu::NodeId, 1>{1}, std::array<Affine, 1>{}).id;
        const std::array offset{glm::vec3(0, 4, 0)};
        const gpu::MeshId mesh = scene
                                     ->addMesh({2,
                                                skin,
                                                false,
                                                std::array{glm::vec3(1, 0, 0)},
                                                {},
                                                std::array{0U},
                                                std::array{1.0F},
                                                std::array{gpu::Mesh::MorphTarget{offset}}})
                                     .id;
        QVERIFY(scene->setMorphWeights(mesh, std::array{0.5F}) == Error::None);
        scene->tick(0.1F);
        QVERIFY(scene->status(mesh) == Status::Waiting && scene->vertices(mesh) == 0);
        scene->setNode({1, 0, at(2)});
        scene->setNode({2, 0, at(70)});
        for (const float x : {3.0F, 5.0F}) {
            scene->setLocal(1, at(x));
            QVERIFY(scene->tick(0.1F) && !scene->tick(0.1F));
            QCOMPARE(gpu::readBack<gpu::SkinnedVertex>(scene->vertices(mesh), 0, 1)[0].position,
                     glm::vec4(x + 1, 2, 0, 1));
        }
        // A deleted joint is passed over, and its vertices stay where they were.
        scene->removeNode(1);
        scene->setNode({3, 0, at(-40)});
        scene->tick(0.1F);
        QCOMPARE(gpu::readBack<gpu::SkinnedVertex>(scene->vertices(mesh), 0, 1)[0].position.x, 6.0F);
    }

    void aSubtreeThatIsRemovedFromTheTopLeavesItsVerticesInPlace() {
        AnimatorFixture scene;
        for (const gpu::NodeId node : {1, 2, 3}) {
            scene->setNode({node, node - 1, at(10)});
        }
        const gpu::SkinId skin = scene->addSkin(std::array<gpu::NodeId, 1>{3}, std::array<Affine, 1>{}).id;
        const gpu::MeshId rigid = scene->addMesh({.node = 3, .positions = std::array{glm::vec3(0)}}).id;
        scene->tick(0.1F);
        for (const gpu::NodeId node : {1, 2, 3}) {
            scene->removeNode(node);
        }
        scene->setNode({3, 0, at(-50)});
        scene->tick(0.1F);
        QCOMPARE(
            gpu::readBack<Affine>(scene->skinMatrices(), scene->firstMatrixOf(skin).value_or(0), 1)[0].position().x,
            30.0F);
        QCOMPARE(gpu::readBack<gpu::SkinnedVertex>(scene->vertices(rigid), 0, 1)[0].position.x, 30.0F);
        QVERIFY(scene->status(rigid) == Status::Failed);
    }

    void aMeshIsTooLargeOnlyOnceItIsReady() {
        gpu::Device small = testDevice();
        small.mostBufferBytes = 4096;
        AnimatorFixture scene(small);
        scene->addMesh({.node = 1, .positions = std::vector(5000, glm::vec3(0))});
        scene->tick(0.1F);
        QVERIFY(scene->problem().empty());
        scene->setNode({1});
        QVERIFY(scene->tick(0.1F) && !scene->problem().empty());
    }

    void aClipOwnsMorphWeightsAndLeavesThemAsTheyWereDisplayed() {
        AnimatorFixture scene;
        scene->setNode({1, 0, at(1), true});
        const std::array up{glm::vec3(0, 1, 0)};
        const std::array ahead{glm::vec3(0, 0, 1)};
        const std::array targets{gpu::Mesh::MorphTarget{up}, gpu::Mesh::MorphTarget{ahead}};
        const gpu::MeshId mesh =
            scene->addMesh({.node = 1, .positions = std::array{glm::vec3(0)}, .targets = targets}).id;
        const auto addMorph = [&](const std::vector<float>& values) {
            return scene->addClip(std::array{gpu::Track{.target = 1,
                                                        .channel = gpu::Track::Channel::MorphWeights,
                                                        .times = std::array{0.0F, 2.0F},
                                                        .values = values}});
        };
        const auto vertexAfter = [&](float dt) {
            scene->tick(dt);
            return glm::vec3(gpu::readBack<gpu::SkinnedVertex>(scene->vertices(mesh), 0, 1)[0].position);
        };
        QVERIFY(addMorph({}).error == Error::Invalid && addMorph({1, 2, 3}).error == Error::Invalid);
        scene->setMorphWeights(mesh, std::array{8.0F, 4.0F});

        // One has more weights than the mesh has targets, all 0 at first, and the other has fewer.
        const gpu::ClipId wide = addMorph({0, 0, 0, 0, 2, 4, 9, 9}).id;
        scene->start(wide);
        QCOMPARE(vertexAfter(1.0F), glm::vec3(1, 1, 2));
        QVERIFY(scene->boundClips(1) == 1 && scene->setMorphWeights(mesh, std::array{0.0F, 0.0F}) == Error::OwnedByGpu);
        scene->setWeight(wide, 0.5F);
        QCOMPARE(vertexAfter(0.0F), glm::vec3(1, 4.5F, 3));
        scene->setWeight(wide, 1.0F);
        const gpu::ClipId narrow = addMorph({3, 3}).id;
        QCOMPARE(vertexAfter(0.0F), glm::vec3(1, 2, 2));

        scene->remove(wide);
        QCOMPARE(vertexAfter(0.5F), glm::vec3(1, 3, 2));
        scene->remove(narrow);
        QCOMPARE(vertexAfter(0.5F), glm::vec3(1, 3, 2));
        QVERIFY(scene.handed.contains(1) && std::ranges::equal(scene->morphWeights(mesh), std::array{3.0F, 2.0F}));
        QVERIFY(scene->setMorphWeights(mesh, std::array{0.0F, 1.0F}) == Error::None);
        QCOMPARE(vertexAfter(0.0F), glm::vec3(1, 0, 1));
    }

    void boundsAreExactlyAroundTheVertices() {
        AnimatorFixture scene;
        Random random(5);
        scene->setNode({1, 0, {glm::vec3(7, -9, 3), random.rotation(180.0F)}, true});
        scene->start(scene.addSlide(1).id);
        for (const std::size_t count : {1, 255, 3000}) {
            std::vector<glm::vec3> positions(count);
            std::ranges::generate(positions, [&] { return random.vector(1.0F, 2.0F); });
            const gpu::MeshId plain = scene->addMesh({.node = 1, .positions = positions}).id;
            const gpu::MeshId mesh = scene->addMesh({.node = 1, .positions = positions, .givesBounds = true}).id;
            QCOMPARE(scene->bounds(mesh), 0U);
            scene->tick(0.3F);
            gpu::Box wanted{glm::vec4(INFINITY), glm::vec4(-INFINITY)};
            for (const auto& vertex : gpu::readBack<gpu::SkinnedVertex>(scene->vertices(mesh), 0, count)) {
                wanted = {glm::min(wanted.min, vertex.position), glm::max(wanted.max, vertex.position)};
            }
            const gpu::Box box = gpu::readBack<gpu::Box>(scene->bounds(mesh), 0, 1)[0];
            QVERIFY(box.min == wanted.min && box.max == wanted.max && scene->bounds(plain) == 0);
        }
    }
};

SINEW_TEST(AnimatorTest)

} // namespace sinew::test

#include "animator_test.moc"
