#include <editor/document/edited_mask.h>

#include <utility>

namespace sinew::editor {

void EditedMask::show(const QObject* owner, std::vector<float> weights) {
    if (std::exchange(owner_, owner) != owner) {
        setPicking(false);
    }
    weights_ = std::move(weights);
    emit changed();
}

void EditedMask::hide(const QObject* owner) {
    if (owner == owner_) {
        show(nullptr, {});
    }
}

void EditedMask::setPicking(bool isPicking) {
    const bool wanted = isPicking && owner_ != nullptr;
    if (std::exchange(isPicking_, wanted) != wanted) {
        emit pickingChanged();
    }
}

} // namespace sinew::editor
