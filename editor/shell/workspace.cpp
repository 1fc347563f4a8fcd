#include <editor/shell/workspace.h>

#include <QGuiApplication>
#include <QScreen>

namespace sinew::editor {
namespace {

QStringList firstPanels(int role) {
    switch (role) {
    case Workspace::Animate:
        return {"outliner", "viewport", "inspector", "timeline"};
    case Workspace::Debug:
        return {"viewport", "graph", "inspector", "timeline", "debug"};
    default:
        return {"outliner", "viewport", "graph", "inspector", "timeline"};
    }
}

QVariantMap firstSizes(int role) {
    return {{"outliner", role == Workspace::Animate ? 256 : 208},
            {"graph", role == Workspace::Debug ? 0.6 : 0.52},
            {"inspector", 296},
            {"inspectorPages", 0.45},
            {"timeline", QList<int>{280, 144, 288}[role]},
            {"debug", 480},
            {"problems", 440}};
}

} // namespace

int Workspace::current() const {
    return std::clamp<int>(settings_.value("workspace", Design).toInt(), Animate, Debug);
}

void Workspace::setCurrent(int role) {
    settings_.setValue("workspace", role);
    maximised_.clear();
    emit changed();
}

QStringList Workspace::shown() const {
    if (!maximised_.isEmpty()) {
        return {maximised_};
    }
    return alert_ ? chosenPanels() << "problems" : chosenPanels();
}

QVariantMap Workspace::sizes() const {
    QVariantMap sizes = firstSizes(current());
    for (auto size = sizes.begin(); size != sizes.end(); ++size) {
        *size = settings_.value(key(size.key()), *size).toDouble();
    }
    return sizes;
}

void Workspace::setShown(const QString& panel, bool shown) {
    maximised_.clear();
    alert_ = alert_ && panel != "problems";
    QStringList panels = chosenPanels();
    panels.removeAll(panel);
    if (shown || panels.isEmpty()) {
        panels.append(panel);
    }
    settings_.setValue(key("panels"), panels);
    emit changed();
}

void Workspace::setAlert(bool alert) {
    alert_ = alert;
    emit changed();
}

void Workspace::toggleMaximised(const QString& panel) {
    maximised_ = maximised_.isEmpty() ? panel : QString();
    emit changed();
}

void Workspace::resize(const QVariantMap& sizes) {
    for (auto size = sizes.begin(); size != sizes.end(); ++size) {
        settings_.setValue(key(size.key()), size->toDouble());
    }
    emit changed();
}

void Workspace::reset() {
    settings_.remove(key({}));
    maximised_.clear();
    emit changed();
}

QSize Workspace::windowSize() const {
    const QSize wanted = settings_.value("window/size", QSize(1600, 900)).toSize();
    return wanted.boundedTo(QGuiApplication::primaryScreen()->availableSize());
}

bool Workspace::isWindowMaximised() const {
    return settings_.value("window/maximised").toBool();
}

void Workspace::rememberWindow(int width, int height, bool maximised) {
    settings_.setValue("window/maximised", maximised);
    if (!maximised) {
        settings_.setValue("window/size", QSize(width, height));
    }
}

QStringList Workspace::chosenPanels() const {
    return settings_.value(key("panels"), firstPanels(current())).toStringList();
}

QString Workspace::key(const QString& name) const {
    return QStringList{"animate", "design", "debug"}[current()] + '/' + name;
}

} // namespace sinew::editor
