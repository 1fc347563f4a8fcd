#pragma once

#include <editor/style/keymap.h>

#include <QTimer>

class QKeyEvent;
class QQmlEngine;
class QQuickItem;

namespace sinew::editor {

/// Null unless the user is typing.
QQuickItem* focusedTextField();

/// Every Command that exists, for the menus, the keyboard and the search.
class Commands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// The name of the panel under the pointer.
    Q_PROPERTY(QString hoveredPanel MEMBER hoveredPanel_ NOTIFY hoveredPanelChanged)
    /// It notifies whenever a key changes, so that a binding which calls it follows.
    Q_PROPERTY(sinew::editor::Keymap* keymap READ keymap NOTIFY keysChanged)

public:
    Commands();

    static Commands& of(QQmlEngine& engine);

    /// It is removed when it is destroyed.
    void add(Command* command);
    Keymap* keymap() const { return keymap_; }
    /// In menu order.
    const QList<Command*>& all() const { return commands_; }

    /// `menu` is a Command::Menu.
    Q_INVOKABLE QVariantList inMenu(int menu) const;
    /// Whether a rule goes above its menu entry.
    Q_INVOKABLE bool startsSection(sinew::editor::Command* command) const;
    /// The enabled commands whose menu and text hold every word of `query`.
    Q_INVOKABLE QVariantList search(const QString& query) const;
    Q_INVOKABLE static QString menuTitle(int menu);
    /// Triggers the command for a key that no item wanted. False if there is none.
    Q_INVOKABLE bool press(int key, int modifiers, bool isRepeat) const;
    /// The Graph menu's shortcuts work only through this, while the graph has the keyboard. It keeps the key of a
    /// disabled command too, so that Delete there never removes a clip.
    Q_INVOKABLE bool pressInGraph(int key, int modifiers, bool isRepeat) const;
    /// Triggers only a command whose `panel` is `mode`. True also for any other key that needs no Ctrl or Alt and is no
    /// function key, which the mode thus keeps from the rest of the editor.
    bool pressInMode(const QString& mode, const QKeyEvent& event) const;

signals:
    void hoveredPanelChanged();
    void keysChanged();

private:
    Command* commandFor(QKeyCombination keys) const;

    QString hoveredPanel_;
    QList<Command*> commands_;
    Keymap* keymap_ = new Keymap(commands_, this);
    QTimer added_; ///< So that hundreds of new commands notify once.
};

} // namespace sinew::editor
