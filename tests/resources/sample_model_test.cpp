#include <sinew/io/import_model.h>

#include <tests/resources/mannequin.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

#include <QJsonDocument>
#include <QProcess>

#include <glm/geometric.hpp>

namespace sinew::test::mannequin {

class SampleModelTest : public QObject {
    Q_OBJECT

    static const rig::Primitive& surface() { return model().meshes.at(0).primitives.at(0); }

private slots:
    void importsWithoutAWarning() {
        const auto imported = io::importModel(sampleFile("mannequin.glb"));
        QVERIFY(imported.has_value());
        QVERIFY(imported->warnings.empty());
        QCOMPARE(model().clipNames(), (std::vector<std::string>{"Idle", "Walk", "Run", "Wave", "Breath", "StepLeft",
                                                                "StepRight", "StepBack"}));
        for (const rig::Clip& clip : model().clips) {
            QCOMPARE(clip.fps, fps);
        }
        QCOMPARE(model().images.size(), 1U);
        QCOMPARE(surface().uvs.size(), surface().positions.size());
        QVERIFY(surface().indices.size() / 3 >= 8'000 && surface().indices.size() / 3 <= 14'000);
    }

    void passesTheKhronosValidator() {
        const auto validator = buildDirectory() / "reference/node_modules/gltf-validator";
        if (!std::filesystem::exists(validator)) {
            QSKIP("gltf-validator is absent: ./dev test installs it");
        }
        const QString script = "require(process.argv[1])"
                               ".validateBytes(new Uint8Array(require('fs').readFileSync(process.argv[2])))"
                               ".then(report => console.log(JSON.stringify(report.issues)))";
        QProcess node;
        node.start("node", {"-e", script, QString::fromStdString(validator.string()),
                            QString::fromStdString(sampleFile("mannequin.glb").string())});
        QVERIFY(node.waitForFinished(120'000));
        const QByteArray report = node.readAllStandardOutput() + node.readAllStandardError();
        const QJsonDocument issues = QJsonDocument::fromJson(report);
        QVERIFY2(issues["numErrors"] == 0 && issues["numWarnings"] == 0, report.constData());
    }

    void standsOnTheGroundFacingForward() {
        const rig::PosedModel rest = atRest();
        const rig::Bounds bounds = rig::meshBounds(model(), rest);
        QVERIFY(std::abs(bounds.min.y) < 1e-4F);
        QVERIFY(std::abs(bounds.max.y - 1.78F) < 0.005F);
        QVERIFY(positionOf(rest, "toe.L").z > positionOf(rest, "foot.L").z + 0.1F);
        for (const std::string limb : {"shoulder", "upper_arm", "forearm", "hand", "thigh", "shin", "foot", "toe"}) {
            const glm::vec3 left = positionOf(rest, limb + ".L");
            QVERIFY2(left.x > 0, limb.c_str());
            QVERIFY2(glm::distance(left * glm::vec3(-1, 1, 1), positionOf(rest, limb + ".R")) < 1e-5F, limb.c_str());
        }
    }

    void limbsHaveHumanLengths_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<float>("shareOfHeight");
        // The usual anthropometric shares of an adult's height.
        QTest::newRow("upper arm") << "upper_arm.L" << "forearm.L" << 0.186F;
        QTest::newRow("forearm") << "forearm.L" << "hand.L" << 0.146F;
        QTest::newRow("thigh") << "thigh.L" << "shin.L" << 0.245F;
        QTest::newRow("shin") << "shin.L" << "foot.L" << 0.246F;
    }

    void limbsHaveHumanLengths() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(float, shareOfHeight);
        const rig::PosedModel rest = atRest();
        const float length = glm::distance(positionOf(rest, from.toStdString()), positionOf(rest, to.toStdString()));
        QVERIFY(std::abs(length / rig::meshBounds(model(), rest).max.y - shareOfHeight) < 0.02F);
    }

    void isSevenAndAHalfHeadsTall() {
        const std::size_t head = joint("head");
        rig::Bounds skull;
        for (std::size_t vertex = 0; vertex < surface().positions.size(); ++vertex) {
            const rig::Influence& heaviest = surface().influences[vertex * surface().influencesPerVertex];
            if (model().skins[0].joints[heaviest.skinJoint] == head && heaviest.weight > 0.999F) {
                skull.include(surface().positions[vertex]);
            }
        }
        QVERIFY(std::abs(skull.max.y / (skull.max.y - skull.min.y) - 7.5F) < 0.2F);
    }

    void trianglesFaceTheWayOfTheirNormals() {
        const rig::Primitive& mesh = surface();
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const std::uint32_t a = mesh.indices[first];
            const std::uint32_t b = mesh.indices[first + 1];
            const std::uint32_t c = mesh.indices[first + 2];
            const glm::vec3 facing =
                glm::cross(mesh.positions[b] - mesh.positions[a], mesh.positions[c] - mesh.positions[a]);
            QVERIFY2(glm::dot(facing, mesh.normals[a] + mesh.normals[b] + mesh.normals[c]) > 0,
                     qPrintable(QString("triangle %1").arg(first / 3)));
        }
    }
};

SINEW_TEST(SampleModelTest)

} // namespace sinew::test::mannequin

#include "sample_model_test.moc"
