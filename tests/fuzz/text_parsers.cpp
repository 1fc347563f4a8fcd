#include <tests/fuzz/parsers.h>

#include <editor/host/link_message.h>
#include <sinew/author/assemble.h>
#include <sinew/author/library/add_props.h>
#include <sinew/character/compile.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/blend/assemble_scene.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/project/fault_lines.h>
#include <sinew/io/project/project_file.h>
#include <sinew/io/project/tidy_text.h>
#include <sinew/io/script/script_file.h>
#include <sinew/trace/pack/pack_content.h>

#include <tests/support/paths.h>
#include <tests/trace/pack_fixture.h>

#include <QJsonDocument>

namespace sinew::test::fuzz {
namespace {

rig::ModelPtr sampleModel(const char* name) {
    return std::make_shared<const rig::Model>(io::importModel(sampleFile(name)).value().model);
}

void feedBlendersBytes(std::string_view input) {
    QByteArray received = QByteArray::fromStdString(std::string(input));
    while (const auto message = editor::LinkMessage::take(received).value_or(std::nullopt)) {
        editor::BlenderState::from(message->fields);
    }
    io::blend::readAnswer([&](std::span<char> wanted) {
        if (takeBytes(input, wanted.size()).copy(wanted.data(), wanted.size()) < wanted.size()) {
            io::blend::refuseGarbled();
        }
    });
}

/// `state` is the add-on's message, and `answers` are the background Blender's, each with its data in base 64.
void feedBlendersJson(const nlohmann::json& json) {
    const QByteArray state = QByteArray::fromStdString(json.value("state", nlohmann::json()).dump());
    editor::BlenderState::from(QJsonDocument::fromJson(state).object());
    io::blend::Answer scene;
    io::blend::Parts parts;
    for (const nlohmann::json& each : json.at("answers")) {
        const io::blend::Answer answer{
            each.at("header"), QByteArray::fromBase64(QByteArray::fromStdString(each.at("data"))).toStdString()};
        (answer.header.contains("key") ? parts[answer.header["key"]] : scene) = answer;
    }
    io::ImportedModel imported = io::blend::assembleScene(scene, parts, {});
    io::blend::parseSceneFacts(imported.sceneFacts);
    const auto model = std::make_shared<const rig::Model>(std::move(imported.model));
    if (const DefinitionPtr definition = compileDefinition(model, {}).definition) {
        ClipSampler(definition).sample({0}, 0.3);
    }
}

} // namespace

void feedTidy(std::string_view input) {
    const io::TidyText tidy{std::string(input)};
    require(std::ranges::all_of(tidy.keys, [&](std::size_t at) { return at < tidy.text.size(); }),
            "a key lies within the text");
    if (const Result<io::Json> json = io::parseEditedJson(std::string(input), "file")) {
        const std::string saved = io::formatJson(*json);
        const Result<io::Json> again = io::parseEditedJson(saved, "file");
        require(again && io::formatJson(*again) == saved, "what we save reads back the same");
        Diagnostics faults;
        io::parseProject(*json, faults);
        io::addFaultLines(std::string(input), "", faults);
    }
}

void feedProject(std::string_view input) {
    static const rig::ModelPtr small = std::make_shared<const rig::Model>(wholeModel());
    static const rig::ModelPtr mannequin = sampleModel("mannequin.glb");
    static const rig::ModelPtr ball = sampleModel("ball.glb");
    const Result<io::Json> json = io::parseEditedJson(std::string(input), "file");
    if (!json) {
        return;
    }
    Diagnostics diagnostics;
    project::Project project = io::parseProject(*json, diagnostics);
    std::vector<rig::ModelPtr> imported(project.imports.size(), small);
    imported.resize(imported.size() + author::propsFromFiles(project).size(), ball);
    // As in the editor, an error stops no later step, and each edit builds on the last.
    static author::Assembly assembly;
    static DefinitionPtr last;
    assembly =
        author::assembleModel(project.model == "mannequin.glb" ? mannequin : small, imported, project, &assembly);
    author::completeLocomotion(project, assembly);
    const DefinitionPtr definition = compileDefinition(assembly.model, project, last.get()).definition;
    if (definition && !hasErrors(diagnostics)) {
        Character character(definition);
        exercise(character);
        rebind(character, last = definition);
    }
}

Seeds projectSeeds() {
    // Each part by itself too, since the whole is slow to compile.
    const io::Json rich = io::Json::parse(storedFormat("hero.sinew"));
    Seeds seeds{std::string(wholeProject), rich.dump()};
    for (const std::vector<const char*>& keys : {std::vector{"ik", "sockets", "props", "springs", "colliders"},
                                                 std::vector{"locomotion"}, std::vector{"clips"}}) {
        io::Json part = io::newProject("mannequin.glb");
        std::ranges::for_each(keys, [&](const char* key) { part[key] = rich[key]; });
        seeds.push_back(part.dump());
    }
    return seeds;
}

void feedScript(std::string_view input) {
    Diagnostics diagnostics;
    const Result<io::Json> json = io::parseEditedJson(std::string(input), "file");
    const trace::Script script = json ? io::parseScript(*json, *richDefinition(), diagnostics) : trace::Script();
    if (json && !hasErrors(diagnostics)) {
        Character character(richDefinition());
        trace::runScript(script, character, [&](std::int64_t tick) { return tick < 120 && character.time() < 10.0; });
        exercise(character);
    }
}

Seeds scriptSeeds() {
    return {storedFormat("script.json")};
}

void feedGuard(std::string_view input) {
    static const rig::ModelPtr model = sliderModel();
    io::Json json = io::Json::parse(R"({"guards": {"calm": "speed < 3"}, "machine": {"id": "m", "initial": "a",
        "context": {"speed": 1, "hurt": false, "mood": "glad", "any": null},
        "states": {"a": {"meta": {"animation": {"clip": "ramp"}}, "on": {"GO": {"target": "b"}}}, "b": {"on": {"BACK": "a"}}}}})");
    const std::size_t use = takeNumber(input, 1) % 3;
    io::Json& state = json["machine"]["states"]["a"];
    if (use == 0) {
        state["on"]["GO"]["guard"] = input;
    } else if (use == 1) {
        state["entry"] = {{"type", "assign"}, {"params", {{"any", input}}}};
    } else {
        state["after"][std::string(input)] = "b";
    }
    Diagnostics diagnostics;
    const DefinitionPtr definition = compileDefinition(model, io::parseProject(json, diagnostics)).definition;
    if (definition) {
        Character character(definition);
        character.send("GO", std::array{EventField{"force", 2.0}, EventField{"side", "left"}});
        character.tick(0.5);
    }
}

void feedBlender(std::string_view input) try {
    const Result<io::Json> json = io::parseJson(input, "input");
    json ? feedBlendersJson(nlohmann::json::parse(input)) : feedBlendersBytes(input);
} catch (const io::Refusal&) {               // NOLINT(bugprone-empty-catch): the baker makes an error of either.
} catch (const nlohmann::json::exception&) { // NOLINT(bugprone-empty-catch)
}

} // namespace sinew::test::fuzz
