#include <editor/inspector/mask_tree.h>

#include <editor/style/name_filter.h>
#include <sinew/io/project/object_reader.h>
#include <sinew/layers/bone_mask.h>

namespace sinew::editor {
namespace {

QString maskName(const rig::Joint& joint) {
    return QString::fromStdString(joint.name.empty() ? joint.label : joint.name);
}

/// The nearest of the joint and those above it that the list names. Empty if it names none.
QString coveringName(const rig::Skeleton& skeleton, int joint, const QStringList& names) {
    for (; joint != rig::absent; joint = skeleton.joints[joint].parent) {
        const rig::Joint& each = skeleton.joints[joint];
        if (names.contains(maskName(each)) || names.contains(QString::fromStdString(each.label))) {
            return maskName(each);
        }
    }
    return {};
}

/// As the runtime resolves it, but also for a mask that has errors or that no state uses.
std::vector<float> maskWeights(const BoneMask& mask, const rig::Skeleton& skeleton) {
    Diagnostics listedAlready;
    return layers::resolveBoneMask(mask, skeleton, {}, listedAlready);
}

} // namespace

MaskTree::MaskTree(QObject* parent)
    : JsonField(parent),
      rows_(new LiveRows({"bone", "depth", "hasChildren", "isFolded", "mark", "weight", "hasOwnWeight"}, this)) {
    connect(this, &MaskTree::viewChanged, this, &MaskTree::refresh);
    connect(this, &JsonField::placeChanged, this, [this] {
        setPicking(false);
        if (document() != nullptr) {
            connect(document(), &Document::modelChanged, this, &MaskTree::refresh, Qt::UniqueConnection);
        }
    });
}

MaskTree::~MaskTree() {
    if (selection_) {
        selection_->mask()->disconnect(this);
        selection_->mask()->hide(this);
    }
}

void MaskTree::setSelection(Selection* selection) {
    selection_ = selection;
    if (selection != nullptr) {
        connect(selection->mask(), &EditedMask::pickingChanged, this, &MaskTree::pickingChanged);
        connect(selection->mask(), &EditedMask::bonePicked, this, &MaskTree::pick);
    }
    emit viewChanged();
}

void MaskTree::setShown(bool isShown) {
    isShown_ = isShown;
    emit viewChanged();
}

bool MaskTree::isPicking() const {
    return selection_ && selection_->mask()->owner() == this && selection_->mask()->isPicking();
}

void MaskTree::setPicking(bool isPicking) {
    if (isPicking != this->isPicking()) {
        selection_->mask()->show(this, tints());
        selection_->mask()->setPicking(isPicking);
    }
}

QStringList MaskTree::included() const {
    return textsAt(value(), "/include");
}

QStringList MaskTree::excluded() const {
    return textsAt(value(), "/exclude");
}

QStringList MaskTree::weighted() const {
    QStringList names;
    for (const auto& entry : jsonAt(value(), "/weights").items()) {
        names.append(QString::fromStdString(entry.key()));
    }
    return names;
}

BoneMask MaskTree::mask() const {
    BoneMask mask;
    std::ranges::transform(included(), std::back_inserter(mask.include), &QString::toStdString);
    std::ranges::transform(excluded(), std::back_inserter(mask.exclude), &QString::toStdString);
    for (const QString& bone : weighted()) {
        mask.weights.push_back({bone.toStdString(), numberAt(value(), "/weights" + pointerStep(bone), 1.0)});
    }
    return mask;
}

MaskTree::Mark MaskTree::markOf(const QString& bone) const {
    return excluded().contains(bone) ? Excluded : included().contains(bone) ? Included : Inherited;
}

void MaskTree::refresh() {
    if (!selection_ || document() == nullptr) {
        return;
    }
    if (!isShown_ || !document()->isOpen()) {
        selection_->mask()->hide(this);
        return;
    }
    const rig::Skeleton& skeleton = document()->model()->skeleton;
    weights_ = maskWeights(mask(), skeleton);
    selection_->mask()->show(this, tints());
    listRows(skeleton);
}

void MaskTree::listRows(const rig::Skeleton& skeleton) {
    const bool searches = !query_.trimmed().isEmpty();
    const QStringList own = weighted();
    std::vector<int> depths(skeleton.joints.size());
    QList<QVariantList> rows;
    for (std::size_t index = 0; index < skeleton.joints.size();) {
        const rig::Joint& joint = skeleton.joints[index];
        const QString bone = maskName(joint);
        const std::size_t end = skeleton.subtreeEnd(index);
        const bool isFolded = !searches && folded_.contains(bone);
        depths[index] = searches || joint.parent == rig::absent ? 0 : depths[joint.parent] + 1;
        if (NameFilter::matches(bone, query_)) {
            rows.append(QVariantList{bone, depths[index], !searches && end > index + 1, isFolded,
                                     static_cast<int>(markOf(bone)), static_cast<double>(weights_[index]),
                                     own.contains(bone)});
        }
        index = isFolded ? end : index + 1;
    }
    rows_->assign(rows);
}

void MaskTree::setMark(const QString& bone, int mark) {
    io::Json edited = value().is_object() ? value() : io::Json::object();
    putAt(edited, "/include", listWith(included(), bone, mark == Included));
    putAt(edited, "/exclude", listWith(excluded(), bone, mark == Excluded));
    write("", edited.empty() ? io::Json() : edited, tr("Set Bone Mask"));
}

void MaskTree::setWeight(const QString& bone, double weight) {
    const rig::Skeleton& skeleton = document()->model()->skeleton;
    BoneMask unweighted = mask();
    unweighted.weights.clear();
    const std::vector<std::size_t> joints = skeleton.findAll(bone.toStdString());
    const bool hasItAnyway = !joints.empty() && maskWeights(unweighted, skeleton)[joints.front()] == weight;
    drag("/weights" + pointerStep(bone), hasItAnyway ? io::Json() : io::toJson(weight), tr("Set Bone Weight"));
}

void MaskTree::resetWeight(const QString& bone) {
    write("/weights" + pointerStep(bone), {}, tr("Reset Bone Weight"));
}

void MaskTree::toggleFold(const QString& bone) {
    if (!folded_.remove(bone)) {
        folded_.insert(bone);
    }
    refresh();
}

/// A click takes a bone in, a click on one that is in takes it out, and a click on an excluded one forgets it.
void MaskTree::pick(int joint, bool excludes) {
    if (!isPicking() || joint < 0) {
        return;
    }
    const rig::Skeleton& skeleton = document()->model()->skeleton;
    const QString bone = maskName(skeleton.joints[joint]);
    const QString excluder = coveringName(skeleton, joint, excluded());
    if (excluder == bone) {
        setMark(bone, Inherited);
    } else if (!excluder.isEmpty()) {
        emit document() -> refused(tr("%1 is below %2, which is excluded; click that first").arg(bone, excluder));
    } else {
        setMark(bone, excludes || !coveringName(skeleton, joint, included()).isEmpty() ? Excluded : Included);
    }
}

} // namespace sinew::editor
