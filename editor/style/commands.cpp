#include <editor/style/commands.h>

#include <editor/style/name_filter.h>

#include <QGuiApplication>
#include <QQmlEngine>
#include <QQuickItem>

namespace sinew::editor {
namespace {

/// A text field passes on the keys that it has no use for, such as Left at the start of its text.
bool belongsToTyping(QKeyCombination keys) {
    const bool isFunctionKey = keys.key() >= Qt::Key_F1 && keys.key() <= Qt::Key_F35;
    return !isFunctionKey && !keys.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

} // namespace

QQuickItem* focusedTextField() {
    auto* focus = qobject_cast<QQuickItem*>(QGuiApplication::focusObject());
    const bool isText = focus != nullptr && (focus->inherits("QQuickTextInput") || focus->inherits("QQuickTextEdit"));
    return isText ? focus : nullptr;
}

Commands::Commands() {
    added_.setSingleShot(true);
    connect(&added_, &QTimer::timeout, this, &Commands::keysChanged);
    connect(keymap_, &Keymap::changed, this, &Commands::keysChanged);
}

Commands& Commands::of(QQmlEngine& engine) {
    return *engine.singletonInstance<Commands*>(qmlTypeId("Sinew", 1, 0, "Commands"));
}

void Commands::add(Command* command) {
    const auto after = std::ranges::find_if(commands_, [&](Command* other) { return command->comesBefore(*other); });
    commands_.insert(after - commands_.begin(), command);
    connect(command, &QObject::destroyed, this, [this, command] { commands_.removeOne(command); });
    keymap_->restore(*command);
    added_.start();
}

QVariantList Commands::inMenu(int menu) const {
    QVariantList found;
    for (Command* command : commands_) {
        if (command->menu() == menu) {
            found.append(QVariant::fromValue(command));
        }
    }
    return found;
}

bool Commands::startsSection(Command* command) const {
    const Command* above = commands_.value(commands_.indexOf(command) - 1);
    return above != nullptr && above->menu() == command->menu() && above->section() != command->section();
}

QVariantList Commands::search(const QString& query) const {
    QVariantList byText;
    QVariantList byMenu;
    for (Command* command : commands_) {
        if (command->isEnabled() && NameFilter::matches(menuTitle(command->menu()) + ' ' + command->text(), query)) {
            (NameFilter::matches(command->text(), query) ? byText : byMenu).append(QVariant::fromValue(command));
        }
    }
    return byText + byMenu;
}

QString Commands::menuTitle(int menu) {
    return QStringList{tr("File"),       tr("Edit"),  tr("Clip"), tr("Key"),      tr("Pose"), tr("Rig"),
                       tr("Locomotion"), tr("Graph"), tr("View"), tr("Playback"), tr("Help")}
        .value(menu);
}

bool Commands::press(int key, int modifiers, bool isRepeat) const {
    const QKeyCombination keys = combinationOf(key, modifiers);
    QQuickItem* field = focusedTextField();
    if (field != nullptr && belongsToTyping(keys)) {
        return false;
    }
    Command* command = commandFor(keys);
    if (command != nullptr && field != nullptr) {
        // So that what was typed takes effect before a save, say.
        field->setFocus(false);
    }
    if (command != nullptr && (!isRepeat || command->repeats())) {
        command->trigger();
    }
    return command != nullptr;
}

bool Commands::pressInMode(const QString& mode, const QKeyEvent& event) const {
    const QKeyCombination keys = combinationOf(event.key(), static_cast<int>(event.modifiers()));
    // Shift may be held for the mode's own ends.
    const QKeyCombination plain(keys.keyboardModifiers() & ~Qt::ShiftModifier, keys.key());
    const auto found = std::ranges::find_if(
        commands_, [&](const Command* command) { return command->panel() == mode && command->answersTo(plain); });
    if (found != commands_.end() && !event.isAutoRepeat()) {
        (*found)->trigger();
    }
    return found != commands_.end() || belongsToTyping(keys);
}

Command* Commands::commandFor(QKeyCombination keys) const {
    Command* anywhere = nullptr;
    for (Command* command : commands_) {
        if (command->menu() == Command::Graph || !command->answersTo(keys)) {
            continue;
        }
        if (command->panel().isEmpty()) {
            anywhere = anywhere == nullptr && command->isEnabled() ? command : anywhere;
        } else if (command->panel() == hoveredPanel_) {
            return command;
        }
    }
    return anywhere;
}

bool Commands::pressInGraph(int key, int modifiers, bool isRepeat) const {
    const auto found = std::ranges::find_if(commands_, [&](const Command* command) {
        return command->menu() == Command::Graph && command->answersTo(combinationOf(key, modifiers));
    });
    if (found != commands_.end() && !isRepeat) {
        (*found)->trigger();
    }
    return found != commands_.end();
}

} // namespace sinew::editor
