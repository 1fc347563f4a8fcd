#pragma once

#include <sinew/io/project/json.h>
#include <tests/editor/support/form_fixture.h>
#include <tests/editor/viewport/viewport_fixture.h>

namespace sinew::test {

/// The mannequin with a machine of two states, paused on the inspector's IK page. JSON has single quotes here.
struct RiggedFixture : ScratchFolder, ViewportFixture {
    /// Two weapons before the chest, and the left hand anchored to their grips, which lie 8 cm apart.
    static constexpr const char* weapons = R"(
        'sockets': {'rifle': {'bone': 'chest', 'points': {'grip': {'position': [0, 0, 0.3]}}},
                    'smg': {'bone': 'chest', 'points': {'grip': {'position': [0, 0.08, 0.3]}}}},
        'donorSockets': 'rifle',
        'ik': {'support': {'bone': 'hand.L', 'anchor': 'grip'}})";

    /// `members` are added to the project.
    explicit RiggedFixture(const QString& members = {}) : ViewportFixture(project(*this, members)) {
        transport().pause();
        click("page:rigging");
        original = at("");
    }

    static std::filesystem::path project(const ScratchFolder& folder, const QString& members) {
        std::filesystem::copy_file(sampleFile("mannequin.glb"), folder.path("mannequin.glb"));
        QString text = R"({'sinew': 1, 'model': 'mannequin.glb', 'machine': {'id': 'm', 'initial': 'idle', 'states': {
            'idle': {'meta': {'animation': {'clip': 'Idle'}}, 'on': {'GO': 'walk'}},
            'walk': {'meta': {'animation': {'clip': 'Walk', 'crossfade': {'duration': 0.4}}}}}})";
        text += (members.isEmpty() ? "" : ',' + members) + '}';
        return folder.write("rigged.sinew", text.replace('\'', '"').toStdString());
    }

    QString at(const std::string& pointer) {
        return QString::fromStdString(jsonText(*this, pointer)).replace('"', '\'');
    }
    glm::vec3 vectorAt(const std::string& pointer) {
        const io::Json list = io::Json::parse(jsonText(*this, pointer));
        return {list.at(0).get<float>(), list.at(1).get<float>(), list.at(2).get<float>()};
    }
    void use(const QString& control) { clickInForm(*this, control); }
    void pick(const QString& picker, const QString& name) { pickFrom(*this, picker, name); }
    void enter(const QString& field, const QString& text) { typeInto(*this, field, text); }
    void addFrom(const QString& bone, const QString& command) {
        selection().setJoint(joint(bone));
        chooseFromMenu(command);
    }
    void run(double seconds) {
        transport().play();
        transport().advance(seconds);
        transport().pause();
    }
    bool undoesIn(int steps) { return undoAll(*this) == steps && at("") == original; }
    static bool isNear(glm::vec3 a, glm::vec3 b, float reach = 2e-4F) { return glm::distance(a, b) < reach; }

    QString original;
};

} // namespace sinew::test
