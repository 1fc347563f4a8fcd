#pragma once

#include <sinew/core/result.h>
#include <sinew/rig/material.h>

#include <glm/vec2.hpp>

namespace sinew::render {

/// Labelled pictures of one size, in a grid that is read like text.
class ContactSheet {
public:
    /// With 0 columns the sheet comes out about as wide as a screen is to its height. It fails if it would be too
    /// large.
    static Result<ContactSheet> create(glm::ivec2 cellSize, int count, int columns = 0);

    /// The picture has the cell's size. The label is ASCII.
    void place(int index, const rig::Image& picture, const std::string& label);
    const rig::Image& image() const { return image_; }

private:
    std::uint8_t* pixelAt(glm::ivec2 place);

    glm::ivec2 cellSize_{0};
    int columns_ = 1;
    rig::Image image_;
};

} // namespace sinew::render
