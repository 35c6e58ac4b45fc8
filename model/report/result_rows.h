#pragma once

#include "model/core/text.h"
#include "model/report/change_wording.h"
#include "model/verdict/summary.h"

namespace pairbench {

/// A line of the results table: one metric of one arm. It points into a Summary.
struct ResultRow {
    const WorkloadResult* workload = nullptr;
    const MetricResult* metric =
        nullptr; // null while the workload has no counted pair, and for an arm that left a ranking
    Arm arm{};   // none where it stands for the whole workload
    const ContrastResult* contrast = nullptr; // null in a sweep, and for a ranking's reference

    /// The workload and the metric.
    QString name() const { return metric ? rowLabel(*workload, *metric) : workload->id; }
    /// The same with the arm, where there are several. No two rows share one.
    QString label() const;
    /// The metric's verdict, unless something about the whole workload overrules it.
    Verdict verdict() const;
    bool isPending() const { return !workload->stopReason && !(contrast && contrast->isFrozen); }
    /// Whether it stands for an arm that a ranking has gone on without.
    bool hasDroppedOut() const { return !metric && arm; }
    Findings reasons() const;
    Findings caveats() const;

    std::optional<double> valueOf(const Arm& one) const {
        return metric ? metric->median[one] : std::nullopt;
    }
    std::optional<double> costRatio() const { return contrast ? contrast->costRatio : std::nullopt; }
    std::optional<Interval> interval() const { return contrast ? contrast->interval : std::nullopt; }
    std::optional<double> limit() const;
    /// In a sweep or a ranking, the arm's runs.
    int pairs() const;
    /// Null outside a ranking.
    const Ranking::Place* place() const;

    ChangeWording wording() const { return metric ? ChangeWording::of(*metric) : ChangeWording(); }
    /// What may be claimed: by its own test, or because its verdict says as much.
    Change direction() const;

    // Cells; a dash where there is no number.
    QString valueText(const Arm& one, int digits = 4) const;
    /// In words where its direction may be claimed, else with a sign.
    Text changeText() const;
    /// To stand behind that.
    Text boundsText() const;
    /// With signs, to stand alone.
    Text intervalText() const;
    /// A symbol and a word, so that colour is never the only sign.
    std::pair<QString, Text> standing() const;
    Text verdictText() const { return Text::join({standing().first, standing().second}, " "); }

    /// The ratio of a pair's values; in a sweep, a run's value over the median.
    struct Point {
        int round = 0;
        std::optional<double> ratio;
        bool subjectWentFirst = false;
    };
    std::vector<Point> points() const;
};

enum class RowChoice { Headline, All };

std::vector<ResultRow> resultRows(const Summary& summary, RowChoice choice = RowChoice::Headline);

/// "decode (fa)"; just the name for no arm.
QString withArm(const QString& name, const Arm& arm);

Text verdictName(Verdict verdict);
QString verdictSymbol(Verdict verdict);

} // namespace pairbench
