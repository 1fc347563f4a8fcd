#pragma once

#include <tests/support/paths.h>

namespace sinew::test {

/// While it lives, settings and bookmarks go to an empty folder of its own.
class PrivateHome {
public:
    PrivateHome();
    ~PrivateHome();

    std::filesystem::path stateFolder() const { return folder_.path("state"); }

private:
    ScratchFolder folder_;
    QByteArray outerState_;
    QByteArray outerConfig_;
};

} // namespace sinew::test
