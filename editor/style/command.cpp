#include <editor/style/command.h>

#include <editor/style/commands.h>

#include <QKeySequence>
#include <QQmlEngine>

namespace sinew::editor {

Command::Command(QObject* parent) : QObject(parent) {
    static int made = 0;
    serial_ = made++;
}

bool Command::comesBefore(const Command& other) const {
    return std::tie(menu_, section_, serial_) < std::tie(other.menu_, other.section_, other.serial_);
}

void Command::chooseKeys(std::optional<QStringList> keys) {
    chosenKeys_ = std::move(keys);
    emit textChanged();
}

QString Command::shortcutText() const {
    return QKeySequence(keys().value(0)).toString(QKeySequence::NativeText);
}

QString Command::toolTip() const {
    return keys().isEmpty() ? text_ : tr("%1 (%2)").arg(text_, shortcutText());
}

bool Command::answersTo(QKeyCombination keys) const {
    return std::ranges::any_of(this->keys(), [&](const QString& text) { return QKeySequence(text)[0] == keys; });
}

void Command::trigger() {
    if (enabled_) {
        emit triggered();
    }
}

void Command::componentComplete() {
    Commands::of(*qmlEngine(this)).add(this);
}

} // namespace sinew::editor
