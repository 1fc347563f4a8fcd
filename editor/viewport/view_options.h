#pragma once

#include <QObject>
#include <QSettings>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

/// The viewport's toggles. They are the user's, not the project's, and are remembered between launches.
class ViewOptions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A SceneView owns it")
    Q_PROPERTY(bool showsSkeleton READ showsSkeleton WRITE setShowsSkeleton NOTIFY changed)
    Q_PROPERTY(bool showsGrid READ showsGrid WRITE setShowsGrid NOTIFY changed)
    Q_PROPERTY(bool showsShadow READ showsShadow WRITE setShowsShadow NOTIFY changed)
    Q_PROPERTY(bool follows READ follows WRITE setFollows NOTIFY followsChanged)

public:
    bool showsSkeleton() const { return skeleton_.isOn; }
    bool showsGrid() const { return grid_.isOn; }
    bool showsShadow() const { return shadow_.isOn; }
    /// The camera keeps up with a character that travels.
    bool follows() const { return follow_.isOn; }

    void setShowsSkeleton(bool isOn) { change(skeleton_, isOn, &ViewOptions::changed); }
    void setShowsGrid(bool isOn) { change(grid_, isOn, &ViewOptions::changed); }
    void setShowsShadow(bool isOn) { change(shadow_, isOn, &ViewOptions::changed); }
    void setFollows(bool isOn) { change(follow_, isOn, &ViewOptions::followsChanged); }

signals:
    void changed();
    void followsChanged();

private:
    struct Toggle {
        const char* key;
        bool isOn;
    };

    Toggle recall(const char* key, bool byDefault) const { return {key, settings_.value(key, byDefault).toBool()}; }

    void change(Toggle& toggle, bool isOn, void (ViewOptions::*announce)()) {
        if (std::exchange(toggle.isOn, isOn) != isOn) {
            settings_.setValue(toggle.key, isOn);
            emit(this->*announce)();
        }
    }

    QSettings settings_;
    Toggle skeleton_ = recall("viewport/skeleton", false);
    Toggle grid_ = recall("viewport/grid", true);
    Toggle shadow_ = recall("viewport/shadow", true);
    Toggle follow_ = recall("viewport/follow", true);
};

} // namespace sinew::editor
