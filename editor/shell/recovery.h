#pragma once

#include <editor/shell/journal.h>

#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

class FileFlow;

/// Offers the work that a crash left: after the launch's opening, whenever its file opens, and on request.
class Recovery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("FileFlow owns it")
    /// Of the file whose work waits. Empty if none does.
    Q_PROPERTY(QString name READ name NOTIFY changed)

public:
    Recovery(Document& document, FileFlow& files);

    /// Looks for work, and offers it once `open` has opened its file, or at once if that opens none.
    void launch(const std::function<void()>& open);
    QString name() const;
    Q_INVOKABLE bool isFileNewer() const;
    /// With the next, the answers to `offered`. With neither, the work waits.
    Q_INVOKABLE void recover();
    Q_INVOKABLE void drop();

signals:
    void offered();
    void changed();

private:
    enum class Opening { Usual, AtLaunch, ForRecovery };

    bool isItsFileOpen() const;
    std::filesystem::path itsModel() const;
    void followOpening();
    void take();

    Document& document_;
    FileFlow& files_;
    Journal journal_{document_};
    std::optional<Journal::Abandoned> work_;
    Opening opening_ = Opening::Usual;
};

} // namespace sinew::editor
