#pragma once

#include <editor/document/live_rows.h>
#include <editor/editing/key_selection.h>
#include <editor/timeline/timeline_part.h>

#include <QColor>

namespace sinew::editor {

/// One component of a channel, as the curve editor draws it.
struct CurveId {
    author::ChannelId channel;
    int component = 0;

    QColor color() const;
    friend auto operator<=>(const CurveId&, const CurveId&) = default;
};

/// A bone, one of its channels, or in the curve editor one of its curves.
struct SheetRow {
    int joint = 0; ///< Below -1 for a bone of Blender's that the model does not have.
    std::vector<author::ChannelId> channels;
    bool isBone = false;
    int component = -1;
    std::vector<io::blend::OriginalKey> originals; ///< In place of `channels`, while Blender's keys are shown.
};

/// What the dope sheet and the curve editor show of the keys. None of it changes what plays.
class KeySheet : public sinew::editor::TimelinePart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool showsCurves MEMBER showsCurves_ NOTIFY filterChanged)
    Q_PROPERTY(bool onlySelected MEMBER onlySelected_ NOTIFY filterChanged)
    /// Blender's own keys take the place of the baked ones, in the dope sheet of an action that has no edits here.
    Q_PROPERTY(bool wantsOriginals MEMBER wantsOriginals_ NOTIFY filterChanged)
    Q_PROPERTY(bool hasOriginals READ hasOriginals NOTIFY rowsChanged)
    Q_PROPERTY(QString search MEMBER search_ NOTIFY filterChanged)
    /// Roles: label, name (which is unique), isBone, isOpen (expanded, or a curve that is shown), isSelected, tint.
    Q_PROPERTY(sinew::editor::LiveRows* labels MEMBER labels_ CONSTANT)
    /// What to do about an empty sheet. Empty while it has keys.
    Q_PROPERTY(QString hint READ hint NOTIFY rowsChanged)

public:
    explicit KeySheet(QObject* parent = nullptr);

    /// Null without a clip. The rows are of these keys.
    const author::KeyLayer* keys() const { return keys_.get(); }
    bool showsCurves() const { return showsCurves_; }
    const std::vector<SheetRow>& rows() const { return rows_; }
    /// Those whose keys are drawn, in order.
    const std::vector<author::ChannelId>& channels() const { return channels_; }
    /// Empty in the dope sheet.
    const std::vector<CurveId>& curves() const { return curves_; }
    QString hint() const;
    bool hasOriginals() const { return originalChannels() != nullptr; }
    bool showsOriginals() const { return wantsOriginals_ && !showsCurves_ && hasOriginals(); }
    /// Those of all the rows, for the summary.
    const std::vector<io::blend::OriginalKey>& originals() const { return originals_; }

    /// A click on the row's name. A bone is selected, or with `extends` toggled; a curve is shown alone, or with the
    /// others again.
    Q_INVOKABLE void pick(int row, bool extends);
    /// Expands or collapses a bone, and shows or hides a curve.
    Q_INVOKABLE void toggle(int row);
    Q_INVOKABLE void toggleAllBones();
    /// To the next (1) or previous (-1) key of the selected bones, or of any bone if those have none.
    Q_INVOKABLE void jumpToKey(int direction);

signals:
    void filterChanged();
    void rowsChanged();
    /// The selected bone's, for the list to bring into view.
    void rowWanted(int row);

private:
    void componentComplete() override;
    void refresh();
    void revealSelected();
    void addBone(int joint, const std::vector<author::ChannelId>& channels, QList<QVariantList>& labels);
    bool isAmongSelected(int joint, std::string object) const;
    const std::vector<io::blend::OriginalChannel>* originalChannels() const;
    void addOriginalRows(QList<QVariantList>& labels);
    void jumpToOriginalKey(int direction);
    static QString channelTitle(rig::Channel channel);
    QString curveName(CurveId curve) const;

    std::shared_ptr<const author::KeyLayer> keys_;
    std::vector<SheetRow> rows_;
    std::vector<author::ChannelId> channels_;
    std::vector<CurveId> curves_;
    std::vector<io::blend::OriginalKey> originals_;
    std::set<int> expanded_;
    std::set<CurveId> hidden_;
    QList<int> revealed_;
    LiveRows* labels_;
    QString search_;
    bool showsCurves_ = false;
    bool onlySelected_ = false;
    bool wantsOriginals_ = true;
};

} // namespace sinew::editor
