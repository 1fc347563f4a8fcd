#include <tests/io/edits/edit_checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class StateEditsTest : public QObject {
    Q_OBJECT

    io::Json project_;

private slots:
    void init() {
        project_ = projectWith("`initial`:`idle`,`on`:{`RESET`:`.idle`},`states`:{"
                               "`idle`:{`on`:{`GO`:`move`,`RUN`:[{`target`:`move.run`,`guard`:`true`},`#fall`]}},"
                               "`move`:{`initial`:`walk`,`states`:{`walk`:{`on`:{`STOP`:`#m.idle`}},`run`:{}}},"
                               "`air`:{`id`:`fall`,`initial`:`up`,`states`:{`up`:{}}}}",
                               "`graph`:{`states`:{`m.idle`:{`position`:[1,2]},`m.move.run`:{`position`:[3,4]}},"
                               "`comments`:[{`in`:`m.move`,`text`:`x`}]}");
    }

    void theFirstStateMakesTheMachine() {
        io::Json project = quickJson("{`sinew`:1}");
        QCOMPARE(io::addState(project, "", "Take 1.fbx", quickJson("{`tags`:`a`}"))->states,
                 Ids{"character.Take 1_fbx"});
        QCOMPARE(io::addState(project, "", "Take 1.fbx", {})->states, Ids{"character.Take 1_fbx2"});
        QCOMPARE(jsonAt(project, "/machine"),
                 "{`id`:`character`,`initial`:`Take 1_fbx`,`states`:{`Take 1_fbx`:{`tags`:`a`},`Take 1_fbx2`:{}}}");
        SINEW_VERIFY_REFUSED(project, io::addState(project, "nowhere", "a", {}), "no state \"nowhere\"");
    }

    void referencesFollowARenameInTheirOwnManner() {
        const io::EditResult result = io::renameState(project_, "m.move", "travel");
        QCOMPARE(result->renames.states.size(), 1);
        QCOMPARE(result->renames.states[0].to, "m.travel");
        SINEW_VERIFY_EDIT(io::renameState(project_, "m.idle", "rest"));
        SINEW_VERIFY_EDIT(io::renameState(project_, "m", "hero"));
        QCOMPARE(jsonAt(project_),
                 "{`machine`:{`id`:`hero`,`initial`:`rest`,`on`:{`RESET`:`.rest`},`states`:{"
                 "`rest`:{`on`:{`GO`:`travel`,`RUN`:[{`target`:`travel.run`,`guard`:`true`},`#fall`]}},"
                 "`travel`:{`initial`:`walk`,`states`:{`walk`:{`on`:{`STOP`:`#hero.rest`}},`run`:{}}},"
                 "`air`:{`id`:`fall`,`initial`:`up`,`states`:{`up`:{}}}}},"
                 "`graph`:{`states`:{`hero.rest`:{`position`:[1,2]},`hero.travel.run`:{`position`:[3,4]}},"
                 "`comments`:[{`in`:`hero.travel`,`text`:`x`}]}}");
        SINEW_VERIFY_REFUSED(project_, io::renameState(project_, "hero.rest", "air"), "already has");
        SINEW_VERIFY_REFUSED(project_, io::renameState(project_, "hero.rest", " "), "empty");
        SINEW_VERIFY_REFUSED(project_, io::renameState(project_, "hero.rest", "travel.run"), "Two states");
    }

    void childrenOfAStateWithItsOwnIdAreListedAsRenamed() {
        const Renames renames = io::renameState(project_, "fall", "sky")->renames;
        QCOMPARE(followRenames("fall", renames), "fall");
        QCOMPARE(followRenames("m.air.up", renames), "m.sky.up");
    }

    void anIdCanBeSetAndRemoved() {
        QCOMPARE(followRenames("m.move.run", io::setStateId(project_, "m.move", "go")->renames), "m.move.run");
        QCOMPARE(io::setStateId(project_, "fall", "")->states, Ids{"m.air"});
        QCOMPARE(jsonAt(project_, "/machine/states/idle/on/RUN/1"), "`air`");
        SINEW_VERIFY_REFUSED(project_, io::setStateId(project_, "m.air", "go"), "Two states");
    }

    void aMovedStateKeepsItsTransitionsAndLosesItsPosition() {
        QCOMPARE(io::moveStates(project_, Ids{"m.idle"}, "m.move")->states, Ids{"m.move.idle"});
        QCOMPARE(jsonAt(project_, "/machine/initial"), "`move`");
        QCOMPARE(jsonAt(project_, "/machine/on/RESET"), "`.move.idle`");
        QCOMPARE(jsonAt(project_, "/machine/states/move/states/idle/on"),
                 "{`GO`:`#m.move`,`RUN`:[{`target`:`run`,`guard`:`true`},`#fall`]}");
        QCOMPARE(jsonAt(project_, "/graph/states"), "{`m.move.run`:{`position`:[3,4]}}");
        SINEW_VERIFY_REFUSED(project_, io::moveStates(project_, Ids{"m.move"}, "m.move.run"), "inside itself");
        SINEW_VERIFY_EDIT(io::moveStates(project_, Ids{"m.air.up"}, "m"));
        QCOMPARE(jsonAt(project_, "/machine/states/air"), "{`id`:`fall`}");
    }

    void aStateValueFollowsAMoveThatPartsItsStates() {
        io::Json project = projectWith(
            "`type`:`parallel`,`on`:{`A`:{`guard`:{`type`:`stateIn`,`stateValue`:{`p`:`a`,`q`:`b`}}},`B`:{`target`:"
            "[`.p.a`,`.q.c`]}},`states`:{`p`:{`initial`:`a`,`states`:{`a`:{}}},`q`:{`initial`:`b`,`states`:{`b`:{},`c`:"
            "{}}}}");
        SINEW_VERIFY_REFUSED(project, io::moveStates(project, Ids{"m.q.c"}, "m.p"), "active together");
        SINEW_VERIFY_EDIT(io::moveStates(project, Ids{"m.q.b"}, "m.p"));
        QCOMPARE(
            jsonAt(project, "/machine/on/A/guard"),
            "{`type`:`and`,`guards`:[{`type`:`stateIn`,`stateValue`:`p.a`},{`type`:`stateIn`,`stateValue`:`p.b`}]}");
    }

    void aGroupTakesThePlaceOfItsStates() {
        QCOMPARE(io::groupStates(project_, Ids{"m.move", "m.idle"}, "ground")->states, Ids{"m.ground"});
        QCOMPARE(project_["machine"]["states"].begin().key(), "ground");
        QCOMPARE(jsonAt(project_, "/machine/initial"), "`ground`");
        QCOMPARE(jsonAt(project_, "/machine/states/ground/initial"), "`idle`");
        SINEW_VERIFY_REFUSED(project_, io::groupStates(project_, Ids{"m.ground.idle", "fall"}, "x"), "same parent");
        SINEW_VERIFY_EDIT(io::groupStates(project_, Ids{"m"}, "all"));
        QCOMPARE(jsonAt(project_, "/machine/on/RESET"), "`.all.ground.idle`");
    }

    void whatAStateHeldBecomesItsFirstRegion() {
        project_["machine"]["initial"] = quickJson("{`target`:`move`,`actions`:`start`}");
        QCOMPARE(io::addRegion(project_, "m", "arms")->states, Ids{"m.arms"});
        QCOMPARE(jsonAt(project_, "/machine/type"), "`parallel`");
        QCOMPARE(jsonAt(project_, "/machine/initial"), "none");
        QCOMPARE(jsonAt(project_, "/machine/states/main/initial"), "{`target`:`move`,`actions`:`start`}");
        SINEW_VERIFY_EDIT(io::addRegion(project_, "m", "face"));
        QCOMPARE(project_["machine"]["states"].size(), 3);
    }

    void reorderingStopsAtTheEnds() {
        SINEW_VERIFY_EDIT(io::reorderState(project_, "fall", -9));
        QCOMPARE(project_["machine"]["states"].begin().key(), "air");
        QCOMPARE(jsonAt(project_, "/machine/initial"), "`idle`");
    }

    void whatLedToARemovedStateGoesWithIt() {
        SINEW_VERIFY_EDIT(io::removeStates(project_, Ids{"m.move", "m.move.run"}));
        QCOMPARE(jsonAt(project_, "/machine/states/idle"), "{`on`:{`RUN`:`#fall`}}");
        QCOMPARE(jsonAt(project_, "/graph"), "{`states`:{`m.idle`:{`position`:[1,2]}}}");
        SINEW_VERIFY_EDIT(io::removeStates(project_, Ids{"m.idle", "m.air.up"}));
        QCOMPARE(jsonAt(project_), "{`machine`:{`id`:`m`,`initial`:`air`,`states`:{`air`:{`id`:`fall`}}}}");
        SINEW_VERIFY_REFUSED(project_, io::removeStates(project_, Ids{"m"}), "root");
    }

    void typesAndInitialStatesStaySound() {
        using enum project::StateType;
        SINEW_VERIFY_EDIT(io::setInitial(project_, "m.move.run"));
        QCOMPARE(jsonAt(project_, "/machine/states/move/initial"), "`run`");
        SINEW_VERIFY_EDIT(io::setStateType(project_, "m.move.run", DeepHistory));
        QCOMPARE(jsonAt(project_, "/machine/states/move/states/run"), "{`type`:`history`,`history`:`deep`}");
        QCOMPARE(jsonAt(project_, "/machine/states/move/initial"), "`walk`");
        SINEW_VERIFY_REFUSED(project_, io::setInitial(project_, "m.move.run"), "needs a target");
        SINEW_VERIFY_REFUSED(project_, io::setStateType(project_, "m.move", Final), "inside it");
        SINEW_VERIFY_REFUSED(project_, io::setStateType(project_, "m.air.up", ShallowHistory), "only history");
        const io::Json compound = project_;
        SINEW_VERIFY_EDIT(io::setStateType(project_, "m.move", Parallel));
        QCOMPARE(jsonAt(project_, "/machine/states/move/initial"), "none");
        SINEW_VERIFY_EDIT(io::setStateType(project_, "m.move", Unstated));
        QCOMPARE(jsonAt(project_), jsonAt(compound));
    }

    void transitionsAmongCopiesStayAmongThem() {
        const io::Json copied = io::copyStates(project_, Ids{"m.idle", "fall"});
        QCOMPARE(io::pasteStates(project_, "m", copied)->states, (Ids{"m.idle2", "fall2"}));
        QCOMPARE(jsonAt(project_, "/machine/states/idle2/on"),
                 "{`GO`:`move`,`RUN`:[{`target`:`move.run`,`guard`:`true`},`#fall2`]}");
        QCOMPARE(jsonAt(project_, "/graph/states/m.idle2"), "{`position`:[33,34]}");
    }

    void aCopyBringsWhatItUsesToAnotherProject() {
        const io::Json from = projectWith("`context`:{`x`:1,`y`:2},`initial`:`a`,`states`:{"
                                          "`a`:{`on`:{`A`:{`target`:`a`,`guard`:`big`},`B`:`b`}},`b`:{}}",
                                          "`guards`:{`big`:`x > 1`,`other`:`y > 1`},`parameters`:{`x`:{`max`:3}}");
        io::Json project = io::Json::object();
        SINEW_VERIFY_EDIT(io::pasteStates(project, "", io::copyStates(from, Ids{"m.a"})));
        QCOMPARE(jsonAt(project),
                 "{`parameters`:{`x`:{`max`:3}},`guards`:{`big`:`x > 1`},`machine`:{`id`:`character`,"
                 "`context`:{`x`:1},`initial`:`a`,`states`:{`a`:{`on`:{`A`:{`target`:`a`,`guard`:`big`}}}}}}");
    }

    void aMapAStateOrAMachineCanBePasted() {
        QCOMPARE(io::pasteStates(project_, "m", quickJson("{`a`:{`always`:`b`},`b`:{}}"))->states, (Ids{"m.a", "m.b"}));
        QCOMPARE(io::pasteStates(project_, "m", quickJson("{`on`:{`A`:`idle`,`B`:`gone`}}"))->states, Ids{"m.pasted"});
        QCOMPARE(jsonAt(project_, "/machine/states/pasted"), "{`on`:{`A`:`idle`}}");
        QCOMPARE(io::pasteStates(project_, "m", io::Json(project_["machine"]))->states, Ids{"m.m"});
        QCOMPARE(jsonAt(project_, "/machine/states/m/states/move/states/walk/on/STOP"), "`#m.m.idle`");
        QCOMPARE(CompiledProject(project_).errors, "");
        SINEW_VERIFY_REFUSED(project_, io::pasteStates(project_, "m", quickJson("{`a`:1}")), "not a state");
    }
};

SINEW_TEST(StateEditsTest)

} // namespace sinew::test

#include "state_edits_test.moc"
