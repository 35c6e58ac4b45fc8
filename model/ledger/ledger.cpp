#include "model/ledger/ledger.h"

#include "model/store/journal.h"

namespace pairbench {

Ledger::Ledger(CampaignHeader header, Plan plan)
    : m_header(std::move(header)),
      m_plan(std::move(plan)),
      m_summary{m_header.id, m_plan.name, m_header.label,     m_header.started(),
                m_plan.arms, m_plan.rule, m_plan.pairs.fixed, m_plan.sameBuild} {
    for (const Workload& workload : m_plan.workloads) {
        m_indexOf.insert(workload.id, m_tallies.size());
        Tally& tally = m_tallies.emplace_back(m_plan);
        // Runs must match the builds that the campaign started with, unless a prepare step may put them in
        // place.
        if (m_header.identities.contains(workload.id) && !workload.prepares())
            tally.identity = m_header.identities.at(workload.id);
    }
    if (m_header.manifest)
        applyManifest(*m_header.manifest, m_plan);
    m_plan.sweep.baseline = m_header.baseline;
    m_summary.plan = std::make_shared<const Plan>(m_plan);
    m_summary.importedFrom = m_header.imported ? m_header.imported->path : QString();
    m_summary.sweep = m_plan.sweep;
    m_summary.system = m_header.system;
    m_summary.builds = m_header.options.builds;
    m_summary.method = m_plan.method;
    m_summary.rerunOf = m_header.options.rerunOf;
    m_summary.judgedBefore = m_header.judgedBefore;
    m_summary.requiresPrimary = m_plan.requirePrimary;
    m_summary.workloads.resize(m_tallies.size());
}

Checked<Ledger> Ledger::unstarted(const CampaignFolder& folder) {
    Result<CampaignHeader> header = readHeader(folder);
    if (!header)
        return std::unexpected(Problems{header.error()});
    Checked<Plan> plan = readPlan(header->source, header->options);
    if (!plan) {
        for (Problem& problem : plan.error())
            problem.file = folder.header();
        return std::unexpected(plan.error());
    }
    return Ledger(std::move(*header), std::move(*plan));
}

Checked<Ledger> Ledger::load(const CampaignFolder& folder) {

    Checked<Ledger> ledger = unstarted(folder);
    PAIRBENCH_TRY(ledger);
    const Result<qint64> bytes =
        readJournal(folder, [&](const JournalEntry& entry) { return ledger->add(entry); });
    if (!bytes)
        return std::unexpected(Problems{bytes.error()});
    ledger->setJournalBytes(*bytes);
    return ledger;
}

Result<size_t> Ledger::reopen(const QString& workload) {
    const auto index = m_indexOf.constFind(workload);
    if (index == m_indexOf.cend())
        return failure(Text::tr("the plan has no workload “%1”").with(excerpt(workload)));
    m_summary.workloads[*index].reset();
    return *index;
}

Result<void> Ledger::add(const Extension& extension) {
    if (m_plan.skipsAfterFailure)
        summary(); // those that were skipped stay so, although the one that failed is open again
    const Result<size_t> index = reopen(extension.workload);
    PAIRBENCH_TRY(index);
    if (m_plan.isSweep() || m_plan.rule != Rule::Confidence)
        return failure(Text::tr("this campaign cannot be extended"));
    enterExtension(m_plan, m_plan.workloads[*index], m_tallies[*index], extension);
    return {};
}

Result<void> Ledger::add(const RunRecord& record) {
    const Result<size_t> index = reopen(record.workload);
    PAIRBENCH_TRY(index);
    for (int number = 0; MetricEntry & entry : m_plan.workloads[*index].metrics) {
        for (const auto& [name, alias] : record.aliases) {
            entry.caseAliases[name] = std::ranges::count(alias.asCase, number) > 0;
            entry.nameAliases[name] = std::ranges::count(alias.asMetric, number) > 0;
        }
        ++number;
    }
    return enterRun(m_plan, m_plan.workloads[*index], m_tallies[*index], record);
}

const Summary& Ledger::summary() {
    for (size_t index = 0; index < m_tallies.size(); ++index) {
        if (!m_summary.workloads[index])
            m_summary.workloads[index] =
                std::make_shared<const WorkloadResult>(judgeWorkload(evidence(index)));
        if (m_summary.system.isEmpty())
            m_summary.system = m_tallies[index].system;
    }
    if (m_plan.skipsAfterFailure)
        skipAfterFailure();
    return m_summary;
}

void Ledger::skipAfterFailure() {
    const auto failed = std::ranges::find_if(m_summary.workloads, [](const auto& workload) {
        return workload->stopReason && workload->verdict <= Verdict::Invalid;
    });
    for (size_t index = 0; failed != m_summary.workloads.end() && index < m_tallies.size(); ++index) {
        if (!m_summary.workloads[index]->stopReason && m_tallies[index].runs == 0 &&
            !m_tallies[index].isRecalled)
            m_summary.workloads[index] =
                std::make_shared<const WorkloadResult>(skippedWorkload(evidence(index), (*failed)->id));
    }
}

Summary Ledger::whatIf(double limit) {
    Summary supposed = summary();
    supposed.whatIfLimit = limit;
    Plan plan = m_plan;
    plan.setLimit(limit);
    for (size_t index = 0; index < m_tallies.size(); ++index) {
        Tally tally = m_tallies[index];
        tally.campaign.clear(); // an extension would go by the plan's limit, so none is advised
        if (!isSkipped(index))
            supposed.workloads[index] =
                std::make_shared<const WorkloadResult>(judgeWorkload({plan, plan.workloads[index], tally}));
    }
    return supposed;
}

} // namespace pairbench
