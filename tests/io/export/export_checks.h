#pragma once

#include <sinew/definition.h>
#include <sinew/rig/posed_model.h>

#include <tests/support/paths.h>

#include <map>

namespace sinew::test {

/// Exports definitions, and holds each file against the validator, three.js and our own importer.
class ExportChecks {
public:
    /// Returns the export's warnings, one a line. An error throws.
    std::string add(const std::string& name, const DefinitionPtr& definition);
    /// Every fault, one a line. It also logs the worst distances.
    std::string faults() const;

private:
    struct Sample {
        ClipHandle clip;
        float time = 0.0F;
        rig::PosedModel pose;
    };
    struct Case {
        std::string name;
        DefinitionPtr definition;
        std::filesystem::path file;
        std::vector<Sample> samples; ///< The rest pose first.
    };
    class Tally;

    ScratchFolder folder_;
    std::vector<Case> cases_;
};

/// An error throws.
DefinitionPtr loadOrThrow(const std::filesystem::path& file);
/// All below the folder, with their bytes.
std::map<std::string, std::string> filesIn(const std::filesystem::path& folder);

} // namespace sinew::test
