#pragma once

#include <editor/inspector/project_part.h>

#include <QUrl>

namespace sinew::editor {

/// Adds, renames and removes what the rigging has, and makes the edits that touch several keys. Each is one step, and
/// a refusal goes to Document::refused. A `list` is "ik", "sockets", "props", "springs" or "colliders".
class RigEditor : public sinew::editor::ProjectPart {
    Q_OBJECT
    QML_ELEMENT

public:
    using ProjectPart::ProjectPart;

    // These start from the selected bone.
    Q_INVOKABLE void addLimb();
    Q_INVOKABLE void addLookAt();
    Q_INVOKABLE void addSprings();
    Q_INVOKABLE void addCollider();
    /// To the live set, or to a new one.
    Q_INVOKABLE void addSocket();
    /// With the sockets of the live set, since chains and spans need them in each.
    Q_INVOKABLE void addSocketSet();
    /// The selected node becomes one.
    Q_INVOKABLE void addProp();
    Q_INVOKABLE void addPropFile(const QUrl& file);
    /// False, with a refusal, if none is selected.
    Q_INVOKABLE bool requireBone();

    Q_INVOKABLE void rename(const QString& list, const QString& from, const QString& to);
    Q_INVOKABLE void remove(const QString& list, const QString& name);
    Q_INVOKABLE void renamePoint(const QString& set, const QString& from, const QString& to);
    Q_INVOKABLE void removePoint(const QString& set, const QString& name);
    Q_INVOKABLE void setPropFile(const QString& prop, const QUrl& file);
    /// For an entry that hangs on a bone only if it names one. With none it loses its offset too.
    Q_INVOKABLE void setParentBone(const QString& pointer, const QString& bone);

    // In rig_editor_chains.cpp.
    Q_INVOKABLE void setLooks(const QString& chain, bool looks);
    /// Also finds its twist bones, or its axis, again.
    Q_INVOKABLE void setChainBone(const QString& chain, const QString& bone);
    Q_INVOKABLE void detectAxis(const QString& chain);
    /// An anchored chain loses its target, pole and rotation.
    Q_INVOKABLE void setAnchor(const QString& chain, const QString& socket);
    /// Has the "target", "pole" or "rotation" follow the node, or with none be a world value. It stays where it is,
    /// unless the node is not one that carries the chain: then it goes onto the node.
    Q_INVOKABLE void setFollowed(const QString& chain, const QString& key, const QString& node);
    /// What the shown pose has of it: "off by 12.0 mm", with its weight and what anchoring did. Empty if unknown.
    Q_INVOKABLE QString reading(const QString& chain) const;
    Q_INVOKABLE bool misses(const QString& chain) const;

    /// The nearest first.
    Q_INVOKABLE QStringList bonesAbove(const QString& bone) const;
    Q_INVOKABLE QStringList socketNames() const;
    Q_INVOKABLE QStringList eventNames() const;
    /// Each has a `message` and `isError`.
    Q_INVOKABLE QVariantList problemsAt(const QString& place) const;
    Q_INVOKABLE QUrl folder() const;
    Q_INVOKABLE static QStringList propFilters();

signals:
    /// The entry is new, or has a new name.
    void entryWanted(const QString& list, const QString& name);

private:
    void refresh() override {}
    const rig::Skeleton& skeleton() const { return document->model()->skeleton; }
    const StageRigging& rigging() const { return stage->frame()->rigging; }
    /// -1 for an unknown name.
    int jointNamed(const QString& name) const;
    std::string selectedBone() const { return skeleton().joints[selection->joint()].label; }
    /// `handle` leads from the entry to what gets the gizmo, if anything does.
    void add(const std::string& list, const QString& stem, const nlohmann::ordered_json& entry, const QString& step,
             const std::optional<std::string>& handle = {});
    bool acceptsName(const QString& name, const QStringList& taken);
    void changeChain(const QString& chain, const QString& step,
                     const std::function<void(nlohmann::ordered_json& entry)>& change);
    void fitToBone(nlohmann::ordered_json& entry) const;
    nlohmann::ordered_json followedValue(const QString& chain, const nlohmann::ordered_json& entry,
                                         const std::string& key, int node) const;
};

} // namespace sinew::editor
