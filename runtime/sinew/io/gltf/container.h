#pragma once

#include <string_view>

namespace sinew::io::gltf {

struct Container {
    std::string_view json;
    std::string_view binary; ///< The BIN chunk of a GLB file.
};

/// Takes a GLB file apart, or checks that other bytes look like JSON. The content decides, not the extension.
Container openContainer(std::string_view bytes);

} // namespace sinew::io::gltf
