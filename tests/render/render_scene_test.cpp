#include <sinew/render/headless_renderer.h>

#include <tests/render/test_scenes.h>
#include <tests/support/registry.h>

namespace sinew::test::scenes {

/// Shadow, grid, bones and tints.
class RenderSceneTest : public QObject {
    Q_OBJECT

    static constexpr glm::ivec3 white{255};

    /// A level square of 2 by 2.
    static void addSlab(rig::Model& model, float height, float scale = 1) {
        const glm::quat faceUp(glm::radians(glm::vec3(-90, 0, 0)));
        addRigid(model, rectangle({-1, -1}, {1, 1}), {}, {{0, height, 0}, faceUp, glm::vec3(scale)});
    }

    static int darkening(render::Scene scene, glm::vec3 point) {
        const int lit = colorAt(scene, point).g;
        scene.showsShadow = true;
        return lit - colorAt(scene, point).g;
    }

    static int pixelsChanged(const render::Scene& before, const render::Scene& after) {
        const rig::Image first = pictureOf(before);
        const rig::Image second = pictureOf(after);
        int count = 0;
        for (std::size_t green = 1; green < first.rgba.size(); green += 4) {
            count += std::abs(first.rgba[green] - second.rgba[green]) > 4 ? 1 : 0;
        }
        return count;
    }

private slots:
    void theShadowFollowsThePoseAtAnyScale() {
        for (const float scale : {0.005F, 1.0F, 100.0F}) {
            rig::Model model;
            addSlab(model, 0.5F * scale, scale);
            ReferencePose pose = restPose(model);
            pose.locals[0].translation.x = 20 * scale;
            render::Scene scene = frontView(model, pose);
            const glm::vec3 under(20 * scale, 0, 0);
            scene.camera = {under, 10 * scale, 0, 10};
            QVERIFY(darkening(scene, under) > 20);
            QCOMPARE(darkening(scene, under + glm::vec3(-2 * scale, 0, 0)), 0);
        }
    }

    void aSignShowsThroughTheCharacter() {
        render::Scene scene = frontView(card(unlit(glm::vec4(1))));
        render::Scenery scenery;
        for (const glm::vec3 corner : {glm::vec3(-1, 0.5F, -1), {1, 0.5F, -1}, {0, 2, -1}}) {
            scenery.signs.push_back({.position = corner, .color = {1, 0, 0, 1}});
        }
        scene.scenery = std::make_shared<const render::Scenery>(scenery);
        QCOMPARE(colorAt(scene, {0, 1, 0}), glm::ivec3(255, 0, 0));
    }

    void aCharacterShadesItselfWithoutSpeckles() {
        rig::Model model;
        addSlab(model, 0.1F, 3);
        addSlab(model, 0.6F);
        render::Scene scene = frontView(model);
        scene.camera = {{0, 0, 0}, 12, 0, 10};
        QVERIFY(darkening(scene, {0, 0.1F, 0}) > 30);
        for (const float x : {-2.5F, -2.3F, -2.1F, -1.9F}) {
            QCOMPARE(darkening(scene, {x, 0.1F, 1}), 0);
        }
    }

    void theGridSuitsAnySize() {
        for (const float distance : {0.03F, 4.0F, 700.0F}) {
            const render::Scene bare{.camera = {{0, 0, 0}, distance, 30, 40}, .showsGrid = false};
            const int linePixels = pixelsChanged(bare, {.camera = bare.camera});
            QVERIFY(linePixels > 500 && linePixels < pictureSize.x * pictureSize.y / 2);
        }
    }

    void edgesAreSmooth() {
        rig::Model model = card(unlit(glm::vec4(1)));
        model.skeleton.joints[0].rest.rotation = glm::quat(glm::vec3(0, 0, 0.2F));
        const std::vector<std::uint8_t> bytes = pictureOf(frontView(model)).rgba;
        QVERIFY(std::ranges::count_if(bytes, [](int level) { return level > 90 && level < 230; }) > 3 * 150);
    }

