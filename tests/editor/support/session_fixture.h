#pragma once

#include <editor/shell/session.h>
#include <tests/editor/support/private_home.h>

namespace sinew::test {

/// Waits until the document has finished opening and reading, or has failed to.
void waitForOpening(const editor::Document& document);

/// The editor's core with no window, for tests of logic.
struct SessionFixture {
    /// With an empty path nothing is open.
    explicit SessionFixture(const std::filesystem::path& file = {});

    /// False if it failed.
    bool open(const std::filesystem::path& file);

    PrivateHome home;
    editor::Session session;
    editor::Document& document = *session.document();
    editor::Selection& selection = *session.selection();
    editor::Transport& transport = *session.transport();
    editor::Stage& stage = *session.stage();
};

} // namespace sinew::test
