#pragma once

#include "model/campaign/workbench.h"
#include "views/forms/plan_document.h"

#include <QShowEvent>
#include <QWidget>

class QLabel;

namespace pairbench {

/// The repository and how to build it, with the cache of those builds.
class GitForm : public QWidget {
    Q_OBJECT

public:
    GitForm(PlanDocument& document, const Workbench& workbench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* cacheRow();
    void showCache(bool clearFirst);

    BuildCache m_cache;
    QLabel* m_cacheState;
    LatestRequest m_reading;
};

/// The folder that the plan names as its repository, also while the plan has faults.
QString repositoryOf(const PlanDocument& document);

} // namespace pairbench
