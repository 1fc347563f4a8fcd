#include <sinew/character/definition_data.h>
#include <sinew/pose/kernels.h>

#include <tests/support/definitions.h>
#include <tests/support/pose_errors.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

#include <hwy/targets.h>

namespace sinew::test {

/// Each test runs once for each instruction set that this processor has.
class KernelsTest : public QObject {
    Q_OBJECT

    using Register = pose::Register;

    /// On both sides of a group's edge and of a tile's.
    static constexpr std::array<std::size_t, 6> jointCounts{1, 6, 8, 53, 95, 210};

    static PoseErrors errorsOf(const Definition& definition, const pose::Program& program, pose::Resources resources,
                               const ReferencePose& expected) {
        const pose::ClipLibrary& clips = *definition.data().clips;
        std::vector<pose::JointGroup> locals(clips.layout().groupCount());
        std::vector<Affine> models(definition.jointCount());
        resources.clips = &clips;
        pose::runProgram(program, resources, locals.data());
        pose::composeHierarchy(clips.layout(), locals.data(), {}, 0, models.size(), models.data());
        return compareWithReference(definition, {definition.data(), locals.data(), models.data()}, expected);
    }

    /// Calls `trial(definition, model, random)` many times over skeletons of each size, and checks the worst error.
    static void checkTrials(const auto& trial, bool ignoresScales = false) {
        PoseErrors worst;
        for (const std::size_t joints : jointCounts) {
            const auto seed = static_cast<std::uint32_t>(joints);
            const auto model = std::make_shared<rig::Model>(randomModel(seed, joints, 3));
            for (std::size_t joint = 0; joint < joints && ignoresScales; joint += 3) {
                model->skeleton.joints[joint].ignoresParentScale = true;
            }
            const DefinitionPtr definition = define(model);
            Random random(seed);
            for (int count = 0; count < 10; ++count) {
                worst.include(trial(*definition, *model, random));
            }
        }
        // Splines are cut to 0.02°, and matrices gather that down a chain of ten joints.
        QVERIFY2(worst.degrees < 0.05F && worst.localValues < 1e-4F && worst.matrices < 2e-3F, worst.text().c_str());
    }

    static float anyTime(const rig::Model& model, std::size_t clip, Random& random) {
        return random.between(0.0F, static_cast<float>(model.clips[clip].duration));
    }

    /// Whole groups are 0 too, so that skipping them is tried.
    static std::vector<float> anyJointWeights(const rig::Model& model, Random& random) {
        std::vector<float> weights(model.skeleton.joints.size());
        for (std::size_t joint = 0; joint < weights.size(); ++joint) {
            weights[joint] = joint / 8 % 3 == 1 ? 0.0F : std::clamp(random.between(-0.5F, 1.5F), 0.0F, 1.0F);
        }
        return weights;
    }

    static std::vector<pose::JointGroup> sampled(const Definition& definition, std::uint32_t clip, float time) {
        std::vector<pose::JointGroup> groups(definition.data().clips->layout().groupCount());
        pose::Program program;
        program.sample(Register::Result, clip, time);
        pose::runProgram(program, {.clips = definition.data().clips.get()}, groups.data());
        return groups;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<qint64>("target");
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            QTest::newRow(hwy::TargetName(target)) << qint64{target};
        }
    }

