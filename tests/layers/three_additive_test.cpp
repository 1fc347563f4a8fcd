#include <sinew/io/import_model.h>

#include <tests/support/definitions.h>
#include <tests/support/pose_errors.h>
#include <tests/support/random_model.h>
#include <tests/support/reference_script.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// Compares additive layers with three.js's makeClipAdditive and AnimationMixer.
class ThreeAdditiveTest : public QObject {
    Q_OBJECT

    using Json = io::Json;
    static constexpr double framesPerSecond = 30;

    /// The same thing, as a Sinew machine and as three.js actions.
    struct Case {
        double time;
        Json machine{{"type", "parallel"}, {"context", Json::object()}, {"states", Json::object()}};
        Json actions = Json::array();

        void addLayer(Json animation) {
            const std::string name = "layer" + std::to_string(machine["states"].size());
            animation["layer"] = name;
            machine["states"][name]["meta"]["animation"] = std::move(animation);
        }

        void addBase(const std::string& clip, double weight) {
            addLayer({{"clip", clip}, {"weight", weight}});
            actions.push_back({{"clip", clip}, {"weight", weight}});
        }

        /// One clip, or a direct tree of several. Without a `reference` each has its own first frame.
        void addAdditive(const std::vector<std::pair<std::string, double>>& clips, double weight,
                         const std::string& reference = {}, int frame = 0) {
            Json animation{{"blendMode", "additive"}, {"weight", weight}};
            if (!reference.empty()) {
                animation["reference"] = {{"clip", reference}, {"time", frame / framesPerSecond}};
            }
            for (const auto& [clip, share] : clips) {
                const std::string parameter = "p" + std::to_string(actions.size());
                machine["context"][parameter] = share;
                animation["blendTree"]["children"].push_back(
                    {{"clip", clip}, {"parameter", parameter}, {"sync", false}});
                actions.push_back({{"clip", clip},
                                   {"weight", weight * share},
                                   {"reference", {{"clip", reference.empty() ? clip : reference}, {"frame", frame}}}});
            }
            animation["blendTree"]["type"] = "direct";
            if (clips.size() == 1 && clips.front().second == 1) {
                animation.erase("blendTree");
                animation["clip"] = clips.front().first;
            }
            addLayer(std::move(animation));
        }
    };

    /// Splines are left out because three.js has them only in its glTF loader.
    static rig::ModelPtr randomModelWithoutSplines(std::uint32_t seed) {
        rig::Model model = randomModel(seed, 14, 4);
        for (rig::Clip& clip : model.clips) {
            for (rig::Curve& curve : clip.curves) {
                std::vector<float> values;
                for (std::size_t key = 0; key < curve.times.size(); ++key) {
                    std::ranges::copy(curve.keyValue(key), std::back_inserter(values));
                }
                curve.values = std::move(values);
                // Rounding can put the last key just past the end, where only three.js would reach it.
                curve.times.back() = std::min(curve.times.back(), static_cast<float>(clip.duration));
                curve.interpolation = std::min(curve.interpolation, rig::Interpolation::Linear);
            }
        }
        return std::make_shared<const rig::Model>(std::move(model));
    }

    static Json describeJoints(const rig::Model& model) {
        Json joints;
        auto morph = model.restMorphWeights.begin();
        for (const rig::Joint& joint : model.skeleton.joints) {
            const auto& [t, q, s] = joint.rest;
            const rig::MeshInstance* mesh = model.instanceOn(joints.size());
            const auto first = std::exchange(morph, morph + (mesh == nullptr ? 0 : model.morphCount(*mesh)));
            joints.push_back({{"position", {t.x, t.y, t.z}},
                              {"quaternion", {q.x, q.y, q.z, q.w}},
                              {"scale", {s.x, s.y, s.z}},
                              {"morphTargetInfluences", std::vector(first, morph)}});
        }
        return joints;
    }

    static Json describeClip(const rig::Clip& clip) {
        constexpr std::array properties{"position", "quaternion", "scale", "morphTargetInfluences"};
        Json json{{"duration", clip.duration}, {"curves", Json::array()}};
        for (const rig::Curve& curve : clip.curves) {
            json["curves"].push_back({{"joint", curve.joint},
                                      {"property", properties.at(static_cast<std::size_t>(curve.channel))},
                                      {"times", curve.times},
                                      {"values", curve.values},
                                      {"step", curve.interpolation == rig::Interpolation::Step}});
        }
        return json;
    }

