#include <sinew/character/capture.h>
#include <sinew/trace/pack/invariants.h>

#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>
#include <tests/trace/pack_fixture.h>

#include <cstring>

namespace sinew::test {

class BadPackTest : public QObject {
    Q_OBJECT

    static std::string errorOf(std::span<const std::byte> bytes) {
        const DefinitionResult result = loadPack(bytes);
        return result.definition ? "loaded" : describeAll(result.diagnostics);
    }

    static trace::Bytes withWord(trace::Bytes bytes, std::size_t offset, std::uint32_t word) {
        std::memcpy(&bytes.at(offset), &word, sizeof(word));
        return bytes;
    }

    /// A flipped bit, or a word that is small, negative, huge or not a number.
    static trace::Bytes mutated(trace::Bytes bytes, Random& random) {
        constexpr std::array<std::uint32_t, 8> words{0, 1, 2, 7, 0xFFFFFFFF, 0x7FC00000, 0x7F7FFFFF, 0x7FE00000};
        if (random.oneIn(2)) {
            const std::size_t offset = random.below(bytes.size() / 4) * 4;
            return withWord(std::move(bytes), offset, words.at(random.below(words.size())));
        }
        const std::size_t offset = random.below(bytes.size());
        bytes[offset] ^= std::byte{1} << random.below(8);
        return bytes;
    }

    static void use(const DefinitionPtr& definition, Random& random) {
        Character character(definition);
        for (int tick = 0; tick < 30; ++tick) {
            playAtRandom(character, random);
        }
        character.activeLayers();
        rig::meshBounds(*definition->data().model, capturePose(*definition, character.pose()));
    }

private slots:
    void eachKindOfBadFileIsNamed() {
        const trace::Bytes pack = packOf(*wholeDefinition());
        const auto ofText = [](std::string_view text) { return errorOf(std::as_bytes(std::span(text))); };
        SINEW_VERIFY_CONTAINS(errorOf({}), "is empty");
        SINEW_VERIFY_CONTAINS(ofText("glTF and more"), "not a Sinew pack");
        SINEW_VERIFY_CONTAINS(ofText("version https://git-lfs.github.com/spec/v1"), "Git LFS pointer");
        SINEW_VERIFY_CONTAINS(errorOf(withWord(pack, 8, 2)), "format 2, and this Sinew reads up to format 1");
        SINEW_VERIFY_CONTAINS(errorOf(withWord(pack, 12, 0xFFFFFFFF)), "damaged: its header");
        SINEW_VERIFY_CONTAINS(errorOf(withWord(pack, 200, 0x12345678)), "damaged: its checksum");
        SINEW_VERIFY_CONTAINS(errorOf(trace::seal(pack).value()), "damaged: its structure");
        for (std::size_t size = 1; size < pack.size(); size += 1 + size / 40) {
            SINEW_VERIFY_CONTAINS(errorOf(std::span(pack).first(size)), "cut off");
        }
    }

    void anErrorNamesTheFile() {
        const ScratchFolder folder;
        SINEW_VERIFY_CONTAINS(describeAll(loadPack(folder.path("a.sinewpack")).diagnostics),
                              "a.sinewpack: error: there is no such file");
        SINEW_VERIFY_CONTAINS(describeAll(loadPack(folder.write("b.sinewpack", "SINEWPAK\1")).diagnostics),
                              "b.sinewpack: error: the pack is cut off");
        SINEW_VERIFY_CONTAINS(describeAll(loadPack(folder.path()).diagnostics), "not a plain file");
    }

    void eachPromiseOfAModelIsChecked() {
        const std::vector<void (*)(rig::Model&)> faults{
            [](rig::Model& model) { model.skeleton.joints[2].parent = 2; },
            [](rig::Model& model) { model.skeleton.joints[2].label = "j1"; },
            [](rig::Model& model) { model.skeleton.joints[2].rest.scale.x = NAN; },
            [](rig::Model& model) { model.meshes[0].primitives[0].indices[1] = 3; },
            [](rig::Model& model) { model.meshes[0].primitives[0].uvs.pop_back(); },
            [](rig::Model& model) { model.meshes[0].primitives[0].targets.pop_back(); },
            [](rig::Model& model) { model.meshes[0].primitives[0].influences[0].skinJoint = 99; },
            [](rig::Model& model) { model.meshes[0].primitives[0].material = -2; },
            [](rig::Model& model) { model.skins[0].joints[0] = 6; },
            [](rig::Model& model) { model.instances[0].firstMorph = 1; },
            [](rig::Model& model) { model.materials[0].normalTexture.image = 1; },
            [](rig::Model& model) { model.images[0].height = 2; },
            [](rig::Model& model) { model.clips[0].duration = -1.0; },
            [](rig::Model& model) { model.clips[0].curves[0].values.pop_back(); },
            [](rig::Model& model) { model.clips[0].curves.push_back(model.clips[0].curves[0]); }};
        QCOMPARE(trace::brokenPromise(wholeModel()), "");
        for (std::size_t index = 0; index < faults.size(); ++index) {
            rig::Model model = wholeModel();
            faults[index](model);
            QVERIFY2(!trace::encodePack(model, {}, {}), std::to_string(index).c_str());
        }
    }

    void anyChangeToTheFileIsRefused() {
        const trace::Bytes pack = packOf(*wholeDefinition());
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            const trace::Bytes changed = mutated(pack, random);
            QCOMPARE(errorOf(changed) == "loaded", changed == pack);
        }
    }

    void changedContentUnderAValidChecksumIsRefusedOrPlays() {
        const trace::Bytes content = trace::unseal(packOf(*wholeDefinition())).value();
        const int rounds = std::max(qEnvironmentVariableIntValue("SINEW_MUTATIONS"), 3000);
        Random random(2);
        int played = 0;
        for (int round = 0; round < rounds; ++round) {
            const trace::Bytes once = mutated(content, random);
            const DefinitionResult result =
                loadPack(trace::seal(random.oneIn(2) ? once : mutated(once, random)).value());
            QCOMPARE(hasErrors(result.diagnostics), !result.definition);
            if (result.definition) {
                use(result.definition, random);
                ++played;
            }
        }
        QVERIFY(played > rounds / 10 && played < rounds * 9 / 10);
    }
};

SINEW_TEST(BadPackTest)

} // namespace sinew::test

#include "bad_pack_test.moc"