    void aTintColoursOnlyItsJointsSkinByItsWeight() {
        render::Scene scene = frontView(strip(2, 1));
        const glm::vec3 lower(0.25F, 0.5F, 0);
        const glm::vec3 upper(0.25F, 1.5F, 0);
        QCOMPARE(colorAt(scene, upper), white);
        scene.tints = {{1, 0, 0, 0}, {1, 0, 0, 1}, {}};
        const glm::ivec3 full = colorAt(scene, upper);
        QVERIFY(full.r == 255 && full.g < 140);
        QCOMPARE(colorAt(scene, lower), white);
        QCOMPARE(colorAt(scene, {0, 0.3F, 0}), white);
        QVERIFY(gap(colorAt(scene, {0, 1.02F, 0}), full) > 20); // Its bone shows, although the overlay is off.
        scene.tints[1].a = 0.5F;
        QVERIFY(colorAt(scene, upper).g > full.g + 30 && colorAt(scene, upper).g < 230);
    }

    void bonesShowThroughTheSkin() {
        rig::Model model = strip(4, 1);
        addRigid(model, rectangle({-1, 0}, {1, 2}, 0.5F), unlit({0, 1, 0, 1}));
        render::Scene scene = frontView(model);
        const glm::vec3 onBone(0, 0.6F, 0);
        QCOMPARE(colorAt(scene, onBone).r, 0);
        scene.showsSkeleton = true;
        const glm::ivec3 plain = colorAt(scene, onBone);
        QVERIFY(plain.r > 80);
        scene.hoveredJoint = 1;
        QVERIFY(colorAt(scene, onBone).r > plain.r + 15);
        scene.selectedJoints = {1};
        QVERIFY(colorAt(scene, onBone).b > colorAt(scene, onBone).r + 40);
    }

    void aModelWithoutMeshesIsASkeletonWithAShadow() {
        rig::Model model = strip(4, 1);
        model.instances.clear();
        render::Scene scene = frontView(model);
        scene.camera.elevation = 30;
        QVERIFY(colorAt(scene, {0, 0.6F, 0}).r > 110);
        render::Scene shadowed = scene;
        shadowed.showsShadow = true;
        QVERIFY(pixelsChanged(scene, shadowed) > 20);
    }

    void aGhostTintsItsOwnPlaceAndNeverTheFigure() {
        const rig::Model model = strip(4, 1);
        render::Scene scene = frontView(model);
        const auto aside =
            std::make_shared<const rig::PosedModel>(toWorld(model, restPose(model), toAffine(Transform{{0.6F, 0, 0}})));
        const glm::ivec3 figure = colorAt(scene, {0, 0.6F, 0});
        scene.ghosts = {{aside, {1, 0, 0, 0.5F}}, {scene.pose, {0, 1, 0, 0.5F}}};
        QVERIFY(colorAt(scene, {0.6F, 0.6F, 0}).r > colorAt(scene, {0.6F, 0.6F, 0}).g + 40);
        QVERIFY(colorAt(scene, {0, 0.6F, 0}) == figure);
        scene.ghosts = {{frontView(strip(4, 2)).pose}, {}};
        QVERIFY(!render::HeadlessRenderer::create().value()->render(scene, {8, 8}));
    }

    void aCollapsedPoseDrawsTheBareStage() {
        rig::Model model = strip(2, 1);
        ReferencePose pose = restPose(model);
        pose.locals[0].scale = glm::vec3(0);
        render::Scene scene = frontView(model, pose);
        scene.showsShadow = scene.showsSkeleton = true;
        QCOMPARE(pixelsChanged(scene, frontView({})), 0);
    }

    void badRequestsAreRefused() {
        const auto renderer = render::HeadlessRenderer::create().value();
        QVERIFY(QString::fromStdString(renderer->render({}, {0, 10}).error().message).contains("from 1 to 4096"));
        QVERIFY(!renderer->render({}, {10, 4097}));
        render::Scene scene = frontView(strip(2, 1));
        scene.pose = frontView(strip(3, 1)).pose;
        QVERIFY(QString::fromStdString(renderer->render(scene, {8, 8}).error().message).contains("another model"));
        QVERIFY(renderer->render(frontView(strip(2, 1)), {1, 1}));
    }
};

SINEW_TEST(RenderSceneTest)

} // namespace sinew::test::scenes

#include "render_scene_test.moc"
