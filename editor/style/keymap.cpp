#include <editor/style/keymap.h>

#include <editor/style/commands.h>
#include <editor/style/name_filter.h>

#include <QKeySequence>

namespace sinew::editor {
namespace {

QString settingOf(const Command& command) {
    return "shortcuts/" + command.objectName();
}

bool shareTheKeyboard(const Command& a, const Command& b) {
    return a.panel() == b.panel() && (a.menu() == Command::Graph) == (b.menu() == Command::Graph);
}

} // namespace

QKeyCombination combinationOf(int key, int modifiers) {
    return QKeyCombination(Qt::KeyboardModifiers(modifiers) & ~Qt::KeypadModifier, static_cast<Qt::Key>(key));
}

void Keymap::restore(Command& command) const {
    if (settings_.contains(settingOf(command))) {
        command.chooseKeys(settings_.value(settingOf(command)).toStringList());
    }
}

QString Keymap::tip(const QString& text, const QString& command) const {
    const auto found = std::ranges::find(commands_, command, &QObject::objectName);
    const QString key = found == commands_.end() ? QString() : (*found)->shortcutText();
    return key.isEmpty() ? text : tr("%1 (%2)").arg(text, key);
}

QVariantList Keymap::search(const QString& query) const {
    QVariantList found;
    for (Command* command : commands_) {
        if (NameFilter::matches(Commands::menuTitle(command->menu()) + ' ' + command->toolTip(), query)) {
            found.append(QVariant::fromValue(command));
        }
    }
    return found;
}

bool Keymap::canBeShortcut(int key) {
    const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr ||
                            key == Qt::Key_Super_L || key == Qt::Key_Super_R;
    return key != 0 && key != Qt::Key_unknown && !isModifier;
}

QString Keymap::assign(Command* command, int key, int modifiers) {
    store(*command, QStringList{QKeySequence(combinationOf(key, modifiers)).toString()});
    return takeFromRivals(*command);
}

void Keymap::clear(Command* command) {
    store(*command, QStringList());
}

QString Keymap::reset(Command* command) {
    store(*command, std::nullopt);
    return takeFromRivals(*command);
}

void Keymap::resetAll() {
    for (Command* command : commands_) {
        if (command->hasChosenKeys()) {
            store(*command, std::nullopt);
        }
    }
}

void Keymap::store(Command& command, const std::optional<QStringList>& keys) {
    keys ? settings_.setValue(settingOf(command), *keys) : settings_.remove(settingOf(command));
    command.chooseKeys(keys);
    emit changed();
}

QString Keymap::takeFromRivals(const Command& winner) {
    const auto isWinners = [&](const QString& key) { return winner.answersTo(QKeySequence(key)[0]); };
    QStringList losers;
    for (Command* other : commands_) {
        QStringList kept = other->keys();
        if (other != &winner && shareTheKeyboard(*other, winner) && kept.removeIf(isWinners) > 0) {
            store(*other, kept);
            losers.append(other->text());
        }
    }
    return losers.isEmpty() ? QString() : tr("That key was taken from: %1").arg(losers.join(", "));
}

} // namespace sinew::editor
