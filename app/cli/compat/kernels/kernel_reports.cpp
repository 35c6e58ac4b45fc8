#include "app/cli/compat/kernels/kernel_reports.h"

#include "model/core/numbers.h"
#include "model/core/units.h"
#include "model/report/diff_report.h"
#include "model/report/markdown.h"

#include <set>

namespace pairbench {
namespace {

const QString dash = QStringLiteral("—");

// Fixed, so that a kernel's column means the same in every run.
const std::map<QString, QString> usualReferences{{"fp16_bf16_gemm", "torch-cublas"},
                                                 {"fp8_blockwise_gemm", "deepgemm"},
                                                 {"nvfp4_gemm", "flashinfer"},
                                                 {"flash_attention4", "flashattn_sm100"},
                                                 {"deepgemm_sm100_fp8_mqa_logits", "deepgemm"},
                                                 {"deepgemm_sm100_fp4_mqa_logits", "deepgemm"}};

QString field(const Json& object, const char* key, const QString& absent = "-") {
    const QString text = plainText(memberOf(object, key));
    return text.isEmpty() ? absent : text;
}

QString code(QString text) {
    return '`' + text.replace('`', '\'').simplified() + '`';
}

QString configOf(const Json& row) {
    return field(row, "label", field(row, "config"));
}

QString provenanceSection(const Json& packages) {
    QString text = packages.empty() ? "" : "## Baseline impl provenance\n\n";
    const nlohmann::json sorted(packages);
    for (const auto& [name, facts] : sorted.items()) {
        QStringList parts;
        for (const auto& [key, shape] : {std::pair{"version", "v%1"},
                                         {"cuda", "cuda=%1"},
                                         {"torch_git_version", "torch_git=%1"},
                                         {"git_sha", "@`%1`"},
                                         {"git_dir", "(%1)"}}) {
            const QString value = field(Json(facts), key, {});
            if (!value.isEmpty())
                parts << QString(shape).arg(
                    escapeMarkdown(QLatin1String(key) == "torch_git_version" ? value.left(12) : value));
        }
        text += "- " + code(QString::fromStdString(name)) + ": " +
                (facts.contains("installed") ? "not installed"
                 : parts.isEmpty()           ? "?"
                                             : parts.join(' ')) +
                '\n';
    }
    return text + '\n';
}

std::optional<double> timeOf(const Json& row, const QString& implementation) {
    const Json& time = memberOf(memberOf(row, "impls"), implementation);
    return time.is_number() && time > 0 ? std::optional(time.get<double>()) : std::nullopt;
}

QString kernelSection(const QString& kernel, const std::map<QString, Json>& rows, const QString& unit) {
    std::set<QString> names;
    for (const auto& [config, row] : rows) {
        for (const auto& [name, time] : memberOf(row, "impls").items())
            names.insert(QString::fromStdString(name));
    }
    const QString ours = names.contains("tir") ? "tir" : names.contains("tirx") ? "tirx" : "";
    const QString reference =
        usualReferences.contains(kernel) && !ours.isEmpty() ? usualReferences.at(kernel) : QString();
    QString text = "## " + code(kernel) + "\n\n";
    if (!reference.isEmpty())
        text +=
            "The ratio is " + code(reference) + " ÷ " + code(ours) + "; it is bold where ours is slower.\n\n";
    QStringList header{"config"};
    for (const QString& name : names)
        header << escapeMarkdown(name);
    header << (reference.isEmpty() ? "ratio" : reference + '/' + ours) << "attempt" << "gpu";
    text += markdownRow(header) + "|---|" + QString("---:|").repeated(header.size() - 1) + '\n';
    for (const auto& [config, row] : rows) {
        const QString status = field(row, "status");
        QStringList cells{escapeMarkdown(config) +
                          (status == "ok" ? QString() : " **[" + escapeMarkdown(status) + "]**")};
        for (const QString& name : names)
            cells << (timeOf(row, name)
                          ? QString::number(*convertUnit(*timeOf(row, name), unit, "us"), 'f', 2) + "us"
                          : dash);
        const double ratio = timeOf(row, reference).value_or(NAN) / timeOf(row, ours).value_or(NAN);
        cells << (std::isnan(ratio) ? dash : QString(ratio < 1 ? "**%1**" : "%1").arg(ratio, 0, 'f', 3));
        text += markdownRow(cells << field(row, "attempt") << escapeMarkdown(field(row, "gpu")));
    }
    return text + '\n';
}

QString preamble(const QString& title, const Json& run, const Diff& diff) {
    QString text = "# " + title + "\n\n- Current: " + code(field(run, "timestamp")) + " (" +
                   escapeMarkdown(field(run, "label")) +
                   ")\n- Baseline: " + escapeMarkdown(diff.titleBefore) + "\n- Threshold: ±" +
                   QString::number(diff.thresholdPercent, 'f', 1) + "%\n- This comparison is unpaired.\n";
    for (const SystemChange& change : diff.systemChanges.value_or(std::vector<SystemChange>()))
        text +=
            escapeMarkdown(change.name + ": " + change.before + " → " + change.after).prepend("- Changed, ") +
            '\n';
    for (const Text& warning : diff.warnings)
        text += "- **Warning:** " + escapeMarkdown(warning.english()) + '\n';
    return text + '\n';
}

QString timesSection(const QString& title, const Diff& diff, DiffStatus status, const QString& unit) {
    if (diff.count(status) == 0)
        return {};
    const bool hasBefore = status != DiffStatus::New;
    const bool hasAfter = status != DiffStatus::Missing;
    const auto chosen = [&](QStringList cells, const QString& before, const QString& after,
                            const QString& change) {
        return markdownRow(cells << (!hasBefore  ? QStringList{after}
                                     : !hasAfter ? QStringList{before}
                                                 : QStringList{before, after, change}));
    };
    QString text =
        QString("## %1 (%2)\n\n").arg(title).arg(diff.count(status)) +
        chosen({"kernel", "config", "impl"}, "baseline (" + unit + ')', "current (" + unit + ')', "Δ") +
        chosen({"---", "---", "---"}, "---:", "---:", "---:");
    for (const DiffRow& row : diff.rows) {
        if (row.status != status)
            continue;
        const QString name = escapeMarkdown(row.key.caseName);
        const double change = percentOfRatio(row.ratio.value_or(1));
        text += chosen({name.section('/', 0, 0), name.section('/', 1, -2), name.section('/', -1)},
                       QString::number(row.before.value_or(0), 'f', 4),
                       QString::number(row.after.value_or(0), 'f', 4),
                       (change < 0 ? "" : "+") + QString::number(change, 'f', 2) + '%');
    }
    return text + '\n';
}

QString listSection(const QString& title, const QStringList& items) {
    return items.isEmpty()
               ? QString()
               : QString("## %1 (%2)\n\n- ").arg(title).arg(items.size()) + items.join("\n- ") + "\n\n";
}

} // namespace

QString summaryMarkdown(const Json& run, const QString& unit) {
    std::map<QString, int> statuses;
    std::map<QString, std::map<QString, Json>> kernels;
    for (const Json& row : run.at("results")) {
        ++statuses[field(row, "status")];
        kernels[field(row, "kernel")][configOf(row)] = row;
    }
    QStringList counts;
    for (const auto& [status, count] : statuses)
        counts << escapeMarkdown(status) + '=' + QString::number(count);
    QStringList checkouts;
    for (const auto& [name, label] : run.at("git").items())
        checkouts << QString::fromStdString(name) + '=' + code(label.is_null() ? "-" : plainText(label));
    QString text = "# tir-bench run " + field(run, "timestamp") +
                   "\n\n- label: " + code(field(run, "label")) + "\n- git: " + checkouts.join(' ') +
                   "\n- status: " + counts.join(", ") +
                   QString(" (over %1 workloads)\n\n").arg(run.at("results").size()) +
                   provenanceSection(run.at("baselines"));
    for (const auto& [kernel, rows] : kernels)
        text += kernelSection(kernel, rows, unit);
    return text;
}

QString regressionMarkdown(const Json& run, const Diff& diff, const QString& unit) {
    QStringList failures;
    for (const DiffRow& row : diff.rows) {
        if (row.status == DiffStatus::Failed)
            failures << code(row.key.caseName) + ": " + escapeMarkdown(row.note.english());
    }
    using enum DiffStatus;
    return preamble("tir-bench regression report", run, diff) +
           QString("**Summary** — regressions: %1, improvements: %2, unchanged: %3, failed: %4, new: %5, "
                   "missing: %6\n\n")
               .arg(diff.count(Regression))
               .arg(diff.count(Improvement))
               .arg(diff.count(Unchanged))
               .arg(diff.count(Failed))
               .arg(diff.count(New))
               .arg(diff.count(Missing)) +
           timesSection("Regressions", diff, Regression, unit) +
           timesSection("Improvements", diff, Improvement, unit) + listSection("Failed", failures) +
           timesSection("New (no baseline)", diff, New, unit) + timesSection("Missing", diff, Missing, unit);
}

int countRatioRegressions(const Diff& diff) {
    return static_cast<int>(std::ranges::count_if(diff.ratios, [&](const ReferenceRatio& ratio) {
        const double drift = percentOfRatio(ratio.drift().value_or(1));
        return drift < 0 && -drift >= diff.thresholdPercent;
    }));
}

QString ratioMarkdown(const Json& run, const Diff& diff) {
    QStringList unconfirmed;
    for (const Json& row : run.at("results")) {
        if (row.contains("restable_error"))
            unconfirmed << code(field(row, "kernel") + '/' + configOf(row)) + ": " +
                               escapeMarkdown(field(row, "restable_error"));
    }
    const ReportTable table = referenceTable(diff.ratios, diff.thresholdPercent);
    return preamble("tir-bench ratio report", run, diff) +
           QString("**Summary** — ratio regressions: %1 of %2\n\n")
               .arg(countRatioRegressions(diff))
               .arg(diff.ratios.size()) +
           listSection("Repeats failed", unconfirmed) +
           (table.rows.empty() ? QString() : table.caption.english() + "\n\n" + toMarkdown(table));
}

} // namespace pairbench
