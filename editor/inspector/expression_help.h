#pragma once

#include <editor/document/document.h>
#include <editor/document/live_rows.h>

namespace sinew::editor {

/// Checks and completes one expression as it is typed.
class ExpressionHelp : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Document* document MEMBER document_ REQUIRED)
    /// What `suggest` found. Roles: word, kind.
    Q_PROPERTY(sinew::editor::LiveRows* offers MEMBER offers_ CONSTANT)

public:
    enum Use { Guard, Delay, Assignment };
    Q_ENUM(Use)

    explicit ExpressionHelp(QObject* parent = nullptr);

    /// What the compiler says against it, or nothing. `use` is a Use, and `parameter` the one that is assigned to.
    Q_INVOKABLE QString faultIn(const QString& text, int use, const QString& parameter) const;
    /// Lists what can go on from the word before the cursor. Before its first letter, only in quotes or if `isAsked`.
    Q_INVOKABLE void suggest(const QString& text, int cursor, bool isAsked);
    Q_INVOKABLE void dismiss() { offers_->assign({}); }
    /// Puts the offer in place of that word, and emits `completed`.
    Q_INVOKABLE void complete(int offer);

signals:
    void completed(const QString& text, int cursor);

private:
    Document* document_ = nullptr;
    LiveRows* offers_;
    QStringList insertions_; ///< For each offer.
    QString before_;         ///< The text on each side of the word.
    QString after_;
};

} // namespace sinew::editor
