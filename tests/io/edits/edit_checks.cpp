#include <tests/io/edits/edit_checks.h>

#include <sinew/io/machine/machine_reader.h>

namespace sinew::test {

io::Json quickJson(std::string text) {
    std::ranges::replace(text, '`', '"');
    return io::Json::parse(text);
}

io::Json projectWith(const std::string& members, const std::string& besideMachine) {
    return quickJson("{`machine`:{`id`:`m`," + members + "}" + (besideMachine.empty() ? "" : ",") + besideMachine +
                     "}");
}

QString jsonAt(const io::Json& json, const std::string& pointer) {
    const io::Json::json_pointer at(pointer);
    return json.contains(at) ? QString::fromStdString(json[at].dump()).replace('"', '`') : "none";
}

CompiledProject::CompiledProject(const io::Json& project) {
    Diagnostics diagnostics;
    const io::Json* guards = project.contains("guards") ? &project["guards"] : nullptr;
    if (const auto machine = io::readMachine(project.at("machine"), guards, diagnostics)) {
        chart = chart::compileChart(*machine, diagnostics);
    }
    for (const Diagnostic& each : diagnostics) {
        (each.severity == Severity::Error ? errors : warnings) += QString::fromStdString(describe(each) + '\n');
    }
}

std::string followRenames(const std::string& id, const Renames& renames) {
    Renames::Rename nearest;
    for (const Renames::Rename& rename : renames.states) {
        if ((id + '.').starts_with(rename.from + '.') && rename.from.size() > nearest.from.size()) {
            nearest = rename;
        }
    }
    return nearest.to + id.substr(nearest.from.size());
}

QString refusalOf(const io::EditResult& result) {
    return result ? QString() : "Refused: " + QString::fromStdString(result.error().message);
}

} // namespace sinew::test
