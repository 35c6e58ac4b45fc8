#pragma once

#include "model/campaign/open_campaign.h"
#include "model/remote/order.h"

namespace pairbench {

/// A campaign that runs on this host for another one, in a process that no connection holds. They talk
/// through the files of a folder, so nobody needs to be signalled by a process id that may since have been
/// reused.
class DetachedJob {
public:
    /// `workbench` is this host's own.
    DetachedJob(const Order& order, const Workbench& workbench);

    const Workbench& workbench() const { return m_workbench; }
    CampaignFolder campaign() const {
        return CampaignFolder(m_workbench.store.measurements() + '/' + m_order.campaign);
    }
    /// The order's request, with the plan's folder as a path of this host.
    Checked<CampaignRequest> request() const;

    bool isRunning() const;
    bool hasServedOrder() const;
    /// Starts `pairbench remote-worker`, unless another is running.
    Result<void> spawn(const QByteArray& orderLine) const;
    void wish(const char* name, bool wanted) const;

    /// Notices, a JSON object on each line.
    QString events() const { return m_folder + "/events.jsonl"; }
    /// Why the last worker ended short, if it did.
    Problems problems() const;

    /// What the worker does.
    void work() const;

private:
    QString lock() const { return m_folder + "/lock"; }

    const Order& m_order;
    Workbench m_workbench;
    QString m_folder;
};

} // namespace pairbench
