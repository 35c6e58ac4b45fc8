#include "views/devices/selftest_dialog.h"

#include "views/widgets/labels.h"
#include "views/widgets/report_table_view.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>
#include <QVBoxLayout>

namespace pairbench {

SelftestDialog::SelftestDialog(const Workbench& workbench, const QString& device, QWidget* parent)
    : QDialog(parent),
      m_headline(headingLabel()),
      m_status(plainLabel()),
      m_problems(new ErrorLabel),
      m_table(new ReportTableView(tr("Self-test"))),
      m_session(workbench) {
    setWindowTitle(tr("Self-test"));
    m_headline->setObjectName("selftestHeadline");
    m_table->setObjectName("selftestChecks");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_save = buttons->addButton(tr("Save for a bug report…"), QDialogButtonBox::ActionRole);
    m_save->setToolTip(tr("The file holds no name, path or serial number."));
    m_save->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_headline, m_status, m_problems, m_table, buttons})
        layout->addWidget(widget);
    resize(fontMetrics().height() * 60, fontMetrics().height() * 20);
    present({});

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &SelftestDialog::save);
    connect(&m_session, &CampaignEvents::waiting, this, [this](const Waits& waits) {
        waits.empty() ? present(m_result) : m_status->setText(waits.front().describe().translated());
    });
    connect(&m_session, &CampaignEvents::finished, this, [this](const CampaignOutcome& outcome) {
        m_problems->setError(problemLines(outcome.problems));
        m_headline->setVisible(outcome.problems.empty());
        m_save->setEnabled(outcome.problems.empty());
    });
    m_session.perform([this, device](const Job& job) {
        const Result<Selftest> result = runSelftest(device, job, [this](const Selftest& sofar) {
            QMetaObject::invokeMethod(this, [this, sofar] { present(sofar); }, Qt::QueuedConnection);
        });
        return CampaignOutcome{.problems = result ? Problems() : Problems{{result.error().message}}};
    });
}

void SelftestDialog::present(const Selftest& selftest) {
    m_result = selftest;
    const Report report = reportOf(m_result);
    m_headline->setText(report.headline.translated());
    m_status->setText(Text::join(report.lines, "\n").translated());
    m_table->showTable(report.tables.front());
}

void SelftestDialog::save() {
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save the self-test"), "pairbench-selftest.json");
    Result<void> saved = path.isEmpty() ? Result<void>() : checkReplaceable(path);
    if (saved && !path.isEmpty())
        saved = replaceFile(path, toJsonDocument(toJson(m_result)));
    m_problems->setError(saved ? QString() : problemLines({saved.error()}));
}

} // namespace pairbench
