#pragma once

#include <QProcess>
#include <QTimer>

namespace sinew::editor {

/// Copies the add-on into the user's Blender and enables it, through a background Blender.
class AddOnInstaller : public QObject {
    Q_OBJECT

public:
    explicit AddOnInstaller(QObject* parent = nullptr);
    ~AddOnInstaller() override;

    /// Ends in `finished`, never before it returns. It does nothing while one is running.
    void install();
    bool isRunning() const { return isRunning_; }

signals:
    /// `message` is a sentence or two for people.
    void finished(bool ok, const QString& message);

private:
    void readOutcome();
    void finish(bool ok, const QString& message);

    QProcess blender_;
    QTimer patience_;
    bool isRunning_ = false;
};

} // namespace sinew::editor
