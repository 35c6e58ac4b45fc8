#include "model/archive/pins.h"

#include "model/archive/campaign_entry.h"
#include "model/core/hashing.h"
#include "model/ledger/ledger.h"
#include "model/report/sweep_report.h"

#include <QFileInfo>

namespace pairbench {

namespace {

/// The plan that a pin belongs to. It is stored beside the pin, so that it is known when the campaign is
/// gone.
struct Owner {
    QString file{};
    QString folder{};
    QString name{};
    std::map<QString, QString> commands{}; // a hash for each workload
    bool isImport = false;
};

// The nearest first.
enum class Kinship { Own, SameCommands, Import, OtherPlan, None };

Owner ownerOf(const Plan& plan, bool isImport) {
    Owner owner{plan.file.isEmpty() ? QString() : realPathOf(plan.file),
                realPathOf(plan.folder),
                plan.name,
                {},
                isImport};
    const ArmSource* source = plan.sourceOf(plan.arms.subject());
    const QString tree = source ? source->folder : QString();
    for (const Workload& workload : plan.workloads) {
        const Invocation& run = workload.arms[plan.arms.subject()];
        QStringList words =
            fillAll(run.wrapper) + fillAll(run.command) + QStringList{run.workingDirectory.fill()};
        for (const auto& [name, value] : run.environment)
            words << name + '=' + value.value_or(RunText()).fill();
        if (!tree.isEmpty())
            words.replaceInStrings(tree, buildDirPlaceholder);
        owner.commands[workload.id] =
            sha256(words.replaceInStrings(plan.folder, "{plan_dir}").join('\n').toUtf8());
    }
    return owner;
}

Kinship kinshipOf(const Owner& pin, const Owner& plan) {
    int shared = 0;
    int alike = 0;
    for (const auto& [id, command] : plan.commands) {
        shared += pin.commands.contains(id) ? 1 : 0;
        alike += pin.commands.contains(id) && pin.commands.at(id) == command ? 1 : 0;
    }
    if (pin.isImport && (shared > 0 || pin.commands.contains(importedWorkload)))
        return Kinship::Import;
    if (shared == 0)
        return Kinship::None;
    // A checkout may lie elsewhere for every CI job, and a bundle comes from another machine.
    const bool hasMoved =
        !pin.file.isEmpty() && !QFileInfo::exists(pin.file) && pin.name == plan.name && alike > 0;
    if (hasMoved || (pin.file == plan.file &&
                     (!pin.file.isEmpty() || (pin.folder == plan.folder && pin.name == plan.name))))
        return Kinship::Own;
    return pin.folder == plan.folder && alike == shared ? Kinship::SameCommands : Kinship::OtherPlan;
}

CampaignFolder folderOf(const QString& id, const Store& store) {
    return CampaignFolder(store.measurements() + '/' + id);
}

QString ownerFileOf(const QString& id, const Store& store) {
    return store.root() + "/pins/" + id + ".json";
}

Owner ownerOf(const Ledger& ledger, const CampaignFolder& folder) {
    return ownerOf(ledger.plan(), ledger.header().imported || folder.isHeaderless());
}

std::optional<Owner> readOwner(const QString& id, const Store& store) {
    if (const Checked<Ledger> ledger = Ledger::unstarted(folderOf(id, store)))
        return ownerOf(*ledger, folderOf(id, store));
    try {
        const Json json = readJsonFile(ownerFileOf(id, store)).value();
        return Owner{textAt(json, "plan_file"), textAt(json, "plan_dir"), textAt(json, "name"),
                     stringMapAt(json, "commands"), json.at("imported").get<bool>()};
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

Result<void> writeOwner(const QString& id, const Owner& owner, const Store& store) {
    PAIRBENCH_TRY(makeFolder(store.root() + "/pins"));
    return replaceFile(ownerFileOf(id, store), toJsonDocument({{"plan_file", owner.file},
                                                               {"plan_dir", owner.folder},
                                                               {"name", owner.name},
                                                               {"commands", toJsonObject(owner.commands)},
                                                               {"imported", owner.isImport}}));
}

bool replaces(const Owner& fresh, const Owner& earlier) {
    const bool coversIt = std::ranges::all_of(
        earlier.commands, [&](const auto& entry) { return fresh.commands.contains(entry.first); });
    const Kinship kinship = kinshipOf(earlier, fresh);
    return coversIt && (kinship == Kinship::Own || (kinship == Kinship::Import && fresh.isImport));
}

bool hasValuesOf(const Snapshot& snapshot, const QString& workload) {
    return !snapshot.namesWorkloads() ||
           std::ranges::count(snapshot.rows, workload, &Snapshot::Row::workload) > 0;
}

Checked<Snapshot> loadPin(const QString& id, const Store& store) {
    if (!QFileInfo(folderOf(id, store).path()).isDir())
        return Snapshot{.campaign = id, .absence = Snapshot::Absence::Gone};
    Checked<Ledger> ledger = openLedger(folderOf(id, store));
    if (!ledger)
        ledger.error().push_back(
            {Text::tr("that is a pinned campaign; to go on without it: pairbench pin --remove %1").with(id)});
    PAIRBENCH_TRY(ledger);
    return snapshotOf(ledger->summary());
}

// A pin of some workloads leaves the plan's earlier pins in force for the others.
Checked<Snapshot> withEarlierPins(Snapshot pinned, const Owner& plan, const Store& store) {
    for (const QString& id : store.pins()) {
        const std::optional<Owner> owner = readOwner(id, store);
        if (pinned.absence || id == pinned.campaign || !owner || kinshipOf(*owner, plan) != Kinship::Own)
            continue;
        QStringList lacking;
        for (const auto& [workload, command] : owner->commands) {
            if (plan.commands.contains(workload) && !hasValuesOf(pinned, workload))
                lacking << workload;
        }
        if (lacking.isEmpty())
            continue;
        const Checked<Snapshot> earlier = loadPin(id, store);
        if (!earlier || earlier->absence)
            return earlier;
        std::ranges::copy_if(earlier->rows, std::back_inserter(pinned.rows),
                             [&](const Snapshot::Row& row) { return lacking.contains(row.workload); });
        pinned.title += " + " + earlier->title;
    }
    return pinned;
}

} // namespace

Checked<Snapshot> pinCampaign(const CampaignFolder& folder, const Store& store) {
    Checked<Ledger> ledger = openLedger(folder);
    PAIRBENCH_TRY(ledger);
    const bool isFinished = ledger->summary().isFinished();
    Snapshot snapshot = snapshotOf(ledger->summary());
    if (!isFinished || snapshot.rows.empty())
        return std::unexpected(
            Problems{{isFinished ? Text::tr("this campaign has no values to compare with")
                                 : Text::tr("this campaign is not finished; resume it first"),
                      folder.path()}});
    const QString id = QFileInfo(folder.path()).fileName();
    PAIRBENCH_TRY(checked(store.link(folder)));
    if (QFileInfo(folderOf(id, store).path()) != QFileInfo(folder.path()))
        return std::unexpected(
            Problems{{Text::tr("the store has another campaign of this name"), folder.path()}});
    const Owner owner = ownerOf(*ledger, folder);
    Owner measured = owner;
    std::erase_if(measured.commands, [&](const auto& entry) { return !hasValuesOf(snapshot, entry.first); });
    PAIRBENCH_TRY(checked(store.changePins([&](QStringList& pins) {
        pins.removeIf([&](const QString& earlier) {
            const std::optional<Owner> other = readOwner(earlier, store);
            const bool goes = earlier == id || !other || replaces(measured, *other);
            if (goes)
                QFile::remove(ownerFileOf(earlier, store));
            return goes;
        });
        pins.prepend(id);
        return writeOwner(id, owner, store);
    })));
    return snapshot;
}

Result<void> unpinCampaign(const QString& id, const Store& store) {
    return store.changePins([&](QStringList& pins) -> Result<void> {
        if (pins.removeAll(id) == 0)
            return failure(Text::tr("this campaign is not pinned"), folderOf(id, store).path());
        QFile::remove(ownerFileOf(id, store));
        return {};
    });
}

Checked<Snapshot> findPinned(const Plan& plan, const Store& store) {
    const Owner wanted = ownerOf(plan, false);
    // An imported file names no workloads, so it serves any sweep whose reader can give its cases.
    const bool readsCases = std::ranges::any_of(
        plan.workloads, [](const Workload& workload) { return workload.reader != ReaderKind::Wall; });
    std::tuple<Kinship, QString, QString> nearest{Kinship::None, {}, {}};
    for (const QString& id : store.pins()) {
        const std::optional<Owner> owner = readOwner(id, store);
        // Nobody knows whose it was, so it may have been this plan's.
        const Kinship kinship = owner ? kinshipOf(*owner, wanted) : Kinship::Import;
        if (kinship < std::get<0>(nearest) &&
            (readsCases || !owner || !owner->commands.contains(importedWorkload)))
            nearest = {kinship, id, !owner ? QString() : owner->file.isEmpty() ? owner->name : owner->file};
    }
    const auto& [kinship, id, whose] = nearest;
    if (kinship == Kinship::OtherPlan)
        return Snapshot{.title = whose, .absence = Snapshot::Absence::OfOtherPlan};
    const Checked<Snapshot> pinned = kinship == Kinship::None ? Snapshot() : loadPin(id, store);
    return pinned && kinship == Kinship::Own ? withEarlierPins(*pinned, wanted, store) : pinned;
}

} // namespace pairbench
