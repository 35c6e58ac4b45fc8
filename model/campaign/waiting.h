#pragma once

#include "model/campaign/job.h"

namespace pairbench {

constexpr double prolongSeconds = 600;

/// Tells the user what a job is waiting for. It lives on the job's thread.
class WaitBoard {
public:
    explicit WaitBoard(const Job& job, bool allowsSkips = true) : m_job(job), m_allowsSkips(allowsSkips) {}

    /// Also tells those who follow the campaign from elsewhere.
    void shareIn(const CampaignFolder& folder);

private:
    friend class Waiting;
    void publish();

    const Job& m_job;
    bool m_allowsSkips;
    std::optional<CampaignFolder> m_folder;
    std::map<int, Wait> m_shown;
    int m_count = 0;
};

/// One wait, from its construction to its end. A brief one is never shown.
class Waiting {
public:
    struct Terms {
        std::optional<double> patienceSeconds{};
        double laterSeconds = 0; // of the tries that would follow this one
        bool givesUp = true;
        bool maySkip = true;
        bool isShownAtOnce = false;
        bool isRoutine = false; // it comes with every run, so only a long one is shown
    };

    Waiting(WaitBoard& board, const Terms& terms);
    Waiting(const Waiting&) = delete;
    Waiting& operator=(const Waiting&) = delete;
    ~Waiting();

    /// False after a stop, a skip, or when the time is up. Call it at least twice a second.
    bool goesOn(const std::function<Text()>& what);
    bool wasSkipped() const;
    double seconds() const { return m_waited.seconds(); }

private:
    WaitBoard& m_board;
    Terms m_terms;
    int m_number;
    int m_skipsBefore;
    int m_prolongsBefore;
    Stopwatch m_waited;
    double m_nextShowing;
    double m_lastAsked = 0;
};

} // namespace pairbench
