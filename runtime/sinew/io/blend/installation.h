#pragma once

#include <filesystem>

namespace sinew::io::blend {

/// `$XDG_CACHE_HOME/sinew/blend`. It need not exist.
std::filesystem::path cacheFolder();

} // namespace sinew::io::blend
