#include "model/campaign/job.h"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace pairbench {

void Job::sleep(double seconds) const {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stopToken(), std::chrono::duration<double>(seconds),
                                           [] { return false; });
}

CampaignOutcome notStarted(const Problems& problems, const Job& job) {
    return job.isStopped() ? CampaignOutcome{.interrupted = true} : CampaignOutcome{.problems = problems};
}

} // namespace pairbench
