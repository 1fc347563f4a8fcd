#include <sinew/character.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/project/project_file.h>
#include <sinew/load.h>

#include <tests/support/definitions.h>
#include <tests/support/paths.h>
#include <tests/support/registry.h>

#include <glm/matrix.hpp>

namespace sinew::test::library {

/// Clips that were made for a pistol, played with a submachine gun. `weapon_swap.sinew` has the project.
class WeaponSwapTest : public QObject {
    Q_OBJECT

    static constexpr double tickSeconds = 1.0 / 60.0;

    /// The worst over a clip's ticks.
    struct Run {
        float metres = 0.0F;
        float degrees = 0.0F;
        float displacement = 0.0F; ///< Of the hand from where the clip has it.
        float stepChange = 0.0F;   ///< In that displacement, from one tick to the next.
        int ticks = 0;
    };

    static Transform seenFrom(const Transform& socket, const Affine& joint) {
        return decompose(toAffine(glm::inverse(toMat4(toAffine(socket))) * toMat4(joint)));
    }

    Run play(const std::string& name, float anchorTime) const {
        const ClipHandle clip = definition_->findClip(name);
        const JointHandle hand = definition_->findJoint("DEF-hand.L");
        const double duration = definition_->data().model->clips.at(clip.index).duration;
        Character character(definition_);
        Chain support = character.chain(character.findChain("support")).value_or(Chain());
        support.anchorTime = anchorTime;
        character.setChain(character.findChain("support"), support);
        character.play({0}, clip, {.fadeIn = 0.0});
        ClipSampler unsolved(definition_);
        Run run;
        glm::vec3 last(0.0F);
        for (; run.ticks * tickSeconds < duration - 1e-4; ++run.ticks) {
            const double time = run.ticks * tickSeconds;
            character.tick(run.ticks == 0 ? 0.0 : tickSeconds);
            unsolved.sample(clip, time);
            const bool reloads = name == "Pistol_Reload" && time > 0.125 && time < 1.375;
            const SocketHandle socket = definition_->findSocket(reloads ? "magazine" : "support");
            // While it fetches the magazine the hand is free, and so where the clip has it.
            const auto frameOf = [&](const char* set) {
                return reloads && time < 0.625
                           ? Transform()
                           : character.socket(socket, definition_->findSocketSet(set)).value_or(Transform());
            };
            const Transform wanted = seenFrom(frameOf("pistol"), unsolved.pose().model(hand));
            const Transform found = seenFrom(frameOf("smg"), character.pose().model(hand));
            const glm::quat turn = found.rotation * glm::conjugate(wanted.rotation);
            const glm::vec3 moved = character.pose().model(hand).position() - unsolved.pose().model(hand).position();
            run.metres = std::max(run.metres, glm::distance(wanted.translation, found.translation));
            run.degrees =
                std::max(run.degrees, glm::degrees(2.0F * std::asin(glm::length(glm::vec3(turn.x, turn.y, turn.z)))));
            run.displacement = std::max(run.displacement, glm::length(moved));
            run.stepChange = std::max(run.stepChange, run.ticks == 0 ? 0.0F : glm::distance(moved, last));
            last = moved;
        }
        return run;
    }

    DefinitionPtr definition_;

private slots:
    void initTestCase() {
        SINEW_SKIP_WITHOUT_DATA();
        const ScratchFolder folder;
        const io::Json project = io::relocateProject(
            io::readProjectFile(sourceDirectory() / "tests/author/library/weapon_swap.sinew").value(),
            dataFile("characters"), folder.path());
        const DefinitionResult loaded = loadDefinition(folder.write("swap.sinew", project.dump()));
        QCOMPARE(describeAll(loaded.diagnostics), "");
        definition_ = loaded.definition;
    }

    void theHandHoldsTheLiveWeaponAsItHeldTheDonor() {
        for (const std::string clip : {"Pistol_Aim_Down", "Pistol_Aim_Neutral", "Pistol_Aim_Up", "Pistol_Idle_Loop",
                                       "Pistol_Shoot", "Pistol_Reload"}) {
            // Smoothing a change of socket is a departure from both, on purpose.
            const Run run = play(clip, clip == "Pistol_Reload" ? 0.0F : Chain().anchorTime);
            qInfo("%s: %d ticks, within %.4f mm and %.4f degrees, moved by up to %.0f mm", clip.c_str(), run.ticks,
                  run.metres * 1000.0, run.degrees, run.displacement * 1000.0);
            QVERIFY(run.ticks >= 10 && run.displacement > 0.03F);
            QVERIFY(run.metres < 0.001F && run.degrees < 0.5F);
        }
    }

    void theReloadChangesSocketsWithoutAJump() {
        QVERIFY(play("Pistol_Reload", 0.0F).stepChange > 0.08F);
        QVERIFY(play("Pistol_Reload", Chain().anchorTime).stepChange < 0.03F);
    }

    void onlyTheLiveWeaponShows() {
        Character character(definition_);
        for (const bool isPistol : {false, true}) {
            QCOMPARE(character.isVisible(definition_->findJoint("pistol/Pistol_1")), isPistol);
            QCOMPARE(character.isVisible(definition_->findJoint("smg/Magazine_SMG")), !isPistol);
            character.useSockets(definition_->findSocketSet("pistol"));
            character.tick(tickSeconds);
        }
    }
};

SINEW_TEST(WeaponSwapTest)

} // namespace sinew::test::library

#include "weapon_swap_test.moc"
