#include <tests/io/gltf_file.h>
#include <tests/support/registry.h>

namespace sinew::test {

class GltfMaterialTest : public QObject {
    Q_OBJECT

    static GltfFile textured(const std::string& uri) {
        GltfFile file;
        file.patch(R"({"materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}},
                                      "emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0}}],
                       "textures": [{"source": 0}]})");
        file.json["images"][0]["uri"] = uri;
        return file;
    }

private slots:
    void everyPropertyIsRead() {
        GltfFile file;
        file.patch(R"({"materials": [{"name": "skin", "alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true,
            "emissiveFactor": [0, 0.5, 0], "normalTexture": {"index": 0, "scale": 2},
            "occlusionTexture": {"index": 0, "strength": 0.5, "texCoord": 1},
            "extensions": {"KHR_materials_unlit": {}, "KHR_materials_emissive_strength": {"emissiveStrength": 4}},
            "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 0.5], "metallicFactor": 0.25, "roughnessFactor": 0.75,
                "baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform":
                    {"offset": [0, 1], "rotation": 1.5707963, "scale": [0.5, 0.25]}}}}}],
            "textures": [{"source": 0, "sampler": 0}],
            "samplers": [{"wrapS": 33071, "wrapT": 33648, "magFilter": 9728}]})");
        file.json["images"][0]["bufferView"] = file.addView(redBlueImage());
        const rig::Model model = imported(importBytes("model.glb", file.glb())).model;
        const rig::Material& material = model.materials.at(0);
        QVERIFY(material.baseColor == glm::vec4(1, 0, 0, 0.5) && material.emissive == glm::vec3(0, 2, 0));
        QVERIFY(material.metallic == 0.25F && material.roughness == 0.75F);
        QVERIFY(material.normalScale == 2 && material.occlusionStrength == 0.5F &&
                material.occlusionTexture.uvSet == 1);
        QVERIFY(material.alphaMode == rig::AlphaMode::Mask && material.alphaCutoff == 0.25F);
        QVERIFY(material.doubleSided && material.unlit);
        const rig::Texture& texture = material.baseColorTexture;
        QVERIFY(texture.wrapU == rig::Wrap::Clamp && texture.wrapV == rig::Wrap::Mirror && texture.nearest);
        SINEW_VERIFY_AT(texture.uvTransform * glm::vec3(1, 1, 1), 0.25, 0.5, 1);
        QCOMPARE(model.images.size(), 1U);
        QCOMPARE(model.images.at(texture.image).rgba, (std::vector<std::uint8_t>{255, 0, 0, 255, 0, 0, 255, 255}));
    }

    void specularGlossinessIsConverted() {
        GltfFile file;
        file.patch(R"({"extensionsRequired": ["KHR_materials_pbrSpecularGlossiness"], "textures": [{"source": 0}],
            "materials": [{"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [1, 0, 0, 0.5],
                              "diffuseTexture": {"index": 0}, "specularFactor": [0, 0, 0], "glossinessFactor": 0.25}}},
                          {"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0, 0, 0, 1],
                              "specularFactor": [1, 0.75, 0.25]}}}]})");
        file.json["images"][0]["bufferView"] = file.addView(redBlueImage());
        const io::ImportedModel result = imported(file.read());
        QCOMPARE(result.warnings.size(), 1U);
        SINEW_VERIFY_HOLDS(warningText(result), "their shine is approximate");
        const rig::Material& cloth = result.model.materials.at(0);
        QVERIFY(cloth.baseColor == glm::vec4(1, 0, 0, 0.5) && cloth.metallic == 0 && cloth.roughness == 0.75F);
        QCOMPARE(cloth.baseColorTexture.image, 0);
        const rig::Material& gold = result.model.materials.at(1);
        QVERIFY(gold.baseColor == glm::vec4(1, 0.75, 0.25, 1) && gold.metallic == 1);
    }

    void aTextureIsFoundHoweverItIsNamed() {
        const ScratchFolder folder;
        folder.write("Textures/Skin é.png", redBlueImage());
        const std::string embedded = QByteArray::fromStdString(redBlueImage()).toBase64().toStdString();
        for (const std::string& uri : std::vector<std::string>{"Textures/Skin%20%C3%A9.png", "textures\\SKIN é.PNG",
                                                               "C:\\Users\\ann\\Skin é.png", "/home/ann/Skin é.png",
                                                               "data:image/x-any;base64," + embedded}) {
            const io::ImportedModel result = imported(io::importModel(folder.write("a.gltf", textured(uri).text())));
            QCOMPARE(warningText(result), "");
            QCOMPARE(result.model.images.at(0).width, 2U);
        }
    }

    void aBadTextureLeavesAPlainMaterial() {
        const ScratchFolder folder;
        folder.write("junk.png", "not an image");
        folder.write("empty.png", "");
        for (const auto& [uri, cause] :
             std::map<std::string, QString>{{"absent.png", "\"absent.png\": warning: the image file is missing"},
                                            {"junk.png", "damaged"},
                                            {"empty.png", "is empty"},
                                            {"data:image/png;base64,", "base64"},
                                            {"https://example.invalid/junk.png", "network address"}}) {
            const io::ImportedModel result = imported(io::importModel(folder.write("a.gltf", textured(uri).text())));
            QCOMPARE(result.warnings.size(), 1U);
            SINEW_VERIFY_HOLDS(warningText(result), cause);
            QCOMPARE(result.model.materials[0].baseColorTexture.image, rig::absent);
            SINEW_VERIFY_AT(result.model.materials[0].emissive, 0, 0, 0);
        }
    }

    void anUnknownExtensionIsNamed() {
        GltfFile file;
        file.json["extensionsUsed"] = {"KHR_materials_sheen", "KHR_mesh_quantization"};
        QCOMPARE(imported(file.read()).warnings.size(), 1U);
        SINEW_VERIFY_HOLDS(warningText(imported(file.read())), "KHR_materials_sheen: warning");
        file.json["extensionsRequired"] = {"KHR_mesh_quantization", "EXT_mesh_gpu_instancing"};
        SINEW_VERIFY_HOLDS(errorText(file.read()), "requires the extension EXT_mesh_gpu_instancing");
        file.json["extensionsRequired"] = file.json["extensionsUsed"] = {"EXT_texture_webp"};
        SINEW_VERIFY_HOLDS(warningText(imported(file.read())), "EXT_texture_webp: warning");
    }
};

SINEW_TEST(GltfMaterialTest)

} // namespace sinew::test

#include "gltf_material_test.moc"
