#include "model/session/manifest_drafting.h"

#include "model/core/files.h"
#include "model/core/stored_wording.h"
#include "model/evidence/manifest.h"
#include "model/evidence/manifest_editing.h"
#include "model/plan/plan_reader.h"
#include "model/plan/shell_words.h"
#include "model/process/program_search.h"
#include "model/report/finding_wording.h"
#include "model/session/trials.h"
#include "model/store/journal.h"

#include <QDir>
#include <QTemporaryDir>

namespace pairbench {
namespace {

const QString checkOracle = QStringLiteral("check: ");
const std::string checkoutKey = "checkout";

class EntryDraft {
public:
    EntryDraft(const Summary& trial, const QString& folder, const ManifestAnswers& answers,
               const Workbench& workbench)
        : m_trial(trial), m_folder(folder), m_answers(answers), m_workbench(workbench) {}

    Result<ManifestEntry> fill(ManifestEntry entry, const Workload& workload,
                               const PerArm<RunRecord>& runs) const {
        using enum ComparisonField;
        for (const auto& [field, answer] : m_answers.conditions)
            entry.set(field, answer);
        const DeviceInfo& device = m_trial.system.device(runs[Arm::Candidate].observed.device);
        const QStringList check = fillAll(workload.arms[Arm::Candidate].check);
        for (const auto& [field, known] :
             {std::pair<ComparisonField, QString>{ComparisonField::Workload,
                                                  workload.title.isEmpty() ? workload.id : workload.title},
              {Hardware,
               QStringList{device.name, device.driver, device.driverVersion}.join(' ').simplified()},
              {Oracle, check.isEmpty() ? QString() : checkOracle + joinShellWords(check)}}) {
            if (!entry.states(field) || (field == Oracle && entry.text(field).startsWith(checkOracle)))
                entry.set(field, orNull(known));
        }
        for (const Arm& arm : pairedArms) {
            if (!m_trial.builds.contains(arm))
                PAIRBENCH_TRY(describeBuild(entry, arm, runs[arm].identity));
            if (runs[arm].checkPassed == true)
                PAIRBENCH_TRY(reportCheck(entry, runs[arm]));
        }
        return entry;
    }

private:
    Result<void> take(ManifestEntry& entry, const Arm& arm, FillSource source, const QString& path) const {
        const Result<ManifestEntry> filled = fillEntry(entry, arm, source, path, m_folder,
                                                       m_workbench.environment, m_workbench.bundledCompiler);
        PAIRBENCH_TRY(filled);
        entry = *filled;
        return {};
    }

    Result<void> describeBuild(ManifestEntry& entry, const Arm& arm, const BuildIdentity& identity) const {
        // What was said of another binary's source need not hold for this one.
        const bool isAnother = entry.text({arm, BuildField::Binary}) != identity.binarySha256;
        if (isAnother && entry.states({arm, BuildField::Binary})) {
            entry.set({arm, BuildField::SourceRevision}, {});
            entry.set({arm, BuildField::SourceTree}, {});
        }
        entry.set({arm, BuildField::Binary}, orNull(identity.binarySha256));
        entry.set({arm, BuildField::NativeHashes}, toJsonObject(identity.runtimeSha256));
        if (!m_answers.checkouts[arm].isEmpty())
            entry.build(arm)[checkoutKey] = QDir(m_folder).relativeFilePath(m_answers.checkouts[arm]);
        if (entry.build(arm).contains(checkoutKey) && (isAnother || !m_answers.checkouts[arm].isEmpty()))
            PAIRBENCH_TRY(take(entry, arm, FillSource::Checkout,
                               QDir(m_folder).absoluteFilePath(plainText(entry.build(arm)[checkoutKey]))));
        if (m_answers.compiler.isEmpty())
            return {};
        const Result<QString> compiler =
            findProgram(m_answers.compiler, m_folder, QDir::currentPath(), m_workbench.environment);
        PAIRBENCH_TRY(compiler);
        return take(entry, arm, FillSource::Compiler, *compiler);
    }

    // A report of the user's own is never replaced.
    Result<void> reportCheck(ManifestEntry& entry, const RunRecord& run) const {
        const Arm& arm = run.slot.arm;
        const QString name = "quality/" + run.workload + '-' + arm.name() + ".json";
        const QString path = m_folder + '/' + name;
        const ManifestKey stated(arm, BuildField::QualityReport);
        if ((entry.states(stated) && entry.text(stated) != name) ||
            (QFile::exists(path) && memberOf(loadQualityReport(path).content, "made_by") != "pairbench"))
            return {};
        PAIRBENCH_TRY(makeFolder(m_folder + "/quality"));
        PAIRBENCH_TRY(replaceFile(path, toJsonDocument({{"passed", true},
                                                        {"binary_sha256", run.identity.binarySha256},
                                                        {"oracle_identity", entry[ComparisonField::Oracle]},
                                                        {"made_by", "pairbench"}})));
        return take(entry, arm, FillSource::QualityReport, path);
    }

