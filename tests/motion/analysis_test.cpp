#include <tests/motion/walkers.h>
#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

#include <sinew/author/set_builder.h>
#include <sinew/character/definition_data.h>
#include <sinew/load.h>

namespace sinew::test {

class AnalysisTest : public QObject {
    Q_OBJECT

    static motion::Take takeOf(const char* name, motion::Role role, const project::Move& move = {},
                               const char* extras = "") {
        const motion::Body body = author::locomotionBody(*defineWalker());
        rig::Clip clip = body.model->clips[body.model->findClip(name).value()];
        clip.extras = extras;
        return measureTake(analyse(body, clip, move), role, move);
    }

    static void compareWithBruteForce(const DefinitionPtr& definition) {
        using motion::MatchDatabase;
        const MatchDatabase& database = definition->data().locomotion.repertoire->sets.front().database;
        Random random(7);
        for (int round = 0; round < 60; ++round) {
            MatchDatabase::Features query = database.featuresOf(
                static_cast<std::uint32_t>(random.between(0, static_cast<float>(database.frames().size() - 1))));
            for (float& feature : query) {
                feature += random.between(-1, 1) * static_cast<float>(round % 4) * 0.5F;
            }
            MatchDatabase::Found best;
            for (std::uint32_t frame = 0; frame < database.frames().size(); ++frame) {
                const float cost = MatchDatabase::costOf(query, database.featuresOf(frame));
                best = cost < best.cost ? MatchDatabase::Found{frame, cost} : best;
            }
            QCOMPARE(database.search(query).frame, best.frame);
            QCOMPARE(database.search(query, best.cost).frame, motion::none);
        }
    }

    static QStringList coveredBy(const author::SetProposal& proposal) {
        QStringList labels;
        for (const author::Coverage& each : proposal.coverage) {
            labels += each.clip.empty() ? QStringList() : QStringList(each.label.c_str());
        }
        return labels;
    }

private slots:
    void aLoopInPlaceGetsItsPaceFromTheProjectItsExtrasOrItsFeet() {
        using enum motion::Role;
        SINEW_COMPARE_NEAR(takeOf("Walk", Gait).speed, 1.3, 0.013);
        SINEW_COMPARE_NEAR(takeOf("Run", Gait).speed, 3.6, 0.036);
        for (const char* extras : {R"({"velocity": 2})", R"({"velocity": [0, 0, 2]})",
                                   R"({"a": "velocity", "game": {"velocity": {"x": 0, "z": 2}}})"}) {
            SINEW_COMPARE_NEAR(takeOf("Walk", Gait, {}, extras).speed, 2.0, 1e-6);
            SINEW_COMPARE_NEAR(takeOf("Walk", Gait, {.speed = 0.7}, extras).speed, 0.7, 1e-6);
        }
        SINEW_COMPARE_NEAR(takeOf("Walk", Gait, {}, R"({"a": {"b": {"velocity": 2}}})").speed, 1.3, 0.013);
    }

    void aStrafesDirectionIsMeasuredUnlessItIsGiven() {
        for (const auto& [clip, angle] : {std::pair("Left", 54.7), {"Right", -54.7}, {"Back", 180.0}}) {
            SINEW_COMPARE_NEAR(std::remainder(takeOf(clip, motion::Role::Strafe).angle / motion::degree - angle, 360.0),
                               0.0, 1.0);
        }
        SINEW_COMPARE_NEAR(takeOf("Left", motion::Role::Strafe, {.angle = 90.0}).angle / motion::degree, 90.0, 1e-9);
    }

    void contactsAndPhaseAreFoundOrGiven() {
        // The walk begins as its left heel lands.
        const motion::Take walk = takeOf("Walk", motion::Role::Gait);
        QVERIFY(walk.near(0.3).isPlanted == (std::array{true, false}) &&
                walk.near(0.83).isPlanted == (std::array{false, true}));
        SINEW_COMPARE_NEAR(walk.timeAtPhase(0.0), 0.32, 0.05);
        const motion::Take given =
            takeOf("Walk", motion::Role::Gait, {.contacts = {{{{{0.5, 0.9}}, {}}}}, .phase = 0.1});
        QVERIFY(given.near(0.3).isPlanted == (std::array{false, false}) && given.near(0.83).isPlanted[0]);
        SINEW_COMPARE_NEAR(given.timeAtPhase(0.0), 0.1, 1e-9);
    }

