#include "views/forms/plan_document.h"

#include "model/plan/plan_reader.h"
#include "model/plan/yaml_comments.h"

#include <QDir>

namespace pairbench {
namespace {

constexpr int mostUndoSteps = 300;

std::optional<size_t> itemIndex(const QString& step) {
    return step.startsWith('[') ? std::optional<size_t>(step.mid(1).chopped(1).toUInt()) : std::nullopt;
}

Node& childOf(Node& parent, const QString& step) {
    const std::optional<size_t> index = itemIndex(step);
    if (!index)
        return parent.entry(step);
    if (!parent.isList())
        parent = {.kind = Node::Kind::List, .key = parent.key};
    parent.children.resize(std::max(parent.children.size(), *index + 1));
    return parent.children[*index];
}

} // namespace

/// Typing in one place is one step.
class PlanDocument::Step : public QUndoCommand {
public:
    Step(PlanDocument& document, State after, QString place, bool reloads)
        : m_document(document),
          m_before(document.m_state),
          m_after(std::move(after)),
          m_place(std::move(place)),
          m_reloads(reloads) {}

    void undo() override { m_document.apply(m_before, true); }
    void redo() override { m_document.apply(m_after, std::exchange(m_reloads, true)); }
    int id() const override { return m_place.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto* later = static_cast<const Step*>(other);
        if (later->m_place == m_place)
            m_after = later->m_after;
        return later->m_place == m_place;
    }

private:
    PlanDocument& m_document;
    State m_before;
    State m_after;
    QString m_place;
    bool m_reloads;
};

QString fieldName(const PlanPath& path) {
    return path.join('.').replace(".[", "[");
}

PlanDocument::PlanDocument() {
    m_history.setUndoLimit(mostUndoSteps);
    // Editors save in several steps, and some by replacing the file.
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, [this] {
        watchFile();
        if (changedOnDisk())
            emit fileChanged();
    });
}

Result<void> PlanDocument::open(const QString& path) {
    Result<PlanSource> source = loadPlanSource(path);
    PAIRBENCH_TRY(source);
    if (!source->document.isMap())
        return std::unexpected(readPlan(*source).error().front());
    replace(std::move(*source));
    return {};
}

Result<void> PlanDocument::saveAs(const QString& path) {
    if (m_state.syntaxProblem)
        return std::unexpected(*m_state.syntaxProblem);
    Result<PlanSource> saved = savePlanSource(source(), path);
    PAIRBENCH_TRY(saved);
    m_savedSha256 = saved->fileSha256;
    m_state = {std::move(*saved)};
    m_history.setClean();
    watchFile();
    apply(m_state, true);
    return {};
}

bool PlanDocument::losesText(const QString& path) const {
    return m_state.hasLostAnchors || (source().losesTextOnSave && planText(source(), path) != source().text);
}

bool PlanDocument::changedOnDisk() const {
    if (m_savedSha256.isEmpty() || !QFileInfo::exists(source().file))
        return false;
    const Result<PlanSource> now = loadPlanSource(source().file);
    return !now || now->fileSha256 != m_savedSha256;
}

void PlanDocument::replace(PlanSource source) {
    m_savedSha256 = source.fileSha256;
    m_state = {std::move(source)};
    m_history.clear();
    m_plan.reset();
    watchFile();
    showProblems({});
    apply(m_state, true);
}

void PlanDocument::watchFile() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!source().file.isEmpty())
        m_watcher.addPath(QFileInfo::exists(source().file) ? source().file : source().folder);
}

const Node* PlanDocument::at(const PlanPath& path) const {
    const Node* node = &source().document;
    for (const QString& step : path) {
        const std::optional<size_t> index = itemIndex(step);
        node = !index                                             ? node->find(step)
               : node->isList() && *index < node->children.size() ? &node->children[*index]
                                                                  : nullptr;
        if (!node)
            break;
    }
    return node;
}

PlanDocument::State PlanDocument::changed(const PlanPath& path, std::optional<Node> value) const {
    State state{
        source(), {}, m_state.hasLostAnchors || (source().losesTextOnSave && hasAnchors(source().text))};
    state.source.text.clear();
    state.source.fileSha256.clear();
    if (path.isEmpty()) {
        state.source.document = value.value_or(Node::map());
        return withComments(std::move(state));
    }
    Node* parent = &state.source.document;
    for (const QString& step : path.first(path.size() - 1))
        parent = &childOf(*parent, step);
    if (value) {
        Node& target = childOf(*parent, path.last());
        value->key = target.key;
        target = std::move(*value);
    } else if (const std::optional<size_t> index = itemIndex(path.last())) {
        parent->children.erase(parent->children.begin() + static_cast<ptrdiff_t>(*index));
    } else {
        parent->remove(path.last());
    }
    return withComments(std::move(state));
}

PlanDocument::State PlanDocument::withComments(State state) const {
    if (!source().losesTextOnSave)
        return state;
    if (const Result<PlanSource> commented =
            parsePlanText(yamlWithComments(state.source.document, source()), {}))
        state.source = *commented;
    return state;
}

void PlanDocument::set(const PlanPath& path, std::optional<Node> value) {
    if (value || at(path))
        m_history.push(new Step(*this, changed(path, std::move(value)), fieldName(path), false));
}

void PlanDocument::restructure(const PlanPath& path, std::optional<Node> value) {
    if (value || at(path))
        m_history.push(new Step(*this, changed(path, std::move(value)), {}, true));
}

QString PlanDocument::text() const {
    return planText(source(), source().file);
}

void PlanDocument::setText(const QString& text) {
    Result<PlanSource> parsed = parsePlanText(text, source().file);
    State state{parsed.value_or(source()), {}, m_state.hasLostAnchors};
    state.source.text = text;
    state.source.fileSha256.clear();
    if (!parsed)
        state.syntaxProblem = parsed.error();
    m_history.push(new Step(*this, std::move(state), "(text)", true));
}

void PlanDocument::apply(const State& state, bool reload) {
    // Where the plan is saved is no part of what is undone.
    const QString file = source().file;
    const QString folder = source().folder;
    m_state = state;
    m_state.source.file = file;
    m_state.source.folder = folder;
    if (m_state.source.fileSha256 != m_savedSha256)
        m_state.source.fileSha256.clear();
    if (reload)
        emit replaced();
    emit edited();
    const auto check = [state = m_state]() -> Checked<Plan> {
        return state.syntaxProblem ? std::unexpected(Problems{*state.syntaxProblem}) : readPlan(state.source);
    };
    m_checking.run(check, [this](Checked<Plan> plan) {
        m_plan = plan ? std::make_shared<const Plan>(std::move(*plan)) : nullptr;
        showProblems(plan ? Problems() : plan.error());
    });
}

void PlanDocument::showProblems(Problems problems) {
    m_checking.discard();
    m_problems = std::move(problems);
    // The form is the place here: its file is in the title, and lines shift with every edit.
    for (Problem& problem : m_problems) {
        if (!problem.field.isEmpty())
            problem.file.clear();
    }
    emit problemsChanged();
}

} // namespace pairbench
