#include "model/report/manifest_report.h"

#include "model/evidence/hardware_claim.h"
#include "model/evidence/manifest_check.h"

namespace pairbench {
namespace {

class ClaimRows {
public:
    ClaimRows(const Summary& summary, const WorkloadResult& result, const Claim& claim)
        : m_summary(summary), m_result(result), m_claim(claim) {
        std::vector<RanBuild> runs;
        for (const Arm& arm : pairedArms) {
            if (result.identity[arm])
                runs.emplace_back(arm, *result.identity[arm]);
        }
        m_faults = findManifestFaults(claim.entry, runs);
        std::ranges::move(findReportFaults(claim.entry, claim.reports), std::back_inserter(m_faults));
    }

    void addTo(ReportTable& table) const {
        for (const QString& name : allNames<ComparisonField>()) {
            const ComparisonField field = *fromName<ComparisonField>(name);
            add(table, field, field == ComparisonField::Hardware ? hardwareStanding() : stated());
        }
        for (const Arm& arm : pairedArms) {
            for (const QString& name : allNames<BuildField>())
                add(table, {arm, *fromName<BuildField>(name)}, standingOf(arm, *fromName<BuildField>(name)));
        }
    }

private:
    static ReportCell stated() { return {Text::tr("only stated")}; }
    static ReportCell confirmed(const Text& how) {
        return {Text::tr("✔ checked: %1").with(how), {}, Verdict::Accepted};
    }
    static ReportCell refuted(const Text& why) {
        return {Text::tr("✘ does not hold: %1").with(why), {}, Verdict::Rejected};
    }

    ReportCell hardwareStanding() const {
        if (m_result.devices.isEmpty())
            return stated();
        const DeviceInfo& device =
            (m_result.system.isEmpty() ? m_summary.system : m_result.system).device(m_result.devices.front());
        const Text actual = Text::tr("it ran on %1").with(device.name);
        return namesOtherHardware(m_claim.entry, device)
                   ? refuted(actual)
                   : ReportCell{Text::join({stated().text, actual}, "; ")};
    }

    ReportCell standingOf(const Arm& arm, BuildField field) const {
        using enum BuildField;
        if (field == QualityReport) {
            const Text fault = findQualityFault(m_claim.entry, arm, m_claim.reports[arm].content);
            return fault.isEmpty() ? confirmed(Text::tr("it says that this binary passed")) : refuted(fault);
        }
        if (field == QualityReportHash)
            return confirmed(Text::tr("against the file"));
        if ((field == Binary || field == NativeHashes) && m_result.identity[arm])
            return confirmed(Text::tr("against what ran"));
        const auto build = m_summary.builds.find(arm);
        if (build != m_summary.builds.end() &&
            isSameValue(memberOf(build->second.identity, nameOf(field)), m_claim.entry[{arm, field}]))
            return confirmed(Text::tr("against the build"));
        return stated();
    }

    void add(ReportTable& table, const ManifestKey& key, const ReportCell& standing) const {
        const auto fault = std::ranges::find_if(
            m_faults, [&](const ManifestFault& any) { return std::ranges::count(any.fields, key) > 0; });
        if (fault != m_faults.end() || !m_claim.entry[key].is_null())
            table.rows.push_back({{m_result.id},
                                  {key.path()},
                                  {m_claim.entry.text(key)},
                                  fault == m_faults.end() ? standing : refuted(fault->reason)});
    }

    const Summary& m_summary;
    const WorkloadResult& m_result;
    const Claim& m_claim;
    std::vector<ManifestFault> m_faults;
};

} // namespace

Text manifestSentence(const Summary& summary) {
    const auto hasClaim = [](const auto& workload) { return workload->contractObstacles.has_value(); };
    const auto isHindered = [](const auto& workload) {
        return workload->contractObstacles && !workload->contractObstacles->isEmpty();
    };
    if (!summary.isFinished() || std::ranges::none_of(summary.workloads, hasClaim))
        return {};
    return std::ranges::any_of(summary.workloads, isHindered)
               ? Text::tr("It has a manifest, whose conditions were not all met.")
               : Text::tr("It has a manifest: its builds were checked, and its conditions are only stated.");
}

ReportTable claimsTable(const Summary& summary) {
    ReportTable table{
        Text::tr("The manifest's claims"),
        {{Text::tr("Workload")}, {Text::tr("Claim")}, {Text::tr("Value")}, {Text::tr("Standing")}}};
    for (size_t index = 0; index < summary.plan->workloads.size(); ++index) {
        if (const auto& claim = summary.plan->workloads[index].claim; claim && !claim->recordedReasons)
            ClaimRows(summary, *summary.workloads[index], *claim).addTo(table);
    }
    return table;
}

} // namespace pairbench