    static ReferencePose poseOf(const Json& json) {
        ReferencePose pose{{}, json["morphWeights"].get<std::vector<float>>()};
        for (const Json& joint : json["joints"]) {
            const auto v = joint.get<std::vector<float>>();
            pose.locals.push_back(
                {{v[0], v[1], v[2]}, glm::normalize(glm::quat(v[6], v[3], v[4], v[5])), {v[7], v[8], v[9]}});
        }
        return pose;
    }

    static PoseErrors compare(const rig::ModelPtr& model, const std::vector<Case>& cases) {
        Json input{{"joints", describeJoints(*model)}};
        for (const Case& each : cases) {
            input["cases"].push_back({{"time", each.time}, {"actions", each.actions}});
            for (const Json& action : each.actions) {
                for (const std::string name : {action["clip"], action.value("reference", action)["clip"]}) {
                    if (!input["clips"].contains(name)) {
                        input["clips"][name] = describeClip(model->clips[model->findClip(name).value()]);
                    }
                }
            }
        }
        const std::vector<Json> poses = runReference("three_additive.cjs", {}, input.dump());
        PoseErrors errors;
        for (std::size_t index = 0; index < cases.size(); ++index) {
            Character character(defineMachine(model, cases[index].machine.dump()));
            character.tick(cases[index].time);
            errors.include(compareWithReference(*character.definition(), character.pose(), poseOf(poses.at(index))));
        }
        return errors;
    }

    static void verify(const PoseErrors& errors) {
        qInfo() << errors.text().c_str();
        QVERIFY(errors.degrees < 0.1F && errors.localValues < 1e-4F);
    }

private slots:
    void initTestCase() { SINEW_SKIP_WITHOUT_PACKAGE("three"); }

    void randomClipsAgree_data() {
        QTest::addColumn<int>("layers");
        QTest::addColumn<int>("clips");
        QTest::addColumn<bool>("anyReference");
        QTest::newRow("own first frame") << 1 << 1 << false;
        QTest::newRow("any clip and frame") << 1 << 1 << true;
        QTest::newRow("two layers") << 2 << 1 << true;
        QTest::newRow("direct tree") << 1 << 3 << false;
        QTest::newRow("direct trees with references") << 2 << 2 << true;
    }

    void randomClipsAgree() {
        QFETCH(int, layers);
        QFETCH(int, clips);
        QFETCH(bool, anyReference);
        PoseErrors errors;
        for (std::uint32_t seed = 1; seed <= 2; ++seed) {
            Random random(seed);
            const auto anyClip = [&] { return "c" + std::to_string(random.below(4)); };
            const auto anyWeight = [&] { return random.oneIn(3) ? 1.0 : random.between(0.05F, 1.0F); };
            std::vector<Case> cases;
            while (cases.size() < 30) {
                Case& each = cases.emplace_back(Case{random.between(0.0F, 4.0F)});
                const std::string base = anyClip();
                each.addBase(base, anyWeight());
                for (int layer = 0; layer < layers; ++layer) {
                    std::vector<std::pair<std::string, double>> added(clips);
                    std::ranges::generate(added, [&] { return std::pair{anyClip(), clips == 1 ? 1.0 : anyWeight()}; });
                    const std::string reference = anyReference ? anyClip() : "";
                    const int frame = anyReference ? static_cast<int>(random.below(70)) : 0;
                    each.addAdditive(added, anyWeight(), reference, frame);
                }
            }
            errors.include(compare(randomModelWithoutSplines(seed * 10 + layers + clips), cases));
        }
        verify(errors);
    }

    void theMannequinsAimAndHitAgreeOverAJog() {
        SINEW_SKIP_WITHOUT_DATA();
        const Result<io::ImportedModel> imported =
            io::importModel(dataFile("characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf"));
        QVERIFY(imported);
        std::vector<Case> cases;
        for (const char* aim : {"Pistol_Aim_Up", "Pistol_Aim_Down"}) {
            for (const double time : {0.05, 0.21, 0.62, 1.37}) {
                Case& each = cases.emplace_back(Case{time});
                each.addBase("Jog_Fwd_Loop", 1);
                each.addAdditive({{aim, 1}}, time < 0.5 ? 1 : 0.6, "Pistol_Aim_Neutral", 1);
                each.addAdditive({{"Hit_Chest", 1}}, 0.8);
            }
        }
        verify(compare(std::make_shared<const rig::Model>(imported->model), cases));
    }
};

SINEW_TEST(ThreeAdditiveTest)

} // namespace sinew::test

#include "three_additive_test.moc"
