#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sinew::io::gltf {

struct Container {
    std::string_view json;
    std::string_view binary; ///< The BIN chunk of a GLB file.
};

/// Takes a GLB file apart, or checks that other bytes look like JSON. The content decides, not the extension.
Container openContainer(std::string_view bytes);

/// glTF allows an index or a count to be written as 1.0 or 1e3, which tinygltf takes for no value at all. Returns the
/// text with plain integers in their place and `extras` as they were, or nothing if it has none.
std::optional<std::string> withPlainIntegers(std::string_view json);

struct MemberText {
    std::string_view key; ///< With its quotes.
    std::string_view value;
};

/// Where the members of the outermost object are, found without parsing them. Refuses nesting so deep that handling
/// the parsed values by recursion would overflow the stack.
std::vector<MemberText> topMembers(std::string_view json);

} // namespace sinew::io::gltf
