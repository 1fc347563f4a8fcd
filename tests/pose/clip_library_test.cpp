#include <sinew/character/compile.h>
#include <sinew/character/definition_data.h>

#include <tests/support/allocations.h>
#include <tests/support/checks.h>
#include <tests/support/definitions.h>
#include <tests/support/pose_errors.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

#include <thread>

namespace sinew::test {

class ClipLibraryTest : public QObject {
    Q_OBJECT

    /// One joint that slides along X through these keys.
    static rig::ModelPtr slide(rig::Interpolation interpolation, const std::vector<float>& times,
                               const std::vector<float>& xs) {
        rig::Curve curve{.interpolation = interpolation, .times = times};
        for (const float x : xs) {
            curve.values.insert(curve.values.end(), {x, 0.0F, 0.0F});
        }
        return std::make_shared<const rig::Model>(
            rig::Model{.skeleton = {{{"joint", "joint"}}},
                       .clips = {{.name = "slide", .duration = times.back(), .curves = {curve}}}});
    }

    static float xAt(const rig::ModelPtr& model, double time) {
        ClipSampler sampler(define(model));
        sampler.sample({0}, time);
        return sampler.pose().local({0}).translation.x;
    }

private slots:
    void aStepChangesExactlyAtItsKey() {
        // 4 s and 8 s are edges of blocks, and 8 s is the clip's end.
        const rig::ModelPtr model = slide(rig::Interpolation::Step, {0, 10.0F / 24, 4, 8}, {1, 2, 3, 4});
        QCOMPARE(xAt(model, 0.4166), 1.0F);
        QCOMPARE(xAt(model, 10.0 / 24), 2.0F);
        QCOMPARE(xAt(model, 3.99999), 2.0F);
        QCOMPARE(xAt(model, 4.0), 3.0F);
        QCOMPARE(xAt(model, 7.99999), 3.0F);
        QCOMPARE(xAt(model, 8.0), 4.0F);
    }

    void twoLinearKeysAtOneTimeAreAJump() {
        const rig::ModelPtr model = slide(rig::Interpolation::Linear, {0, 1, 1, 2}, {0, 1, 5, 6});
        SINEW_COMPARE_NEAR(xAt(model, 0.999), 0.999, 1e-5);
        QCOMPARE(xAt(model, 1.0), 5.0F);
        QCOMPARE(xAt(model, 1.5), 5.5F);
    }

    void timeIsClampedAndNeverWrapped() {
        const rig::ModelPtr model = slide(rig::Interpolation::Linear, {1, 2}, {3, 7});
        for (const double early : {-5.0, 0.0, 0.5, std::nan("")}) {
            QCOMPARE(xAt(model, early), 3.0F);
        }
        for (const double late : {2.0, 2.5, 1e300}) {
            QCOMPARE(xAt(model, late), 7.0F);
        }
    }

    void aClipCanHaveNoLengthOrAWildOne() {
        QCOMPARE(xAt(slide(rig::Interpolation::Linear, {0}, {3}), 1.0), 3.0F);
        SINEW_COMPARE_NEAR(xAt(slide(rig::Interpolation::Linear, {0, 1e12F}, {0, 8}), 5e11), 4.0, 1e-5);
    }

    void aSplineBetweenEqualKeysStillSwings() {
        const rig::ModelPtr model = slide(rig::Interpolation::CubicSpline, {0, 1}, {0, 0, 4, -4, 0, 0});
        SINEW_COMPARE_NEAR(xAt(model, 0.5), 1.0, 1e-4);
        SINEW_COMPARE_NEAR(xAt(model, 0.1), 0.36, 1e-4);
    }

    void aLongClipIsRightInEveryBlock() {
        const auto model = std::make_shared<const rig::Model>(randomModel(7, 12, 1, 40.0F));
        const DefinitionPtr definition = define(model);
        ClipSampler sampler(definition);
        PoseErrors worst;
        for (int step = 170; step >= 0; --step) {
            sampler.sample({0}, step / 4.0);
            worst.include(compareWithReference(*definition, sampler.pose(), samplePose(*model, 0, step / 4.0)));
        }
        QVERIFY2(worst.degrees < 0.03F && worst.localValues < 2e-4F, worst.text().c_str());
    }

    void onlyTheFirstVisitToABlockCompiles() {
        ClipSampler sampler(define(slide(rig::Interpolation::Linear, {0, 600}, {0, 1})));
        const auto allocatesAt = [&](double time) {
            const std::size_t before = allocationCount();
            sampler.sample({0}, time);
            return allocationCount() != before;
        };
        QVERIFY(allocatesAt(301.0));
        QVERIFY(!allocatesAt(302.0));
        QVERIFY(allocatesAt(10.0));
    }

    void anEditCompilesOnlyTheBlocksThatItTouches() {
        const std::vector<float> times{0, 2, 5, 6, 7, 9, 12};
        const DefinitionPtr before = define(slide(rig::Interpolation::Linear, times, {0, 1, 2, 3, 4, 5, 6}));
        before->data().clips->compileWhole(0);
        const DefinitionPtr after =
            compileDefinition(slide(rig::Interpolation::Linear, times, {0, 1, 2, 30, 4, 5, 6}), {}, before.get())
                .definition;
        const auto isShared = [&](float time) {
            return before->data().clips->seek(0, time).block == after->data().clips->seek(0, time).block;
        };
        QVERIFY(isShared(1.0F));
        QVERIFY(!isShared(6.0F));
        QVERIFY(isShared(10.0F));
    }

    void stillChannelsAreStoredOnce() {
        std::vector<float> times(100);
        std::ranges::generate(times, [next = 0.0F]() mutable { return next += 0.03F; });
        const pose::ClipLibrary still(slide(rig::Interpolation::Linear, times, std::vector(100, 2.0F)));
        const pose::ClipLibrary moving(slide(rig::Interpolation::Linear, times, times));
        QVERIFY(still.seek(0, 0.0F).block->frames.empty());
        QVERIFY(moving.seek(0, 0.0F).block->moves(0, 0) && !moving.seek(0, 0.0F).block->moves(0, 1));
    }

    void threadsThatCompileAtOnceGetTheSameBlocks() {
        const pose::ClipLibrary library(std::make_shared<const rig::Model>(randomModel(3, 20, 4, 30.0F)));
        const auto visitAll = [&](std::vector<const pose::ClipBlock*>& seen) {
            for (std::size_t visit = 0; visit < 64; ++visit) {
                seen.push_back(library.seek(visit % 4, static_cast<float>(visit) / 4).block);
            }
        };
        std::vector<const pose::ClipBlock*> first;
        std::vector<const pose::ClipBlock*> second;
        {
            const std::jthread other([&] { visitAll(first); });
            visitAll(second);
        }
        QVERIFY(first == second);
    }
};

SINEW_TEST(ClipLibraryTest)

} // namespace sinew::test

#include "clip_library_test.moc"
