#include <sinew/gpu/object.h>

#include <tests/render/test_scenes.h>
#include <tests/support/registry.h>

namespace sinew::test::scenes {

/// What a software renderer draws of a heavy model during a drag.
class RenderDraftTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t heavySide = 115;

    /// The front of a tube from y = 0 to 2, in `side` by `side` squares, with a two-colour picture to use as a map.
    static rig::Model shell(const rig::Material& material, std::uint32_t side = heavySide) {
        rig::Primitive surface;
        for (std::uint32_t row = 0; row <= side; ++row) {
            for (std::uint32_t column = 0; column <= side; ++column) {
                const glm::vec2 uv = glm::vec2(column, row) / static_cast<float>(side);
                const glm::vec3 normal(std::sin(2.4F * uv.x - 1.2F), 0, std::cos(2.4F * uv.x - 1.2F));
                surface.positions.push_back(normal + glm::vec3(0, 2 * uv.y, -0.5F));
                surface.normals.push_back(normal);
                surface.uvs.push_back(uv);
                if (const std::uint32_t own = row * (side + 1) + column; row < side && column < side) {
                    const std::uint32_t above = own + side + 1;
                    surface.indices.insert(surface.indices.end(), {own, own + 1, above + 1, own, above + 1, above});
                }
            }
        }
        rig::Model model;
        addRigid(model, surface, material);
        model.images.push_back({"", 2, 1, {200, 128, 230, 255, 40, 160, 220, 90}});
        return model;
    }

    static render::Scene fleeting(render::Scene scene) {
        scene.isFleeting = true;
        return scene;
    }

    /// Away from the outline, which a draft does not smooth.
    static int largestChange(const render::Scene& scene) {
        const rig::Image settled = pictureOf(scene);
        const rig::Image draft = pictureOf(fleeting(scene));
        int largest = 0;
        for (int x = -25; x <= 25; x += 2) {
            for (int y = -25; y <= 25; y += 5) {
                const glm::ivec2 pixel = pictureSize / 2 + glm::ivec2(x, y);
                largest = std::max(largest, gap(colorAt(settled, pixel), colorAt(draft, pixel)));
            }
        }
        return largest;
    }

private slots:
    void initTestCase() {
        pictureOf(frontView({}));
        if (!gpu::drawsInSoftware()) {
            QSKIP("A GPU draws no drafts");
        }
    }

    void onlyAHeavyModelLosesItsShadow() {
        for (const std::uint32_t side : {heavySide, 20U}) {
            render::Scene scene = fleeting(frontView(shell({}, side)));
            scene.camera.elevation = 50;
            const rig::Image without = pictureOf(scene);
            scene.showsShadow = true;
            QCOMPARE(pictureOf(scene).rgba == without.rgba, side == heavySide);
        }
    }

    void materialsLookAsTheyDoAtRestFromBothSides() {
        const rig::Texture map{.image = 0};
        const std::vector<rig::Material> materials{{.baseColor = {0.7F, 0.3F, 0.1F, 1}},
                                                   {.baseColor = {0.9F, 0.7F, 0.3F, 1}, .metallic = 1},
                                                   {.roughness = 0.4F, .baseColorTexture = map},
                                                   {.baseColorTexture = map, .alphaMode = rig::AlphaMode::Blend},
                                                   {.emissive = {0.5F, 0.2F, 0.1F}, .emissiveTexture = map},
                                                   {.metallic = 1, .metallicRoughnessTexture = map},
                                                   {.normalTexture = map},
                                                   {.occlusionTexture = map},
                                                   unlit({0.2F, 0.5F, 0.1F, 1})};
        for (std::size_t index = 0; index < materials.size(); ++index) {
            rig::Material material = materials[index];
            material.doubleSided = true;
            render::Scene scene = frontView(shell(material));
            for (const float heading : {0.0F, 180.0F}) {
                scene.camera.heading = heading;
                const int change = largestChange(scene);
                QVERIFY2(change <= 3, qPrintable(QString("material %1 changes by %2").arg(index).arg(change)));
            }
        }
    }

    void nearThingsHideFarOnes() {
        rig::Model model = card(unlit({1, 0, 0, 1}));
        model.skeleton.joints[0].rest.translation.z = 1;
        addRigid(model, shell({}).meshes[0].primitives[0], {});
        QCOMPARE(colorAt(fleeting(frontView(model)), {0, 1, 1}), glm::ivec3(255, 0, 0));
    }

    void theBackdropFollowsTheCamera() {
        render::Scene scene = frontView(shell({}));
        scene.showsGrid = true;
        for (const float elevation : {10.0F, 60.0F}) {
            scene.camera.elevation = elevation;
            const rig::Image settled = pictureOf(scene);
            const rig::Image draft = pictureOf(fleeting(scene));
            for (int y = 0; y < pictureSize.y; ++y) {
                QCOMPARE(colorAt(draft, {10, y}), colorAt(settled, {10, y}));
            }
        }
    }
};

SINEW_TEST(RenderDraftTest)

} // namespace sinew::test::scenes

#include "render_draft_test.moc"