    void aTurnAndALoopAreCutFromARawTake() {
        const motion::Take turn = takeOf("Take", motion::Role::Turn, {.window = {{3.5, 9.5}}});
        SINEW_COMPARE_NEAR(turn.angle / motion::degree, 90.0, 8.0);
        QVERIFY(turn.start > 5.0 && turn.duration() < 2.5);
        const motion::Take loop = takeOf("Take", motion::Role::Gait);
        SINEW_COMPARE_NEAR(loop.duration(), 1.067, 0.02);
        SINEW_COMPARE_NEAR(loop.speed, 1.3, 0.04);
    }

    void aSetIsBuiltFromARawTakeAndSaysWhatItLacks() {
        const author::SetProposal proposal =
            author::proposeSet(author::locomotionBody(*defineWalker()), std::vector<std::string>{"Take", "Wave"});
        const QStringList covered = coveredBy(proposal);
        for (const char* move : {"Idle", "Walk loop", "Walk start, straight ahead", "Walk stop", "Walk turn, 90° left",
                                 "Walk turn, 90° right", "Walk turn, 180°", "Spin, 90° right"}) {
            QVERIFY2(covered.contains(move), move);
        }
        QVERIFY(!covered.contains("Run loop") && !covered.contains("Walk strafe, left"));
        QCOMPARE(std::ranges::find(proposal.coverage, "Spin, 90° left", &author::Coverage::label)->clip,
                 "Take (mirrored)");
    }

    void strafesWhoseHipsAreTurnedAreFoundOnBothSides() {
        SINEW_SKIP_WITHOUT_DATA();
        const DefinitionPtr rogue = loadDefinition(dataFile("characters/kaykit_rogue/Rogue.glb")).definition;
        const QStringList covered =
            coveredBy(author::proposeSet(author::locomotionBody(*rogue), rogue->data().model->clipNames()));
        for (const char* move : {"Run strafe, left", "Run strafe, right", "Walk strafe, backward"}) {
            QVERIFY2(covered.contains(move), move);
        }
    }

    void theSetOfAccadHasWhatItsTakesAreNamedFor() {
        SINEW_SKIP_WITHOUT_DATA();
        const DefinitionPtr library = mocapLibrary("accad_female1");
        const author::SetProposal proposal =
            author::proposeSet(author::locomotionBody(*library), library->data().model->clipNames());
        for (const auto& [move, take] : {std::pair("Idle", "Stand"),
                                         {"Run loop", "Run"},
                                         {"Walk stop", "WalkToStand"},
                                         {"Walk turn, 90° left", "WalkTurnLeft90"},
                                         {"Run turn, 90° right", "RunTurnRight90"},
                                         {"Walk strafe, left", "SideStepLeft"},
                                         {"Walk strafe, backward", "WalkBack"}}) {
            SINEW_VERIFY_CONTAINS(std::ranges::find(proposal.coverage, move, &author::Coverage::label)->clip, take);
        }
        QCOMPARE(std::ranges::count(proposal.unused, "Female1_D6_CartWheel"), 1);
    }

    void theBestClipIsChosenByAngleAndLandsOnTheHeading() {
        Character character(
            defineWalker(R"(, "turns": [{"clip": "Take", "window": [4, 9]}, {"clip": "Take", "window": [8.5, 13]}])"));
        character.move(stickAt(0));
        walkFor(character, 2.0);
        character.move(stickAt(-110));
        walkFor(character, 0.4);
        const LocomotionChoice choice = character.locomotionChoice();
        QVERIFY(choice.candidates.size() == 2 && choice.candidates[0].wasChosen && choice.candidates[0].time > 8.5);
        SINEW_VERIFY_CONTAINS(choice.candidates[1].refusal, "angle");
        QVERIFY(statusOf(character).exitTime > statusOf(character).clipTime);
        while (statusOf(character).exitTime) {
            character.tick(1.0 / 60.0);
        }
        SINEW_COMPARE_NEAR(character.placement().heading, -110.0, 1.0);
    }

    void takesFillInForWhatTheSetLacks() {
        Character character(defineWalker(R"(, "match": ["Take"])"));
        character.move(stickAt(0));
        walkFor(character, 0.2);
        QVERIFY(statusOf(character).isMatching);
        walkFor(character, 2.5);
        QCOMPARE(character.definition()->name(statusOf(character).clip), "Walk");
    }

    void aSearchFindsWhatBruteForceFinds() {
        compareWithBruteForce(tryToDefineWalker(R"("match": [{"clip": "Take", "mirror": true}])").definition);
        SINEW_SKIP_WITHOUT_DATA();
        compareWithBruteForce(withMatching(mocapLibrary("o3de")));
    }
};

SINEW_TEST(AnalysisTest)

} // namespace sinew::test

#include "analysis_test.moc"
