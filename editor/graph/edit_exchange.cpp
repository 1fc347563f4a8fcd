#include <editor/graph/graph_editor.h>

#include <editor/document/layer_choice.h>
#include <editor/document/state_configs.h>
#include <editor/graph/graph_store.h>
#include <editor/host/qt_path.h>
#include <sinew/io/edits/machine_edits.h>
#include <sinew/io/files.h>

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace sinew::editor {
namespace {

using graph::none;

std::filesystem::path asJsonFile(const QString& path) {
    return toPath(path.endsWith(".json", Qt::CaseInsensitive) ? path : path + ".json");
}

/// The selected states, and those inside them, that play on the layer of the first one that clashes with another.
std::vector<std::uint32_t> clashingStates(const Document& document, const QStringList& selected) {
    const chart::Chart& chart = *document.chart();
    const std::vector<const project::State*> configs = stateConfigs(document.project(), chart);
    std::vector<bool> isSelected(configs.size());
    for (const QString& id : selected) {
        if (const std::uint32_t state = chart.findState(id.toStdString()); state != none) {
            std::fill(isSelected.begin() + state, isSelected.begin() + chart.states[state].end, true);
        }
    }
    std::map<std::string, std::array<std::vector<std::uint32_t>, 2>> byLayer;
    for (std::uint32_t state = 0; state < configs.size(); ++state) {
        if (configs[state]->animation) {
            byLayer[configs[state]->animation->layer][isSelected[state] ? 0 : 1].push_back(state);
        }
    }
    for (auto& [layer, states] : byLayer) {
        for (const std::uint32_t ours : states[0]) {
            if (std::ranges::any_of(states[1], std::bind_front(&chart::Chart::canBeActiveTogether, &chart, ours))) {
                std::swap(states[0].front(), *std::ranges::find(states[0], ours));
                return states[0];
            }
        }
    }
    return {};
}

} // namespace

io::Json GraphEditor::copySelected() const {
    // The copies keep their arrangement, whether or not it is stored.
    io::Json project = document_->json();
    for (const std::uint32_t box : graph::outermostOf(scene().shape(), selectedBoxes())) {
        storeBox(project, box, scene().layout->origins[box]);
        for (std::uint32_t level = box; level < scene().shape().boxes[box].end; ++level) {
            storeLevel(project, level);
        }
    }
    return io::copyStates(project, selectedIds());
}

void GraphEditor::copy() {
    if (hasStates_ && isReady()) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(io::formatJson(copySelected())));
        emit document_->noticed(tr("Copied as JSON"));
    }
}

void GraphEditor::paste() {
    const Result<io::Json> copied = io::parseJson(QGuiApplication::clipboard()->text().toStdString(), {});
    if (copied) {
        pasteAt(tr("Paste"), *copied, aimedSpot());
    } else {
        emit document_->refused(tr("The clipboard holds no states: copy some, or the JSON of a state or a machine"));
    }
}

void GraphEditor::duplicate() {
    const std::vector<std::uint32_t> boxes = graph::outermostOf(scene().shape(), selectedBoxes());
    if (!boxes.empty() && hasStates_ && isReady()) {
        pasteAt(tr("Duplicate"), copySelected(), {parentsOf(boxes).front()});
    }
}

void GraphEditor::pasteAt(const QString& text, const io::Json& copied, const graph::Spot& spot) {
    const auto change = [&](io::Json& project) {
        io::EditResult result = io::pasteStates(project, idOf(spot.box), copied);
        const std::vector<std::string> pasted = result ? result->states : std::vector<std::string>();
        QRect bounds;
        for (const std::string& id : pasted) {
            const std::optional<QPoint> position = graph::storedPosition(project, id);
            bounds |= position ? QRect(*position, graph::plainStateSize) : QRect();
        }
        const std::optional<QPoint> corner = positionAt(spot, bounds.size().expandedTo(graph::plainStateSize));
        for (const std::string& id : pasted) {
            const std::optional<QPoint> position = graph::storedPosition(project, id);
            const bool isPlaced = corner && (position || pasted.size() == 1);
            const QPoint offset = position ? *position - bounds.topLeft() : QPoint();
            graph::storePosition(project, id, isPlaced ? std::optional(*corner + offset) : std::nullopt);
        }
        return result;
    };
    if (commit(text, {spot.box}, change)) {
        avoidClashes(text);
        emit added();
    }
}

void GraphEditor::avoidClashes(const QString& text) {
    for (std::size_t round = document_->chart()->states.size(); round > 0; --round) {
        const std::vector<std::uint32_t> states = clashingStates(*document_, selection_->states());
        if (states.empty()) {
            return;
        }
        const chart::Chart& chart = *document_->chart();
        const std::string layer = freeLayerFor(*document_, chart.states[states.front()].id);
        io::Json project = document_->json();
        listLayer(project, layer);
        std::vector<std::string> ids(states.size());
        std::ranges::transform(states, ids.begin(), [&](std::uint32_t state) { return chart.states[state].id; });
        if (!io::moveToLayer(project, ids, layer)) {
            return;
        }
        document_->setJson(std::move(project), text, "graph");
    }
}

void GraphEditor::importMachine(const QUrl& file) {
    const Result<io::Json> exported = io::readJsonFile(toPath(file.toLocalFile()));
    if (!exported) {
        emit document_->failed(tr("Could not import the machine"), QString::fromStdString(describe(exported.error())));
        return;
    }
    if (document_->edit(tr("Import Machine"),
                        [&](io::Json& project) { return io::importMachine(project, *exported); })) {
        emit arrangementDropped(true);
        emit document_->noticed(tr("Imported %1").arg(file.fileName()));
    }
}

QUrl GraphEditor::folder() const {
    const QDir folder = document_->isUntitled() ? QDir::home() : QDir(fromPath(document_->storage().folder()));
    return QUrl::fromLocalFile(folder.absolutePath());
}

QString GraphEditor::suggestedExport() const {
    return QDir(folder().toLocalFile())
        .absoluteFilePath(QFileInfo(document_->title()).completeBaseName() + ".machine.json");
}

bool GraphEditor::exportReplaces(const QString& path) {
    return QFileInfo::exists(fromPath(asJsonFile(path)));
}

void GraphEditor::exportMachine(const QString& path) {
    if (!document_->hasMachine()) {
        return;
    }
    const std::filesystem::path file = asJsonFile(path);
    if (const Result<void> written = io::writeFileAtomically(file, io::formatJson(document_->json()["machine"]))) {
        emit document_->noticed(tr("Exported %1").arg(fromPath(file.filename())));
    } else {
        emit document_->failed(tr("Could not export the machine"), QString::fromStdString(describe(written.error())));
    }
}

} // namespace sinew::editor
