#pragma once

#include <memory>

namespace sinew::gpu {

/// An OpenGL core context of its own, with no display or window. Use it from one thread.
class HeadlessContext {
public:
    /// Of 4.3 if any device has that, and else of 3.3. It is current. Null if there is neither.
    static std::unique_ptr<HeadlessContext> create();
    HeadlessContext(void* display, void* context) : display_(display), context_(context) {}
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

    bool makeCurrent() const;

    /// What to tell a user for whom `create` gave nothing.
    static constexpr const char* advice =
        "install a graphics driver with EGL, or Mesa's software one (on Debian: libegl1 libegl-mesa0 libgl1-mesa-dri)";

private:
    void* display_; ///< It is never terminated: EGL hands the same one to every user in the process.
    void* context_;
};

} // namespace sinew::gpu
