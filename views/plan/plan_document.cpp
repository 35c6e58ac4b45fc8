#include "views/plan/plan_document.h"

#include "model/plan/templates.h"

#include <QDir>

namespace pairbench {
namespace {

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

QString fieldName(const PlanPath& path) {
    return path.join('.').replace(".[", "[");
}

void PlanDocument::startNew(const QString& folder, const QString& templateName) {
    if (!templateName.isEmpty()) {
        replace(loadTemplate(templateName, folder, QDir::homePath()));
        return;
    }
    const Json plan{{"format", planFormat},
                    {"arms", {{"baseline", Json::object()}, {"candidate", Json::object()}}},
                    {"workloads", Json::array({{{"id", "first"}}})}};
    replace({nodeFromJson(plan), folder});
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
    Result<PlanSource> saved = savePlanSource(m_source.document, path);
    PAIRBENCH_TRY(saved);
    replace(std::move(*saved));
    return {};
}

bool PlanDocument::changedOnDisk() const {
    if (m_savedSha256.isEmpty() || !QFileInfo::exists(m_source.file))
        return false;
    const Result<PlanSource> now = loadPlanSource(m_source.file);
    return !now || now->fileSha256 != m_savedSha256;
}

void PlanDocument::replace(PlanSource source) {
    m_source = std::move(source);
    m_savedSha256 = m_source.fileSha256;
    m_modified = false;
    m_plan.reset();
    emit replaced();
    showProblems({});
    check();
}

const Node* PlanDocument::at(const PlanPath& path) const {
    const Node* node = &m_source.document;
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

void PlanDocument::set(const PlanPath& path, std::optional<Node> value) {
    if (!value && !at(path))
        return;
    Node* parent = &m_source.document;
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
    m_source.fileSha256.clear();
    m_modified = true;
    emit edited();
    check();
}

void PlanDocument::check() {
    m_checking.run([source = m_source] { return readPlan(source); },
                   [this](Checked<Plan> plan) {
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
