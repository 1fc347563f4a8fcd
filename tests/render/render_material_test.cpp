#include <tests/render/test_scenes.h>
#include <tests/support/registry.h>

namespace sinew::test::scenes {

class RenderMaterialTest : public QObject {
    Q_OBJECT

    static constexpr glm::vec3 middle{0, 1, 0};
    static constexpr glm::vec3 topLeft{-0.5F, 1.5F, 0};
    static constexpr glm::vec3 topRight{0.5F, 1.5F, 0};
    static constexpr glm::vec3 bottomLeft{-0.5F, 0.5F, 0};
    static constexpr glm::vec3 bottomRight{0.5F, 0.5F, 0};
    static constexpr glm::ivec3 red{255, 0, 0};
    static constexpr glm::ivec3 green{0, 255, 0};
    static constexpr glm::ivec3 blue{0, 0, 255};

    static glm::ivec3 shown(const rig::Model& model, glm::vec3 point = middle) {
        return colorAt(frontView(model), point);
    }
    static bool isBackdrop(const rig::Model& model, glm::vec3 point = middle) {
        return shown(model, point) == shown({}, point);
    }

    /// Red and green above; blue and a transparent grey below.
    static rig::Model quarters() {
        rig::Model model = card(unlit(glm::vec4(1)));
        model.images.push_back({"", 2, 2, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 100, 100, 100, 0}});
        model.materials[0].baseColorTexture = {.image = 0, .nearest = true};
        return model;
    }

    static rig::Model withMap(rig::Texture rig::Material::* slot, glm::ivec3 texel, const rig::Material& base = {}) {
        rig::Model model = card(base);
        model.images.push_back({"", 1, 1, {std::uint8_t(texel.r), std::uint8_t(texel.g), std::uint8_t(texel.b), 255}});
        (model.materials[0].*slot).image = 0;
        return model;
    }

    static rig::Primitive& surfaceOf(rig::Model& model) { return model.meshes[0].primitives[0]; }

private slots:
    void aTextureShowsUprightInItsOwnColours() {
        QCOMPARE(shown(quarters(), topLeft), red);
        QCOMPARE(shown(quarters(), topRight), green);
        QCOMPARE(shown(quarters(), bottomLeft), blue);
        QVERIFY(gap(shown(quarters(), bottomRight), glm::ivec3(100)) <= 1);
    }

    void factorsAndVertexColoursAreLinear() {
        rig::Model model = card(unlit({0.5F, 1, 1, 1}));
        surfaceOf(model).colors.assign(4, {1, 0.2F, 0, 1});
        QVERIFY(gap(shown(model), {188, 124, 0}) <= 1);
    }

    void uvSetTransformAndWrapChooseTheTexel() {
        rig::Model model = quarters();
        rig::Texture& texture = model.materials[0].baseColorTexture;
        texture.uvTransform[2] = {1, 0, 1};
        QCOMPARE(shown(model, topRight), green);
        texture.wrapU = rig::Wrap::Mirror;
        QCOMPARE(shown(model, topRight), red);
        texture.wrapU = rig::Wrap::Clamp;
        QCOMPARE(shown(model, topLeft), green);
        surfaceOf(model).secondUvs.assign(4, {-0.75F, 0.75F});
        texture.uvSet = 1;
        QCOMPARE(shown(model, topRight), blue);
    }

    void aMaskCutsHoles() {
        rig::Model model = quarters();
        model.materials[0].alphaMode = rig::AlphaMode::Mask;
        QVERIFY(isBackdrop(model, bottomRight));
        QCOMPARE(shown(model, topLeft), red);
    }

    void translucentSurfacesBlendFromBackToFront() {
        rig::Model model;
        for (const auto& [color, z] : {std::pair(glm::vec4(1, 0, 0, 0.5F), 0.2F),
                                       {{0, 1, 0, 0.5F}, 0.1F},
                                       {{0, 0, 1, 1}, 0.0F},
                                       {{1, 1, 1, 0.5F}, -0.1F}}) {
            addRigid(model, rectangle({-1, 0}, {1, 2}, z), unlit(color));
            model.materials.back().alphaMode = rig::AlphaMode::Blend;
        }
        QVERIFY(gap(shown(model), {128, 64, 64}) <= 2);
    }

    void onlyADoubleSidedSurfaceShowsItsBack() {
        rig::Model model = card({});
        const glm::ivec3 front = shown(model);
        model.skeleton.joints[0].rest.rotation = glm::quat(glm::radians(glm::vec3(0, 180, 0)));
        QVERIFY(isBackdrop(model));
        model.materials[0].doubleSided = true;
        QVERIFY(gap(shown(model), front) <= 1);
    }

    void aMirroredNodeKeepsItsFrontAndItsLight() {
        rig::Model model = card({});
        const glm::ivec3 plain = shown(model);
        model.skeleton.joints[0].rest.scale.x = -1;
        QVERIFY(gap(shown(model), plain) <= 1);
    }

    void normalsUnderUnevenScaleAgreeWithFlatShading() {
        rig::Model model = card({});
        for (glm::vec3& position : surfaceOf(model).positions) {
            position.z = -position.x;
        }
        surfaceOf(model).normals.assign(4, glm::normalize(glm::vec3(1, 0, 1)));
        const glm::ivec3 unscaled = shown(model);
        model.skeleton.joints[0].rest.scale.z = 0.3F;
        const glm::ivec3 smooth = shown(model);
        surfaceOf(model).normals.clear();
        QVERIFY(gap(shown(model), smooth) <= 1);
        QVERIFY(gap(unscaled, smooth) > 10);
    }

    void aNormalMapLightsLikeTheNormalsItStandsFor() {
        for (const glm::vec3 normal : {glm::vec3(0.6F, 0, 0.8F), glm::vec3(0, -0.6F, 0.8F)}) {
            rig::Model bent = card({});
            surfaceOf(bent).normals.assign(4, normal);
            QVERIFY(gap(shown(bent), shown(card({}))) > 10);
            rig::Model mapped = withMap(&rig::Material::normalTexture, glm::round(127.5F * (normal + 1.0F)));
            QVERIFY(gap(shown(mapped), shown(bent)) <= 2);
            surfaceOf(mapped).tangents.assign(4, {1, 0, 0, 1});
            QVERIFY(gap(shown(mapped), shown(bent)) <= 2);
        }
    }

    void mapsActLikeTheirFactors() {
        const rig::Material metal{.metallic = 1, .roughness = 1};
        const rig::Model mapped = withMap(&rig::Material::metallicRoughnessTexture, {0, 102, 204}, metal);
        QVERIFY(gap(shown(mapped), shown(card({.metallic = 0.8F, .roughness = 0.4F}))) <= 1);
        QVERIFY(gap(shown(mapped), shown(card(metal))) > 5);

        const rig::Model glowing = withMap(&rig::Material::emissiveTexture, red, {.emissive = glm::vec3(0.3F)});
        QVERIFY(gap(shown(glowing), shown(card({.emissive = {0.3F, 0, 0}}))) <= 1);
        QVERIFY(shown(glowing).r > shown(card({})).r + 20);

        QVERIFY(shown(withMap(&rig::Material::occlusionTexture, glm::ivec3(0))).r < shown(card({})).r - 20);
    }
};

SINEW_TEST(RenderMaterialTest)

} // namespace sinew::test::scenes

#include "render_material_test.moc"
