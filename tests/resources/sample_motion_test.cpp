#include <tests/resources/mannequin.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace sinew::test::mannequin {

class SampleMotionTest : public QObject {
    Q_OBJECT

    static constexpr float touching = 0.001F; ///< Metres above the ground.

    static void addClips(std::initializer_list<const char*> names) {
        QTest::addColumn<QString>("clip");
        for (const char* name : names) {
            QTest::newRow(name) << name;
        }
    }

    static QByteArray at(double frame, double value) {
        return QString("%1 at frame %2").arg(value).arg(frame).toUtf8();
    }

    static float lowestPoint(const QString& clip, double frame) {
        return rig::meshBounds(model(), atFrame(clip, frame)).min.y;
    }

    static float farthestApart(const rig::PosedModel& first, const rig::PosedModel& second) {
        const auto a = skinOf(first);
        const auto b = skinOf(second);
        float farthest = 0.0F;
        for (std::size_t vertex = 0; vertex < a.size(); ++vertex) {
            farthest = std::max(farthest, glm::distance(a[vertex], b[vertex]));
        }
        return farthest;
    }

    static float leftKneeDegrees(const QString& clip, int frame) {
        const rig::PosedModel pose = atFrame(clip, frame);
        const glm::vec3 knee = positionOf(pose, "shin.L");
        return glm::degrees(std::acos(glm::dot(glm::normalize(knee - positionOf(pose, "thigh.L")),
                                               glm::normalize(positionOf(pose, "foot.L") - knee))));
    }

    /// The greatest change in any joint's turn from one frame to the next, in degrees. The clip wraps.
    static float sharpestChange(const QString& clip, int frame) {
        const int frames = lastFrame(clip);
        const std::array poses{atFrame(clip, (frame + frames - 1) % frames), atFrame(clip, frame),
                               atFrame(clip, frame + 1)};
        float sharpest = 0.0F;
        for (std::size_t index = 0; index < poses[0].joints.size(); ++index) {
            const auto rotation = [&](int which) { return decompose(poses[which].joints[index]).rotation; };
            const glm::quat expected = rotation(1) * glm::conjugate(rotation(0)) * rotation(1);
            const glm::quat surprise = rotation(2) * glm::conjugate(expected);
            const float halfSine = glm::length(glm::vec3(surprise.x, surprise.y, surprise.z));
            sharpest = std::max(sharpest, glm::degrees(2 * std::asin(std::min(halfSine, 1.0F))));
        }
        return sharpest;
    }

private slots:
    void loopsClose_data() { addClips({"Idle", "Walk", "Run", "Breath", "StepLeft", "StepRight", "StepBack"}); }
    void loopsClose() {
        QFETCH(QString, clip);
        QVERIFY(farthestApart(atFrame(clip, 0), atFrame(clip, lastFrame(clip))) < 1e-5F);
        QVERIFY(farthestApart(atFrame(clip, 0), atFrame(clip, lastFrame(clip) / 2.0)) > 0.005F);
    }

    void whatTouchesTheGroundMovesWithIt_data() {
        addClips({"Idle", "Walk", "Run", "Wave", "Breath", "StepLeft", "StepRight", "StepBack"});
    }
    void whatTouchesTheGroundMovesWithIt() {
        QFETCH(QString, clip);
        const glm::vec3 ground = -statedVelocity(clip) / static_cast<float>(fps);
        int contacts = 0;
        auto before = skinOf(atFrame(clip, 0));
        for (int frame = 1; frame <= lastFrame(clip); ++frame) {
            auto after = skinOf(atFrame(clip, frame));
            for (std::size_t vertex = 0; vertex < after.size(); ++vertex) {
                if (before[vertex].y < touching && after[vertex].y < touching) {
                    const float slip = glm::distance(after[vertex] - before[vertex], ground);
                    QVERIFY2(slip < 0.001F, at(frame, slip));
                    ++contacts;
                }
            }
            before = std::move(after);
        }
        QVERIFY(contacts > lastFrame(clip));
    }

    void feetStayAboveTheGround_data() {
        addClips({"Idle", "Walk", "Run", "Wave", "Breath", "StepLeft", "StepRight", "StepBack"});
    }
    void feetStayAboveTheGround() {
        QFETCH(QString, clip);
        for (int frame = 0; frame < lastFrame(clip); ++frame) {
            const float onKey = lowestPoint(clip, frame);
            QVERIFY2(onKey > -1e-4F, at(frame, onKey));
            // Between keys the joints turn evenly, which cuts the corner of a rolling foot.
            const float between = lowestPoint(clip, frame + 0.5);
            QVERIFY2(between > -0.005F, at(frame + 0.5, between));
        }
    }

