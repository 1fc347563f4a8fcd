#include <editor/viewport/view_options.h>

#include <QMetaProperty>
#include <QSettings>

namespace sinew::editor {

/// Every property is kept in the settings under its own name.
ViewOptions::ViewOptions() {
    const auto eachOption = [](const auto& visit) {
        QSettings settings;
        settings.beginGroup("viewport");
        for (int index = staticMetaObject.propertyOffset(); index < staticMetaObject.propertyCount(); ++index) {
            visit(settings, staticMetaObject.property(index));
        }
    };
    eachOption([this](const QSettings& settings, const QMetaProperty& option) {
        option.write(this, settings.value(option.name(), option.read(this)));
    });
    for (const auto announce : {&ViewOptions::changed, &ViewOptions::followsChanged, &ViewOptions::toolsChanged}) {
        connect(this, announce, this, [this, eachOption] {
            eachOption([this](QSettings& settings, const QMetaProperty& option) {
                settings.setValue(option.name(), option.read(this));
            });
        });
    }
}

} // namespace sinew::editor
