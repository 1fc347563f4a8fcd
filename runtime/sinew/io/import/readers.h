#pragma once

#include <sinew/io/import/skimmer.h>
#include <sinew/io/import/source_file.h>
#include <sinew/io/import_model.h>

/// One reader a format. Each returns a draft for finishModel, or refuses the file.
namespace sinew::io {

ImportedModel readGltf(const SourceFile& file);
ImportedModel readFbx(const SourceFile& file);
ImportedModel readBvh(const SourceFile& file);
ImportedModel readCollada(const SourceFile& file);
ImportedModel readObj(const SourceFile& file);

/// Each refuses a file that is plainly past a limit, before it is read. Any other fault is left to the reader.
void skimGltf(Skimmer& file, Companions& companions);
void skimFbx(Skimmer& file, Companions& companions);
void skimBvh(Skimmer& file, Companions& companions);
void skimCollada(Skimmer& file, Companions& companions);
void skimObj(Skimmer& file, Companions& companions);

} // namespace sinew::io
