#pragma once

#include <tests/editor/support/editor_fixture.h>

/// Filling in the inspector's forms by mouse and keyboard. These are functions, so that they serve any fixture.
namespace sinew::test {

/// Drags the scroll bar of the form that holds the item, if not all of it shows.
void scrollTo(EditorFixture& editor, const QString& name);
/// Scrolls to it and clicks it.
void clickInForm(EditorFixture& editor, const QString& name);
/// Opens the FormSection of that name, unless it is open.
void openSection(EditorFixture& editor, const QString& section);
/// Opens the Picker, searches for the name and clicks its row, which can be the one that makes a new name.
void pickFrom(EditorFixture& editor, const QString& picker, const QString& name);
/// Replaces the text of a NumberField, TextEntry or ExpressionField, and presses Enter.
void typeInto(EditorFixture& editor, const QString& field, const QString& text);

/// The project's JSON at the pointer, on one line. "null" if nothing is there.
std::string jsonText(EditorFixture& editor, const std::string& pointer);
/// Presses Ctrl+Z until nothing is left to undo, and returns how many steps that was.
int undoAll(EditorFixture& editor);

/// A paused project with a state selected, in the inspector at its usual size.
struct FormFixture : EditorFixture {
    explicit FormFixture(const QString& state, const std::filesystem::path& file = sampleFile("mannequin.sinew"));

    void use(const QString& control) { clickInForm(*this, control); }
    void open(const QString& section) { openSection(*this, section); }
    void pick(const QString& picker, const QString& name) { pickFrom(*this, picker, name); }
    void enter(const QString& field, const QString& text) { typeInto(*this, field, text); }
    /// At a pointer from the selected state.
    std::string inState(const std::string& path) {
        return jsonText(*this, document().statePointer(selection().state()) + path);
    }
    std::string animation() { return inState("/meta/animation"); }
    bool isActive(const char* state);
    /// Undoes every step, and says whether that gave the first JSON back.
    bool undoesIn(int steps) { return undoAll(*this) == steps && jsonText(*this, "") == original; }

    std::string original;
};

} // namespace sinew::test