    void init() {
        QFETCH_GLOBAL(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
    }

    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void streamingCopiesThePoseAndComposesTheSame() {
        for (const std::uint32_t joints : {1U, 8U, 55U, 240U}) {
            const DefinitionPtr definition = define(std::make_shared<rig::Model>(randomModel(joints, joints, 1)));
            const pose::Layout& layout = definition->data().clips->layout();
            QVERIFY(pose::canStream(layout));
            std::vector<Affine> expected(joints);
            alignas(pose::JointGroup) std::array<Affine, 241> room;
            const std::span models = std::span(room).first(joints);
            std::vector<pose::JointGroup> copy(layout.groupCount());
            pose::composeHierarchy(layout, layout.rest.data(), {}, 0, joints, expected.data());
            pose::composeAndStream(layout, layout.rest.data(), {}, models.data(), copy.data());
            pose::finishStreaming();
            QVERIFY(std::ranges::equal(std::as_bytes(models), std::as_bytes(std::span(expected))));
            QVERIFY(std::ranges::equal(std::as_bytes(std::span(copy)), std::as_bytes(std::span(layout.rest))));
            QCOMPARE(room[joints].rows[0], Affine().rows[0]);
        }
    }

    void jointsCanIgnoreTheirParentsScale() {
        const auto trial = [](const Definition& definition, const rig::Model& model, Random& random) {
            const float time = anyTime(model, 0, random);
            pose::Program program;
            program.sample(Register::Result, 0, time);
            return errorsOf(definition, program, {}, samplePose(model, 0, time));
        };
        checkTrials(trial, true);
    }

    void sampling() {
        checkTrials([](const Definition& definition, const rig::Model& model, Random& random) {
            const float time = anyTime(model, 0, random);
            pose::Program program;
            program.sample(Register::Result, 0, time);
            return errorsOf(definition, program, {}, samplePose(model, 0, time));
        });
    }

    void blendingWhileSampling() {
        checkTrials([](const Definition& definition, const rig::Model& model, Random& random) {
            pose::Program program;
            ReferencePose expected = restPose(model);
            for (std::uint32_t clip = 0; clip < 3; ++clip) {
                const float time = anyTime(model, clip, random);
                const float weight = clip == 0 ? 1.0F : random.between(0.0F, 1.0F);
                program.sample(Register::Result, clip, time, weight);
                expected = blendPoses(model, expected, samplePose(model, clip, time), weight);
            }
            return errorsOf(definition, program, {}, expected);
        });
    }

    void maskedOverride() {
        checkTrials([](const Definition& definition, const rig::Model& model, Random& random) {
            const std::vector<float> weights = anyJointWeights(model, random);
            const pose::Mask mask(definition.data().clips->layout(), weights);
            const float time = anyTime(model, 1, random);
            const float weight = random.oneIn(2) ? 1.0F : random.between(0.0F, 1.0F);
            pose::Program program;
            program.rest(Register::Result);
            program.sample(Register::Source, 1, time, 1.0F, 0);
            program.blend(Register::Result, Register::Source, weight, 0);
            return errorsOf(definition, program, {.masks = {&mask, 1}},
                            blendPoses(model, restPose(model), samplePose(model, 1, time), weight, weights));
        });
    }

    void maskedAdditive() {
        checkTrials([](const Definition& definition, const rig::Model& model, Random& random) {
            const std::vector<float> weights = anyJointWeights(model, random);
            const pose::Mask mask(definition.data().clips->layout(), weights);
            const std::vector<pose::JointGroup> reference = sampled(definition, 2, 0.0F);
            const float time = anyTime(model, 1, random);
            const float weight = random.between(0.0F, 1.0F);
            pose::Program program;
            program.sample(Register::Result, 0, 0.0F);
            program.sample(Register::Source, 1, time, 1.0F, 0, 0);
            program.add(Register::Result, Register::Source, weight, 0);
            return errorsOf(definition, program, {.masks = {&mask, 1}, .references = reference},
                            addPose(model, samplePose(model, 0, 0.0), samplePose(model, 1, time),
                                    samplePose(model, 2, 0.0), weight, weights));
        });
    }

    void aStoredOffsetLeadsBackToItsPose() {
        checkTrials([](const Definition& definition, const rig::Model& model, Random& random) {
            const float time = anyTime(model, 1, random);
            std::vector<pose::JointGroup> offset = sampled(definition, 0, 0.5F);
            pose::makeOffset(offset.data(), sampled(definition, 1, time).data(), offset.size());
            pose::Program program;
            program.sample(Register::Result, 0, 0.5F);
            program.addOffset(Register::Result, 0, 1.0F);
            return errorsOf(definition, program, {.offsets = offset.data()}, samplePose(model, 1, time));
        });
    }

    void rotationsFollowSlerp() {
        for (const auto& [degrees, tolerance] : {std::pair(20.0F, 0.003F), {90.0F, 0.003F}, {179.0F, 0.03F}}) {
            const glm::quat turn = glm::angleAxis(glm::radians(degrees), glm::vec3(0.6F, 0.0F, 0.8F));
            rig::Model model{.skeleton = {{{"joint", "joint"}}}, .clips = {{.name = "turn", .duration = 1.0}}};
            model.clips[0].curves = {{0,
                                      rig::Channel::Rotation,
                                      rig::Interpolation::Linear,
                                      4,
                                      {0, 1},
                                      {0, 0, 0, 1, turn.x, turn.y, turn.z, turn.w}}};
            ClipSampler sampler(define(std::make_shared<const rig::Model>(model)));
            for (int step = 0; step <= 50; ++step) {
                sampler.sample({0}, step / 50.0);
                const float angle = degreesBetween(Transform().rotation, sampler.pose().local({0}).rotation);
                QVERIFY2(std::abs(angle - degrees * step / 50) < tolerance, qPrintable(QString::number(angle)));
            }
        }
    }
};

SINEW_TEST(KernelsTest)

} // namespace sinew::test

#include "kernels_test.moc"
