#pragma once

#include <editor/style/command.h>

#include <QSettings>
#include <QVariant>

namespace sinew::editor {

/// Without the keypad's flag, so that its digits are the others.
QKeyCombination combinationOf(int key, int modifiers);

/// The shortcuts that the user has changed, kept in the settings by each command's objectName.
///
/// A key has one command wherever it works, so giving it to one takes it from another. Those calls return a sentence
/// that names the loser, or nothing.
class Keymap : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Commands has it")

public:
    Keymap(const QList<Command*>& commands, QObject* parent) : QObject(parent), commands_(commands) {}

    void restore(Command& command) const;

    /// "Close (Ctrl+B)", with the key that the command of that objectName has now.
    Q_INVOKABLE QString tip(const QString& text, const QString& command) const;
    /// All whose menu, text and key hold every word of `query`.
    Q_INVOKABLE QVariantList search(const QString& query) const;
    /// False for a modifier by itself.
    Q_INVOKABLE static bool canBeShortcut(int key);
    Q_INVOKABLE QString assign(sinew::editor::Command* command, int key, int modifiers);
    Q_INVOKABLE void clear(sinew::editor::Command* command);
    Q_INVOKABLE QString reset(sinew::editor::Command* command);
    Q_INVOKABLE void resetAll();

signals:
    void changed();

private:
    void store(Command& command, const std::optional<QStringList>& keys);
    QString takeFromRivals(const Command& winner);

    const QList<Command*>& commands_;
    QSettings settings_;
};

} // namespace sinew::editor
