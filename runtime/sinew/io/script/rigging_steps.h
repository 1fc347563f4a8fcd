#pragma once

#include <sinew/io/project/object_reader.h>
#include <sinew/project/rigging.h>
#include <sinew/trace/input.h>

#include <map>

namespace sinew::io {

/// Reads a step's `ik`, `liveSockets`, `props` and `nudge`. A step names only the fields of a chain that change, so it
/// must be given the steps in the order in which they apply.
class RiggingSteps {
public:
    RiggingSteps(const Definition& definition, Diagnostics& diagnostics);

    std::vector<trace::Input> read(ObjectReader& step, const std::string& place, bool isLate);

private:
    void readChains(ObjectReader& step, const std::string& place, std::vector<trace::Input>& inputs);

    const Definition& definition_;
    Diagnostics& diagnostics_;
    std::map<std::string, project::ChainEntry> chains_;
};

} // namespace sinew::io
