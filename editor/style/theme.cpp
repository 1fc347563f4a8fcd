#include <editor/style/theme.h>

#include <array>

namespace sinew::editor {

QColor Theme::layerColor(int layer) {
    // No blue: that is the accent's.
    constexpr std::array<QRgb, 8> colors{0x52CDB4, 0xF5A356, 0xBE9DF8, 0xF58CBB,
                                         0xB3D65C, 0xEBD56A, 0x86D8EC, 0xD9AC94};
    return layer < 0 ? textDim : QColor(colors[layer % colors.size()]);
}

QFont Theme::font() {
    QFont inter("Inter");
    inter.setPixelSize(fontSize);
    return inter;
}

} // namespace sinew::editor
