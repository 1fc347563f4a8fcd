#pragma once

#include <sinew/io/import/source_file.h>
#include <sinew/io/import_model.h>

/// One reader a format. Each returns a draft for finishModel, or refuses the file.
namespace sinew::io {

ImportedModel readGltf(const SourceFile& file);
ImportedModel readFbx(const SourceFile& file);
ImportedModel readBvh(const SourceFile& file);
ImportedModel readCollada(const SourceFile& file);
ImportedModel readObj(const SourceFile& file);

} // namespace sinew::io
