#pragma once

#include "model/report/report.h"
#include "model/store/store.h"
#include "model/sweep/snapshot.h"
#include "views/desk/document.h"
#include "views/widgets/background.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QWidget>

class QCheckBox;

namespace pairbench {

class ErrorLabel;
class ReportTabs;
class VerdictBanner;

/// Two campaigns or result files, held against each other.
class DiffView : public Document {
    Q_OBJECT
public:
    explicit DiffView(Desk& desk);
    /// Each is a campaign's folder or a result file.
    void compare(const QString& before, const QString& after);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Side {
        QComboBox* source = new QComboBox;
        QComboBox* unit = new QComboBox;
    };

    QLayout* sideRow(const Side& side, const QString& name, const QString& label);
    void choose(const Side& side, const QString& path);
    void refresh();
    void measureInPairs();
    void present(const Report& report, Verdict tone);

    Store m_store;
    std::array<Side, 2> m_sides;
    QDoubleSpinBox* m_threshold = new QDoubleSpinBox;
    QCheckBox* m_everything;
    VerdictBanner* m_banner;
    ErrorLabel* m_problems;
    ReportTabs* m_tables;
    Report m_report;
    LatestRequest m_listing;
    LatestRequest m_comparing;
};

} // namespace pairbench
