#pragma once

#include <sinew/io/import/source_file.h>
#include <sinew/io/import_model.h>

#include <tiny_gltf.h>

namespace sinew::io::gltf {

/// The file as tinygltf parses it, with its buffers loaded. Its indices and ranges are not checked yet, and its images
/// hold only where their bytes are.
tinygltf::Model loadDocument(const SourceFile& file, Diagnostics& warnings);

/// The bytes of a `data:` address.
std::vector<unsigned char> decodeDataUri(std::string_view uri);

} // namespace sinew::io::gltf
