#pragma once

#include <editor/inspector/inspector_part.h>

#include <sinew/io/project/json.h>

namespace sinew::editor {

/// The selected state's `meta.animation`, as the project has it. It reads the JSON and not the definition, so a value
/// that does not compile can still be seen and mended. Paths are JSON pointers from the animation: "/crossfade/warp".
class AnimationJson {
public:
    AnimationJson(Document& document, const Selection& selection);

    bool hasState() const { return !statePointer_.empty(); }
    const std::string& statePointer() const { return statePointer_; }
    /// From the project's root.
    std::string pointer(const std::string& path = {}) const { return statePointer_ + "/meta/animation" + path; }

    /// Null if nothing is there.
    const io::Json& at(const std::string& path) const;
    /// The fallback if the value is absent or of another type.
    double number(const std::string& path, double fallback) const;
    bool boolean(const std::string& path, bool fallback) const;
    QString text(const std::string& path, const QString& fallback = {}) const;
    QStringList texts(const std::string& path) const;

    /// One undoable step. With `merges`, the steps of one drag become one.
    void set(const std::string& path, const io::Json& value, const QString& step, bool merges = false) const;
    /// A default is left out of the file.
    void setUnlessDefault(const std::string& path, const io::Json& value, bool isDefault, const QString& step) const;
    /// Whole numbers are written without decimals.
    void dragNumber(const std::string& path, double value, const QString& step) const;
    /// Objects that it leaves empty go too, up to the state.
    void remove(const std::string& path, const QString& step) const;

private:
    Document& document_;
    std::string statePointer_;
};

/// Null if nothing is there.
const io::Json& jsonAt(const io::Json& json, const std::string& pointer);

} // namespace sinew::editor
