#pragma once

#include <editor/inspector/json_place.h>

#include <QVariant>

namespace sinew::editor {

/// The value at a JSON pointer in the project, for a control to bind to. Each setter is one undoable step, and leaves
/// the key out of the file when the value is the fallback.
///
///     JsonField { id: loop; document: root.document; pointer: root.pointer + "/loop"; fallback: true; step: … }
///     CheckField { checked: loop.flag; onEdited: value => loop.setFlag(value) }
class JsonField : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Document* document READ document WRITE setDocument NOTIFY placeChanged REQUIRED)
    /// From the project's root. Empty for no place.
    Q_PROPERTY(QString pointer READ pointer WRITE setPointer NOTIFY placeChanged)
    /// What an absent key means. Without one, every number is written.
    Q_PROPERTY(QVariant fallback MEMBER fallback_ NOTIFY changed)
    /// Names its edits in the Edit menu: "Set Loop".
    Q_PROPERTY(QString step MEMBER step_ NOTIFY placeChanged)
    Q_PROPERTY(bool exists READ exists NOTIFY changed)
    Q_PROPERTY(double number READ number NOTIFY changed)
    Q_PROPERTY(bool flag READ flag NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QStringList texts READ texts NOTIFY changed)

public:
    explicit JsonField(QObject* parent = nullptr);

    Document* document() const { return document_; }
    void setDocument(Document* document);
    QString pointer() const { return QString::fromStdString(pointer_); }
    void setPointer(const QString& pointer);

    bool exists() const;
    double number() const;
    bool flag() const;
    QString text() const;
    QStringList texts() const;

    /// The calls up to Document::endMerge are one step.
    Q_INVOKABLE void setNumber(double number);
    Q_INVOKABLE void setFlag(bool flag);
    Q_INVOKABLE void setText(const QString& text);
    /// Also makes the parameter, if it is new.
    Q_INVOKABLE void setParameter(const QString& name);
    /// Also lists the layer, on top, if it is new.
    Q_INVOKABLE void setLayer(const QString& name);
    /// Adds the text to `texts`, or takes it out.
    Q_INVOKABLE void setListed(const QString& text, bool isListed);
    Q_INVOKABLE void reset();

    /// "/key", escaped, to add to a pointer.
    Q_INVOKABLE static QString member(const QString& key) { return QString::fromStdString(pointerStep(key)); }

signals:
    void placeChanged();
    /// Only when the value or its place differs, and not after every edit.
    void changed();

protected:
    /// Null if nothing is there.
    const nlohmann::ordered_json& value() const { return *value_; }
    const QVariant& fallback() const { return fallback_; }
    /// At `path` below the field. Null removes.
    void write(const std::string& path, const nlohmann::ordered_json& value, const QString& step,
               const SideEdit& sideEdit = {});
    /// As `write`, with the calls of one drag as one step.
    void drag(const std::string& path, const nlohmann::ordered_json& value, const QString& step);
    QString step() const { return step_; }
    /// Called before `changed`.
    virtual void refresh() {}

private:
    void read(bool hasMoved);

    Document* document_ = nullptr;
    std::string pointer_;
    QVariant fallback_;
    QString step_;
    JsonPtr value_;
};

/// The list with the text added or taken out. Null if that leaves it empty.
nlohmann::ordered_json listWith(QStringList list, const QString& text, bool isListed);

} // namespace sinew::editor