    const Summary& m_trial;
    const QString& m_folder;
    const ManifestAnswers& m_answers;
    const Workbench& m_workbench;
};

// With the conditions that the manifest's other workloads have.
ManifestEntry newEntryFor(const Json& manifest) {
    using enum ComparisonField;
    ManifestEntry entry = ManifestEntry::blank();
    const ManifestEntry model = entryOf(manifest, workloadsOf(manifest).value(0));
    for (const ComparisonField field : {Model, Input, CacheState, AllocationPolicy, TimedScope, Kind}) {
        if (model.states(field))
            entry.set(field, model[field]);
    }
    return entry;
}

Text whatToDo(const ManifestFault& fault) {
    const ManifestKey& key = fault.fields.front();
    const std::optional<BuildField> field = key.arm ? fromName<BuildField>(key.name) : std::nullopt;
    if (!fault.isOmission)
        return Text::join({fault.paths(), fault.hint}, ": ");
    if (!field)
        return Text::tr("State %1.").with(key.name);
    if (field == BuildField::SourceRevision || field == BuildField::SourceTree)
        return Text::tr("Name the checkout that the %1 was built from.").with(armName(key.arm));
    if (field == BuildField::QualityReport || field == BuildField::QualityReportHash)
        return Text::tr(
            "Give the workloads a check for correctness and fill in again, or name their quality reports.");
    return field == BuildField::Binary ? Text::tr("Fill in the builds.") : Text::tr("Name the compiler.");
}

} // namespace

Checked<Json> draftManifest(const PlanSource& source, Json manifest, const QString& folder,
                            const ManifestAnswers& answers, const Job& job) {
    const Checked<Plan> plan = readPlan(source);
    PAIRBENCH_TRY(plan);
    if (!std::ranges::is_permutation(plan->arms.all(), pairedArms))
        return std::unexpected(
            Problems{{Text::tr("a manifest is about two arms, called baseline and candidate"), source.file}});
    const QTemporaryDir store;
    PlanSource untimed = source;
    if (plan->device.waitForIdle.value_or(false)) // a GPU still waits, as it may be somebody else's
        untimed.document.remove("wait_for_idle");
    const CampaignOutcome trial = tryOnce(untimed, {}, store.path(), job);
    if (!trial.problems.empty() || !trial.summary || trial.interrupted)
        return std::unexpected(trial.problems.empty()
                                   ? Problems{{Text::tr("stopped before there was any result")}}
                                   : trial.problems);
    std::map<QString, PerArm<RunRecord>> runs;
    Text fault;
    PAIRBENCH_TRY(checked(readJournal(trial.folder, [&](const JournalEntry& entry) {
        if (const auto* run = std::get_if<RunRecord>(&entry)) {
            runs[run->workload][run->slot.arm] = *run;
            if (run->isFailure() && fault.isEmpty())
                fault = Text::join({run->workload, armName(run->slot.arm), reworded(run->error)}, ": ");
        }
        return Result<void>();
    })));
    if (!fault.isEmpty())
        return std::unexpected(Problems{{fault, source.file}});
    const EntryDraft draft(*trial.summary, folder, answers, job.workbench);
    for (const Workload& workload : trial.summary->plan->workloads) {
        const Result<ManifestEntry> entry =
            draft.fill(manifest.contains(workload.id.toStdString()) ? entryOf(manifest, workload.id)
                                                                    : newEntryFor(manifest),
                       workload, runs[workload.id]);
        PAIRBENCH_TRY(checked(entry));
        manifest[workload.id.toStdString()] = toJson(*entry);
    }
    return manifest;
}

std::vector<ManifestFault> openFaultsOf(const ManifestEntry& entry, const QString& folder, bool isFromGit) {
    ManifestEntry built = entry;
    for (const Arm& arm : isFromGit ? pairedArms : std::vector<Arm>()) {
        // Stand-ins, but for the binary: its report is held against the build when that is made.
        using enum BuildField;
        const Json report =
            entry.states({arm, QualityReport})
                ? loadQualityReport(QDir(folder).absoluteFilePath(entry.text({arm, QualityReport}))).content
                : Json();
        for (const BuildField field : {SourceRevision, SourceTree, Binary, Compiler, Toolchain}) {
            if (!built.states({arm, field}))
                built.set({arm, field}, field == Binary && report.contains("binary_sha256")
                                            ? report["binary_sha256"]
                                            : Json("from git"));
        }
        for (const BuildField field : {NativeHashes, Environment}) {
            if (!built[{arm, field}].is_object())
                built.set({arm, field}, Json::object());
        }
    }
    return reviewEntry(built, folder);
}

std::vector<Text> whatIsOpen(const Json& manifest, const QString& folder, bool isFromGit) {
    std::vector<Text> steps;
    for (const QString& id : workloadsOf(manifest)) {
        for (const ManifestFault& fault : openFaultsOf(entryOf(manifest, id), folder, isFromGit)) {
            if (const Text step = whatToDo(fault);
                std::ranges::count(steps, step.english(), &Text::english) == 0)
                steps.push_back(step);
        }
    }
    return steps;
}

} // namespace pairbench
