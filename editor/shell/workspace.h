#pragma once

#include <QObject>
#include <QPointF>
#include <QSettings>
#include <QSize>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

/// Which panels show and how large they are, for each workspace. It is kept in the user's settings.
///
/// The panels are "outliner", "viewport", "graph", "inspector", "timeline", "debug" and "problems".
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY changed)
    // As variants, because qmllint 6.4 knows no members of a list or a map.
    Q_PROPERTY(QVariant shown READ shown NOTIFY changed)
    Q_PROPERTY(QVariant sizes READ sizes NOTIFY changed)
    Q_PROPERTY(QString maximised READ maximised NOTIFY changed)

public:
    enum Role { Animate, Design, Debug };
    Q_ENUM(Role)

    int current() const;
    void setCurrent(int role);
    /// Only the maximised panel while there is one.
    QStringList shown() const;
    /// Pixels across the splitter; for the graph, its share of the room that it has with the viewport, and for
    /// "inspectorPages" their share of the inspector.
    QVariantMap sizes() const;
    QString maximised() const { return maximised_; }

    /// The last panel cannot be hidden.
    Q_INVOKABLE void setShown(const QString& panel, bool shown);
    /// Shows the problems too, without making that part of the layout.
    void setAlert(bool alert);
    Q_INVOKABLE void toggleMaximised(const QString& panel);
    Q_INVOKABLE void resize(const QVariantMap& sizes);
    /// Gives the current workspace its first layout again.
    Q_INVOKABLE void reset();

    /// Where the mouse, or else Tab, last was in the window. Hover cannot tell: an item that takes it hides it from its
    /// panel.
    Q_INVOKABLE QPointF pointer() const { return pointer_; }
    Q_INVOKABLE void setPointer(QPointF position) { pointer_ = position; }

    /// Fitted to the screen.
    Q_INVOKABLE QSize windowSize() const;
    Q_INVOKABLE bool isWindowMaximised() const;
    Q_INVOKABLE void rememberWindow(int width, int height, bool maximised);

signals:
    void changed();

private:
    QStringList chosenPanels() const;
    QString key(const QString& name) const;

    QSettings settings_;
    QString maximised_;
    QPointF pointer_;
    bool alert_ = false;
};

} // namespace sinew::editor
