#pragma once

#include <sinew/diagnostic.h>

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

struct Problem {
    Diagnostic diagnostic;
    QString stateId;         ///< The state that its place lies in. Empty if there is none.
    bool isInSource = false; ///< In the model or an import, and not in the project.
    bool isMissingTexture = false;
    QString fix; ///< For advice: what its button does.
};

/// Writes the diagnostic to standard error.
void report(const Diagnostic& diagnostic);

/// The open document's errors, then its warnings. Roles: isError, place, message, stateId, isMissingTexture, fix.
class ProblemList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The document owns it")
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int errorCount READ errorCount NOTIFY changed)

public:
    /// Those that were not listed before are also written to standard error.
    void assign(std::vector<Problem> problems);
    /// Further warnings, which stay through `assign`.
    void setAdvice(std::vector<Problem> advice);
    const std::vector<Problem>& all() const { return problems_; }
    int count() const { return static_cast<int>(problems_.size()); }
    int errorCount() const;

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();

private:
    enum Role { IsError = Qt::UserRole, Place, Message, StateId, IsMissingTexture, Fix };

    void update();

    std::vector<Problem> assigned_;
    std::vector<Problem> advice_;
    std::vector<Problem> problems_;
};

} // namespace sinew::editor
