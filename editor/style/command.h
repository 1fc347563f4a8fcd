#pragma once

#include <QKeyCombination>
#include <QObject>
#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace sinew::editor {

/// Something that the user can do. Declare one in any QML file, and it gets a menu entry, its shortcuts and a place in
/// the F3 search; a CommandButton shows it with a tooltip.
///
///     Command {
///         objectName: "toggleGrid"
///         menu: Command.View; section: 20
///         text: qsTr("Grid"); icon: "grid"; shortcuts: ["G"]
///         checkable: true; checked: view.grid
///         onTriggered: view.grid = !view.grid
///     }
class Command : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(Menu menu MEMBER menu_ NOTIFY placeChanged)
    /// A menu lists its sections in rising order with a rule between them. In View the shell has 0 to 9, the viewport
    /// 20 to 29 and the graph 30 to 39.
    Q_PROPERTY(int section MEMBER section_ NOTIFY placeChanged)
    Q_PROPERTY(QString text MEMBER text_ NOTIFY textChanged)
    /// The name of a file in resources/icons, without ".svg".
    Q_PROPERTY(QString icon MEMBER icon_ NOTIFY iconChanged)
    /// The defaults, as QKeySequence writes them; the first is shown. The focused item gets a key first, and while it
    /// is a text field only shortcuts with Ctrl or Alt, and function keys, work.
    Q_PROPERTY(QStringList shortcuts MEMBER shortcuts_ NOTIFY textChanged)
    /// A panel's name, such as "timeline": the shortcuts then work only under the pointer there, as Blender's do, and
    /// hide those of other commands even while this one is disabled. Or a mode's name: see Commands::pressInMode.
    Q_PROPERTY(QString panel MEMBER panel_ NOTIFY stateChanged)
    Q_PROPERTY(bool repeats MEMBER repeats_ NOTIFY stateChanged)
    Q_PROPERTY(bool enabled MEMBER enabled_ NOTIFY stateChanged)
    Q_PROPERTY(bool checkable MEMBER checkable_ NOTIFY stateChanged)
    /// Bind it to the truth: triggering does not change it.
    Q_PROPERTY(bool checked MEMBER checked_ NOTIFY checkedChanged)
    Q_PROPERTY(QString shortcutText READ shortcutText NOTIFY textChanged)
    Q_PROPERTY(bool hasChosenKeys READ hasChosenKeys NOTIFY textChanged)
    Q_PROPERTY(QString toolTip READ toolTip NOTIFY textChanged)

public:
    enum Menu { File, Edit, Clip, Key, Pose, Rig, Locomotion, Graph, View, Playback, Help };
    Q_ENUM(Menu)

    explicit Command(QObject* parent = nullptr);

    Menu menu() const { return menu_; }
    int section() const { return section_; }
    /// Sorts by menu, section and the order of declaration.
    bool comesBefore(const Command& other) const;
    QString text() const { return text_; }
    QString panel() const { return panel_; }
    /// The user's, or else the defaults.
    QStringList keys() const { return chosenKeys_.value_or(shortcuts_); }
    bool hasChosenKeys() const { return chosenKeys_.has_value(); }
    /// With nothing, it has its defaults again.
    void chooseKeys(std::optional<QStringList> keys);
    QString shortcutText() const;
    QString toolTip() const;
    bool isEnabled() const { return enabled_; }
    /// Whether holding the key triggers it again and again.
    bool repeats() const { return repeats_; }
    bool answersTo(QKeyCombination keys) const;

    /// Does nothing while it is disabled.
    Q_INVOKABLE void trigger();

signals:
    void triggered();
    void placeChanged();
    void textChanged();
    void iconChanged();
    void stateChanged();
    void checkedChanged();

private:
    void classBegin() override {}
    void componentComplete() override;

    Menu menu_ = View;
    int section_ = 0;
    int serial_ = 0;
    QString text_;
    QString icon_;
    QString panel_;
    QStringList shortcuts_;
    std::optional<QStringList> chosenKeys_;
    bool repeats_ = false;
    bool enabled_ = true;
    bool checkable_ = false;
    bool checked_ = false;
};

} // namespace sinew::editor
