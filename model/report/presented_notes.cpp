#include "model/report/presented_notes.h"

#include "model/report/finding_wording.h"
#include "model/report/sentences.h"
#include "model/verdict/run_findings.h"

namespace pairbench {
namespace {

struct Occurrence {
    Finding finding;
    QString place; // empty where there is only one
    bool isOfCase = false;
    Verdict verdict = Verdict::Measured; // that it leads to, if it is a reason
};

Verdict verdictBehind(const Finding& reason, const MetricResult* metric) {
    const ContrastResult* contrast = metric ? metric->contrastOf(reason.subject) : nullptr;
    return std::min(contrast ? contrast->verdict
                    : metric ? metric->verdict
                             : verdictOf({reason}),
                    Verdict::Inconclusive);
}

// The rows, the verdict and the next command say these.
bool isSaidElsewhere(const Finding& finding) {
    return finding.code == FindingCode::LimitMissed || finding.code == FindingCode::Unfinished ||
           finding.code == FindingCode::Regression || !finding.command.isEmpty();
}

class NoteList {
public:
    NoteList(const Summary& summary, const RowFilter& filter)
        : m_summary(summary), m_filter(filter), m_headline(headline(summary).english()) {}

    void gather(Findings (WorkloadResult::*findingsOf)() const, bool areReasons) {
        std::map<FindingCode, std::vector<Occurrence>> kinds;
        for (const auto& workload : m_summary.workloads) {
            std::map<MetricKey, const MetricResult*> metrics;
            for (const MetricResult& metric : workload->metrics)
                metrics[metric.key] = &metric;
            const auto matches = [&](const MetricResult& metric) {
                return m_filter.matches({workload.get(), &metric});
            };
            const bool isShown =
                m_filter.matches({workload.get()}) || std::ranges::any_of(workload->metrics, matches);
            for (const Finding& finding : ((*workload).*findingsOf)()) {
                const MetricResult* metric = finding.metric ? metrics[*finding.metric] : nullptr;
                if (!isSaidElsewhere(finding) && (metric ? matches(*metric) : isShown))
                    kinds[finding.code].push_back({finding, placeOf(*workload, metric, finding),
                                                   metric != nullptr, verdictBehind(finding, metric)});
            }
        }
        for (const auto& [code, all] : kinds) {
            for (size_t index = 0; index < (m_filter.isAll ? all.size() : 1); ++index)
                add(all[index], m_filter.isAll ? std::span(all).subspan(index, 1) : std::span(all),
                    areReasons);
        }
    }

    std::vector<Note> take() { return std::move(m_notes); }

private:
    QString placeOf(const WorkloadResult& workload, const MetricResult* metric,
                    const Finding& finding) const {
        QString place = metric ? ResultRow{&workload, metric}.name() : workload.id;
        if (m_summary.workloads.size() == 1)
            place = place == workload.id             ? QString()
                    : metric->key.caseName.isEmpty() ? metric->key.name
                                                     : metric->key.caseName;
        const Arm& arm = finding.subject ? finding.subject : finding.arm;
        const QString title = shortTitle(m_summary.arms, arm);
        return QString(place + ' ' + (title.isEmpty() ? finding.subject.name() : "“" + excerpt(title) + "”"))
            .trimmed();
    }

    void add(const Occurrence& first, std::span<const Occurrence> all, bool isReason) {
        const FindingWording wording = wordingOf(first.finding);
        QSet<QString> places;
        for (const Occurrence& one : all)
            places.insert(one.place);
        const Verdict tone = isReason ? first.verdict : Verdict::Measured;
        Note note{isReason ? verdictSymbol(tone) : "⚠", Text::join({first.place, wording.explanation}, ": "),
                  wording.remedy, tone};
        const bool isAlike = std::ranges::all_of(all, [&](const Occurrence& one) {
            return wordingOf(one.finding).explanation.english() == wording.explanation.english();
        });
        const Text where = (first.isOfCase          ? Text::tr("%1 cases")
                            : first.finding.subject ? Text::tr("%1 arms")
                                                    : Text::tr("%1 workloads"))
                               .with(places.size());
        if (places.size() > 1 && isAlike && !first.isOfCase)
            note.text = Text::join({where, wording.explanation}, ": ");
        else if (places.size() > 1)
            note.text = Text::tr("%1: %2, as in %3.").with(where, titleOf(first.finding), first.place);
        else if (isReason && m_headline.contains(wording.explanation.english()))
            note.text = std::exchange(note.remedy, {});
        // What is known of an undecided case is its own, and the point of its line.
        if (first.finding.code == FindingCode::Undecided)
            note = {note.symbol,
                    Text::join({places.size() > 1
                                    ? Text::tr("%1 and %2 more").with(first.place, places.size() - 1)
                                    : first.place,
                                wording.remedy},
                               ": "),
                    {},
                    tone};
        if (!note.text.isEmpty())
            m_notes.push_back(note);
    }

    const Summary& m_summary;
    const RowFilter& m_filter;
    QString m_headline;
    std::vector<Note> m_notes;
};

} // namespace

std::vector<Note> presentNotes(const Summary& summary, const RowFilter& filter) {
    NoteList list(summary, filter);
    list.gather(&WorkloadResult::allReasons, true);
    list.gather(&WorkloadResult::allCaveats, false);
    return list.take();
}

} // namespace pairbench
