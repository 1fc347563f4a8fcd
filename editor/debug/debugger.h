#pragma once

#include <editor/debug/break_list.h>
#include <editor/debug/explainer.h>
#include <editor/debug/fault_list.h>
#include <editor/debug/game_link.h>
#include <editor/debug/test_list.h>

namespace sinew::editor {

/// What is behind each page of the Debug panel.
class Debugger : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(sinew::editor::Explainer* why READ why CONSTANT)
    Q_PROPERTY(sinew::editor::FaultList* faults READ faults CONSTANT)
    Q_PROPERTY(sinew::editor::BreakList* breaks READ breaks CONSTANT)
    Q_PROPERTY(sinew::editor::TestList* tests READ tests CONSTANT)
    Q_PROPERTY(sinew::editor::GameLink* game READ game CONSTANT)

public:
    Debugger(Document& document, Selection& selection, Stage& stage)
        : why_(document, selection, stage), faults_(document, selection, stage), breaks_(document, stage),
          tests_(document, stage), game_(document, stage) {}

    Explainer* why() { return &why_; }
    FaultList* faults() { return &faults_; }
    BreakList* breaks() { return &breaks_; }
    TestList* tests() { return &tests_; }
    GameLink* game() { return &game_; }

private:
    Explainer why_;
    FaultList faults_;
    BreakList breaks_;
    TestList tests_;
    GameLink game_;
};

} // namespace sinew::editor
