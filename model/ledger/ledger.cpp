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
    m_summary.sweep = m_plan.sweep;
    m_summary.system = m_header.system;
    m_summary.builds = m_header.options.builds;
    m_summary.method = m_plan.method;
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
        readJournal(folder, [&](const RunRecord& record) { return ledger->add(record); });
    if (!bytes)
        return std::unexpected(Problems{bytes.error()});
    ledger->setJournalBytes(*bytes);
    return ledger;
}

Result<void> Ledger::add(const RunRecord& record) {
    const auto index = m_indexOf.constFind(record.workload);
    if (index == m_indexOf.cend())
        return failure(Text::tr("the plan has no workload “%1”").with(excerpt(record.workload)));
    m_summary.workloads[*index].reset();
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
    return m_summary;
}

} // namespace pairbench
