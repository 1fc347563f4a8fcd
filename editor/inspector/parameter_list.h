#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/inspector_part.h>

namespace sinew::editor {

/// The running machine's context.
class ParameterList : public sinew::editor::InspectorPart {
    Q_OBJECT
    QML_ELEMENT
    /// Roles: name, kind (a Kind), current, and for a number's slider `least` and `most`.
    Q_PROPERTY(sinew::editor::LiveRows* parameters MEMBER parameters_ CONSTANT)

public:
    enum Kind { Number, Boolean, Text };
    Q_ENUM(Kind)

    explicit ParameterList(QObject* parent = nullptr);

private:
    struct Range {
        double least;
        double most;
    };

    void follow() override;
    void refresh() override;
    void findRanges(const DefinitionData& data);

    LiveRows* parameters_;
    std::weak_ptr<const Definition> rangesOf_;
    std::vector<Range> ranges_;
};

} // namespace sinew::editor
