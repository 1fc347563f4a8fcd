#pragma once

#include <editor/transport/recording.h>
#include <tests/editor/support/form_fixture.h>

namespace sinew::test {

/// A paused machine at its start, in the Debug workspace.
struct DebugFixture : EditorFixture {
    explicit DebugFixture(const std::filesystem::path& file) : EditorFixture(file) {
        press(Qt::Key_3, Qt::ControlModifier);
        transport().pause();
        stage().restart();
        transport().pause();
    }

    editor::Recording& recording() { return *stage().recording(); }
    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            emit transport().machineAdvanced(1.0 / 60.0);
        }
    }
    void use(const QString& control) { clickInForm(*this, control); }
    bool isActive(const char* state) {
        return stage().character()->isActive(document().definition()->findState(state));
    }
    /// The words of every row with that prefix, one a line.
    QString rows(const QString& prefix) {
        QString all;
        for (int row = 0; isShown(prefix + QString::number(row)); ++row) {
            all += text(prefix + QString::number(row)) + '\n';
        }
        return all;
    }
};

} // namespace sinew::test
