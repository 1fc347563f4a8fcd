#pragma once

#include <sinew/io/project/object_reader.h>
#include <sinew/project/rigging.h>

namespace sinew::io {

/// The project's `ik`, `sockets`, `props`, `springs` and `colliders`, and its clips' `anchors`.
project::Rigging readRigging(ObjectReader& owner, Diagnostics& diagnostics);

/// Changes the fields that the object has, and leaves the others. Null takes a target, pole or rotation away.
void readChain(ObjectReader& reader, project::ChainEntry& chain);

/// The map under `key`: a state's `meta.props`, a prop's `on`, or a script's `props`.
std::vector<project::PropRule> readPropRules(ObjectReader& owner, std::string_view key);

/// A map from names to numbers from 0 to 1.
std::vector<project::NamedShare> readShares(ObjectReader& owner, std::string_view key);

} // namespace sinew::io
