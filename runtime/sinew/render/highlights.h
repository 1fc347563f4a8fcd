#pragma once

#include <sinew/render/scene.h>

namespace sinew::render {

/// The colours that a scene's selection, hover and tints give to each joint. All are linear.
struct Highlights {
    /// The scene must have a model.
    explicit Highlights(const Scene& scene);

    bool showsBones() const;

    std::vector<glm::vec4> bones; ///< Alpha is 1 for a bone that is drawn, else 0.
    std::vector<glm::vec4> skin;  ///< Premultiplied, to be laid over the material's colour.
};

} // namespace sinew::render
