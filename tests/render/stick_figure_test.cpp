#include <sinew/io/import_model.h>
#include <sinew/render/stick_figure.h>

#include <tests/support/paths.h>
#include <tests/support/registry.h>

namespace sinew::test {

class StickFigureTest : public QObject {
    Q_OBJECT

private slots:
    void aTexturedCharacterWithIkBonesKeepsItsShapeAndColour() {
        SINEW_SKIP_WITHOUT_DATA()
        const rig::Model model = io::importModel(dataFile("characters/kaykit_rogue/Rogue.glb")).value().model;
        QStringList ends;
        for (const render::Stick& stick : render::stickFigureOf(model)) {
            ends << QString::fromStdString(model.skeleton.joints[stick[1]].name);
        }
        QVERIFY2(ends.contains("foot.l") && ends.contains("lowerarm.r"), qPrintable(ends.join(' ')));
        QVERIFY2(ends.filter("IK").isEmpty() && !ends.contains("hips"), qPrintable(ends.join(' ')));
        // Its material is white, and its texture mostly green and brown.
        const glm::vec3 color = render::averageColorOf(model);
        QVERIFY(color.g < 0.5F && color.b < color.g);
    }
};

SINEW_TEST(StickFigureTest)

} // namespace sinew::test

#include "stick_figure_test.moc"
