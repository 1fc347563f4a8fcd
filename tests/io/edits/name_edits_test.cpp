#include <tests/io/edits/edit_checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

class NameEditsTest : public QObject {
    Q_OBJECT

    /// `@` marks each place that must follow.
    static io::Json naming(const QString& name, const QString& members, const QString& beside = {}) {
        return projectWith(QString(members).replace('@', name).toStdString(),
                           QString(beside).replace('@', name).toStdString());
    }

private slots:
    void aParameterIsFollowedEverywhereButInTextAndFields() {
        const QString machine =
            "`context`:{`@`:0,`speedy`:1},`entry`:{`type`:`assign`,`params`:{`@`:`@+speedy`,`speedy`:2}},`states`:{"
            "`a`:{`after`:{`100 *  @`:`b`},`always`:{`guard`:{`type`:`or`,`params`:{`guards`:["
            "`event.speed>context.@ && 'speed' != context[ '@' ]`,`min(@, 1) = @`]}}}},"
            "`b`:{`meta`:{`animation`:{`weight`:`@`,`speed`:{`parameter`:`@`},`blendTree`:{`parameters`:[`@`,`speedy`],"
            "`children`:[{`parameter`:`@`,`blendTree`:{`parameter`:`@`,`children`:[{`clip`:`speed`}]}}]}}}},"
            "`c`:{`on`:{`speed`:{`guard`:`!fast`}}},`d`:{`always`:{`guard`:`event.speed > 1`}}}";
        const QString beside = "`guards`:{`fast`:`@ > 3`},`parameters`:{`@`:{}},`clipSetParameter`:`@`,"
                               "`layerOptions`:{`speed`:{`weight`:`@`}}";
        io::Json project = naming("speed", machine, beside);
        QCOMPARE(io::statesUsingParameter(project, "speed"), (Ids{"m", "m.a", "m.b", "m.c"}));
        QCOMPARE(io::renameParameter(project, "speed", "pace")->renames.parameters.at(0).to, "pace");
        QCOMPARE(jsonAt(project), jsonAt(naming("pace", machine, beside)));
        for (const char* taken : {"speedy", "fast"}) {
            SINEW_VERIFY_REFUSED(project, io::renameParameter(project, "pace", taken), "already");
        }
        for (const char* unusable : {"top speed", "2x", "true"}) {
            SINEW_VERIFY_REFUSED(project, io::renameParameter(project, "pace", unusable), "could not use");
        }
        SINEW_VERIFY_REFUSED(project, io::renameParameter(project, "speed", "x"), "no parameter");
    }

    void aGuardIsFollowedButNotTheParameterOfItsName() {
        const QString machine =
            "`context`:{`armed`:true},`always`:[{`guard`:`@`},{`guard`:{`type`:`@`}},{`guard`:`!armed`}]";
        io::Json project = naming("armed", machine, "`guards`:{`@`:`armed`,`other`:`@`}");
        SINEW_VERIFY_EDIT(io::renameGuard(project, "armed", "ready"));
        QCOMPARE(jsonAt(project), jsonAt(naming("ready", machine, "`guards`:{`@`:`armed`,`other`:`@`}")));
        SINEW_VERIFY_REFUSED(project, io::renameGuard(project, "ready", "not"), "meaning of its own");
    }

    void anEventIsFollowedWhereItIsTakenRaisedOrCompared() {
        const QString machine = "`on`:{`@`:{`actions`:[`GO`,{`type`:`raise`,`params`:{`event`:`@`}}]},`STOP`:{`guard`:"
                                "`event.type == '@' || event.name == 'GO'`}},"
                                "`exit`:{`type`:`xstate.raise`,`params`:{`event`:{`type`:`@`}}}";
        io::Json project = naming("GO", machine);
        SINEW_VERIFY_EDIT(io::renameEvent(project, "GO", "RUN"));
        QCOMPARE(jsonAt(project), jsonAt(naming("RUN", machine)));
        SINEW_VERIFY_REFUSED(project, io::renameEvent(project, "RUN", "STOP"), "already");
    }

    void aLayerIsFollowedInEventsAndReadings() {
        const QString machine = "`meta`:{`animation`:{`clip`:`upper`,`layer`:`@`}},`on`:{`animation.done.@`:{`guard`:"
                                "`progress('@') > time( '@' ) + remaining('@') * cycles('@') || x == 'upper'`}}";
        const QString beside = "`layers`:[`base`,`@`],`layerOptions`:{`@`:{`mute`:true}}";
        io::Json project = naming("upper", machine, beside);
        QCOMPARE(io::renameLayer(project, "upper", "both arms")->renames.layers.at(0).to, "both arms");
        QCOMPARE(jsonAt(project), jsonAt(naming("both arms", machine, beside)));
        SINEW_VERIFY_REFUSED(project, io::renameLayer(project, "both arms", "base"), "already");
    }

    void aStateTakesItsEndingToAnotherLayer() {
        const QString machine =
            "`on`:{`animation.done.upper`:{}},`type`:`parallel`,`states`:{"
            "`a`:{`on`:{`animation.done.@`:{}},`states`:{`x`:{`id`:`x`,`meta`:{`animation`:{`layer`:`@`}},"
            "`on`:{`animation.done.@`:{`guard`:`time('@') > time('base')`}}}}},"
            "`b`:{`meta`:{`animation`:{`layer`:`upper`}},`on`:{`animation.done.upper`:{}}}}";
        io::Json project = naming("upper", machine);
        SINEW_VERIFY_EDIT(io::moveToLayer(project, std::vector<std::string>{"x"}, "hands"));
        QCOMPARE(jsonAt(project), jsonAt(naming("hands", machine)));
    }

    void theDefaultLayerKeepsItsPlaceUnderAnotherName() {
        io::Json project = projectWith("`type`:`parallel`,`states`:{`a`:{`meta`:{`animation`:{`layer`:`top`}}},"
                                       "`b`:{`meta`:{`animation`:{`clip`:`x`}}}}");
        SINEW_VERIFY_EDIT(io::renameLayer(project, "base", "body"));
        QCOMPARE(jsonAt(project, "/machine/states/b/meta/animation"), "{`clip`:`x`,`layer`:`body`}");
        QCOMPARE(jsonAt(project, "/layers"), "[`body`,`top`]");
        SINEW_VERIFY_EDIT(io::renameLayer(project, "body", "base"));
        QCOMPARE(jsonAt(project, "/machine/states/b/meta/animation"), "{`clip`:`x`}");
    }
};

SINEW_TEST(NameEditsTest)

} // namespace sinew::test

#include "name_edits_test.moc"