    void noJointJumps_data() {
        QTest::addColumn<QString>("clip");
        QTest::addColumn<float>("limit");
        QTest::newRow("Idle") << "Idle" << 1.5F;
        QTest::newRow("Walk") << "Walk" << 12.0F;
        QTest::newRow("Run") << "Run" << 20.0F;
        QTest::newRow("Wave") << "Wave" << 12.0F;
        QTest::newRow("Breath") << "Breath" << 0.1F;
        QTest::newRow("StepLeft") << "StepLeft" << 12.0F;
        QTest::newRow("StepBack") << "StepBack" << 12.0F;
    }
    void noJointJumps() {
        QFETCH(QString, clip);
        QFETCH(float, limit);
        for (int frame = 0; frame < lastFrame(clip); ++frame) {
            const float change = sharpestChange(clip, frame);
            QVERIFY2(change < limit, at(frame, change));
        }
    }

    void gaitsBeginAsTheLeftHeelLands_data() { addClips({"Walk", "Run"}); }
    void gaitsBeginAsTheLeftHeelLands() {
        QFETCH(QString, clip);
        const auto leadingHeelIsDown = [&](int frame, float side) {
            return std::ranges::any_of(skinOf(atFrame(clip, frame)), [&](glm::vec3 point) {
                return point.y < touching && point.z > 0.1F && point.x * side > 0;
            });
        };
        const int frames = lastFrame(clip);
        QVERIFY(!leadingHeelIsDown(frames - 1, 1) && leadingHeelIsDown(0, 1));
        QVERIFY(!leadingHeelIsDown(frames / 2 - 1, -1) && leadingHeelIsDown(frames / 2, -1));
        QVERIFY(positionOf(atFrame(clip, 0), "hand.R").z > positionOf(atFrame(clip, 0), "hand.L").z + 0.2F);
    }

    void onlyTheRunLeavesTheGround() {
        const auto shareInFlight = [](const QString& clip) {
            int frames = 0;
            for (int frame = 0; frame < lastFrame(clip); ++frame) {
                frames += lowestPoint(clip, frame) > touching ? 1 : 0;
            }
            return static_cast<double>(frames) / lastFrame(clip);
        };
        QCOMPARE(shareInFlight("Walk"), 0.0);
        QVERIFY(shareInFlight("Run") > 0.25 && shareInFlight("Run") < 0.5);
    }

    void theWalkingKneeBendsTwiceACycle() {
        const auto knee = [](double phase) { return leftKneeDegrees("Walk", qRound(phase * lastFrame("Walk"))); };
        QVERIFY(knee(0) < 10);                       // Heel strike.
        QVERIFY(knee(0.15) > 14 && knee(0.15) < 22); // Taking the weight.
        QVERIFY(knee(0.36) < 10);                    // Tall over the foot.
        QVERIFY(knee(0.73) > 55 && knee(0.73) < 70); // Swinging through.
    }

    void theWaveLeavesTheIdlePoseAndReturns() {
        const rig::PosedModel idle = atFrame("Idle", 0);
        QVERIFY(farthestApart(atFrame("Wave", 0), idle) < 0.001F);
        QVERIFY(farthestApart(atFrame("Wave", lastFrame("Wave")), idle) < 0.001F);
        const rig::PosedModel waving = atFrame("Wave", lastFrame("Wave") / 2.0);
        QVERIFY(positionOf(waving, "hand.R").y > positionOf(waving, "upper_arm.R").y);
        QVERIFY(positionOf(waving, "hand.L").y < positionOf(waving, "hips").y);
    }

    void theProjectBlendsAtTheTrueSpeeds() {
        QFile file(sampleFile("mannequin.sinew"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonValue machine = QJsonDocument::fromJson(file.readAll())["machine"];
        QCOMPARE(static_cast<float>(machine["context"]["speed"].toDouble()), statedSpeed("Walk"));
        const QJsonArray children =
            machine["states"]["body"]["states"]["move"]["meta"]["animation"]["blendTree"]["children"].toArray();
        QCOMPARE(children.size(), 3);
        for (const QJsonValue child : children) {
            QCOMPARE(static_cast<float>(child["threshold"].toDouble()), statedSpeed(child["clip"].toString()));
        }
    }
};

SINEW_TEST(SampleMotionTest)

} // namespace sinew::test::mannequin

#include "sample_motion_test.moc"
