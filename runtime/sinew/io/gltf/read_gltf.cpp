#include <sinew/io/gltf/compression.h>
#include <sinew/io/gltf/document.h>
#include <sinew/io/gltf/parts.h>
#include <sinew/io/import/readers.h>

namespace sinew::io {

ImportedModel readGltf(const SourceFile& file) {
    ImportedModel draft;
    tinygltf::Model document = gltf::loadDocument(file, draft.warnings);
    gltf::readMaterials(document, file, draft);
    file.progress.report(0.5, "Reading meshes");
    gltf::decompressMeshopt(document);
    gltf::decompressDraco(document);
    gltf::Accessors accessors(document);
    gltf::readMeshes(document, accessors, draft);
    gltf::readNodes(document, accessors, draft);
    file.progress.report(0.6, "Reading clips");
    gltf::readAnimations(document, accessors, draft);
    return draft;
}

} // namespace sinew::io
