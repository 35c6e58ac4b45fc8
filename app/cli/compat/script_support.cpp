#include "app/cli/compat/script_support.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/core/files.h"
#include "model/plan/templates.h"

#include <QDir>

namespace pairbench {

Json templateDocument(const QString& name) {
    return toJson(loadTemplate(name, QDir::currentPath(), QDir::homePath()).document);
}

QString literal(const QString& text) {
    return Placeholders::escape(text);
}

QString resolvedPath(const QString& path) {
    return realPathOf(QDir::current().absoluteFilePath(path));
}

void setRuntime(Json& plan, const Arm& arm, const QString& folder) {
    const Json settings = plan.at("x-arm-with-runtime");
    Json& target = plan["arms"][arm.name().toStdString()];
    target["runtime"] = literal(resolvedPath(folder));
    target.update(settings);
}

QString pythonJson(const Json& json) {
    if (!json.is_structured())
        return QString::fromStdString(json.dump(-1, ' ', true, Json::error_handler_t::replace));
    QStringList parts;
    for (const auto& [key, value] : json.items())
        parts << (json.is_object() ? pythonJson(key) + ": " : QString()) + pythonJson(value);
    return json.is_object() ? '{' + parts.join(", ") + '}' : '[' + parts.join(", ") + ']';
}

CampaignOutcome runScriptPlan(const Json& plan, const RunOptions& options, const Workbench& workbench,
                              const std::function<void(const RunSpan&)>& started,
                              const std::function<void(const RunRecord&)>& finished) {
    const auto begin = [&](CampaignSession& session) {
        QObject::connect(&session, &CampaignEvents::notice, &session,
                         [](const Text& text) { printError(printable(text.translated())); });
        QObject::connect(&session, &CampaignEvents::runStarted, &session, started);
        QObject::connect(&session, &CampaignEvents::runFinished, &session,
                         [&](const RunSpan& run) { finished(*run.record); });
        session.start({.source = {nodeFromJson(plan), QDir::currentPath()},
                       .options = options,
                       .runsUnqualifiable = true});
    };
    return driveCampaign(workbench, begin, ShowProgress::No);
}

std::optional<int> reportUnfinished(CampaignOutcome outcome, bool json) {
    if (outcome.summary && outcome.summary->isFinished() && outcome.problems.empty())
        return std::nullopt;
    // The user wrote no plan, so its field names would mean nothing.
    for (Problem& problem : outcome.problems)
        problem.field = problem.field == "device" ? "--device" : "";
    if (outcome.interrupted)
        outcome.problems.push_back({Text::tr("stopped before the end")});
    const int code = refuse(outcome.problems, json, outcome.interrupted ? exitCode::interrupted : 1);
    printResumeHint(outcome);
    return code;
}

} // namespace pairbench
