#include <sinew/render/box.h>
#include <sinew/render/staging.h>

#include <tests/render/test_scenes.h>
#include <tests/support/property.h>
#include <tests/support/registry.h>

namespace sinew::test::scenes {

class CameraTest : public QObject {
    Q_OBJECT

    static constexpr glm::vec2 size{640, 400};

    static float any(int least, int most) {
        return static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(least, most + 1)));
    }
    static render::Camera anyCamera() {
        return {{any(-5, 5), any(-5, 5), any(-5, 5)}, any(1, 30), any(-180, 180), any(-90, 90)};
    }

    static rig::PosedModel stripAt(float z, float y = 0) {
        const rig::Model model = strip(4, 1);
        return toWorld(model, restPose(model), toAffine(Transform{{0, y, z}}));
    }

private slots:
    void headingAndElevationMeanWhatTheySay() {
        QVERIFY(glm::distance(render::Camera{{0, 0, 0}, 2, 0, 0}.eye(), {0, 0, 2}) < 1e-5F);
        QVERIFY(glm::distance(render::Camera{{0, 1, 0}, 2, 90, 30}.eye(), {std::sqrt(3.0F), 2, 0}) < 1e-5F);
    }

    void anOrthographicCameraHasParallelRaysAndOneScale() {
        SINEW_VERIFY_PROPERTY([] {
            render::Camera camera = anyCamera();
            camera.isOrthographic = true;
            const glm::vec2 pixel(any(0, 640), any(0, 400));
            const render::Ray ray = camera.rayThrough(pixel, size);
            RC_ASSERT(ray.direction == -camera.axes()[2]);
            const glm::vec3 point =
                ray.origin + (glm::dot(camera.target - ray.origin, ray.direction) + any(-40, 40)) * ray.direction;
            const glm::vec3 beside = point + 10 * camera.pixelSizeAt(point, size) * camera.axes()[0];
            RC_ASSERT(glm::distance(camera.toPixel(beside, size).value(), pixel + glm::vec2(10, 0)) < 0.05F);
            const glm::vec4 clip = camera.worldToClip(size, {point - 1.0F, point + 1.0F}) * glm::vec4(point, 1);
            RC_ASSERT(glm::distance(0.5F * size * (1.0F + glm::vec2(clip.x, -clip.y)), pixel) < 0.05F);
            RC_ASSERT(std::abs(clip.z) < 1.0F);
        });
    }

    void raysPixelsAndTheMatrixAgree() {
        SINEW_VERIFY_PROPERTY([] {
            const render::Camera camera = anyCamera();
            const glm::vec2 pixel(any(0, 640), any(0, 400));
            const render::Ray ray = camera.rayThrough(pixel, size);
            const glm::vec3 point = ray.origin + any(1, 40) * ray.direction;
            RC_ASSERT(glm::distance(camera.toPixel(point, size).value(), pixel) < 0.05F);
            RC_ASSERT(!camera.toPixel(ray.origin - ray.direction, size));
            const glm::vec4 clip = camera.worldToClip(size, {point - 0.1F, point + 0.1F}) * glm::vec4(point, 1);
            RC_ASSERT(glm::distance(0.5F * size * (1.0F + glm::vec2(clip.x, -clip.y) / clip.w), pixel) < 0.05F);
            RC_ASSERT(std::abs(clip.z) < clip.w);
        });
    }

    void panningDragsTheTargetWithThePointer() {
        SINEW_VERIFY_PROPERTY([] {
            render::Camera camera = anyCamera();
            const glm::vec3 grabbed = camera.target;
            const glm::vec2 drag(any(-200, 200), any(-200, 200));
            camera.pan(drag, size);
            RC_ASSERT(glm::distance(camera.toPixel(grabbed, size).value(), 0.5F * size + drag) < 0.05F);
        });
    }

    void aFramedBoxIsWholeAndLarge() {
        SINEW_VERIFY_PROPERTY([] {
            render::Camera camera = anyCamera();
            const glm::vec2 viewport(any(200, 900), any(200, 900));
            const float unit = std::pow(10.0F, any(-3, 2));
            const rig::Bounds box{glm::vec3(unit), unit * glm::vec3(any(3, 9), any(3, 9), any(3, 9))};
            camera.frame(box, viewport);
            float reach = 0;
            for (const glm::vec3& corner : render::cornersOf(box)) {
                const glm::vec2 place = glm::abs(2.0F * camera.toPixel(corner, viewport).value() / viewport - 1.0F);
                reach = std::max({reach, place.x, place.y});
            }
            RC_ASSERT(reach > 0.6F && reach < 0.95F);
        });
    }

    void itCannotBeLost() {
        render::Camera camera;
        camera.orbit({720, 500});
        QCOMPARE(camera.elevation, 90.0F);
        camera.zoom(1e4F, 2);
        QCOMPARE(camera.distance, 0.04F);
        camera.zoom(-1e4F, 2);
        QCOMPARE(camera.distance, 400.0F);
        const render::Camera before = camera;
        camera.frame({}, size);
        camera.frame({camera.target, camera.target}, size);
        QVERIFY(camera == before);
    }

    void theLeashIgnoresSwayAndKeepsUpWithTravel() {
        render::Leash leash(stripAt(0), 2);
        QCOMPARE(leash.pull(stripAt(0.1F)), glm::vec3(0));
        glm::vec3 travel(0);
        for (int step = 1; step <= 100; ++step) {
            travel += leash.pull(stripAt(0.1F * step));
        }
        QVERIFY(glm::distance(travel, {0, 0, 10}) < 0.5F);
        QVERIFY(glm::length(travel + leash.pull(stripAt(0))) < 1e-3F);
    }

    void theLeashRisesWithAClimbButNotWithACrouch() {
        render::Leash leash(stripAt(0), 2);
        QCOMPARE(leash.pull(stripAt(0, -0.8F)), glm::vec3(0));
        const float rise = leash.pull(stripAt(0, 5)).y;
        QVERIFY(rise > 4.5F && rise < 5);
        QCOMPARE(leash.pull(stripAt(0)).y, -rise);
    }

    void aShootKeepsOneScaleAndEveryPoseInView() {
        const auto poseAt = [](std::size_t index) { return stripAt(3.0F * index); };
        const render::Shoot shoot = render::planShoot(strip(4, 1), 10, poseAt, {}, size);
        for (std::size_t index = 0; index < 10; ++index) {
            const render::Camera& camera = shoot.cameras.at(index);
            QCOMPARE(camera.distance, shoot.cameras[0].distance);
            QVERIFY(camera.distance < 6);
            QVERIFY(glm::distance(camera.toPixel({0, 1, 3 * index}, size).value(), 0.5F * size) < 50);
        }
    }

    void theGroundDropsOnlyForAModelBuiltAroundTheOrigin() {
        const rig::Bounds standing{{0, -0.05F, 0}, {1, 1.8F, 1}};
        const rig::Bounds centred{glm::vec3(-1), glm::vec3(1)};
        QCOMPARE(render::groundHeightUnder(standing, centred), 0.0F); // A motion file has its hips at the origin.
        QCOMPARE(render::groundHeightUnder(centred, standing), 0.0F); // A clip climbs out of the ground.
        QCOMPARE(render::groundHeightUnder(centred, centred), -1.0F);
    }
};

SINEW_TEST(CameraTest)

} // namespace sinew::test::scenes

#include "camera_test.moc"
