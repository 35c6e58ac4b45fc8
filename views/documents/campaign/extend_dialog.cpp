#include "views/documents/campaign/extend_dialog.h"

#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "model/verdict/advice.h"
#include "model/verdict/run_findings.h"
#include "views/widgets/labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace pairbench {

ExtendDialog::ExtendDialog(const Summary& summary, QWidget* parent)
    : QDialog(parent), m_pairs(new QSpinBox), m_seconds(new QSpinBox), m_cases(new QLineEdit) {
    setWindowTitle(tr("Add pairs"));
    const PairAdvice advice = adviceOn(summary);
    QStringList lines{tr("Only what is undecided gets more pairs, and only until it is decided.")};
    if (advice.pairs > 0)
        lines << tr("About %1 more (%2) should do.")
                     .arg(pairCount(advice.pairs).translated(), formatDuration(advice.seconds).translated());
    if (const std::optional<Finding> cost =
            findRaisedRisk(summary.requestedPairs.has_value(), summary.method))
        lines << wordingOf(*cost).explanation.translated();
    QLabel* explanation = plainLabel();
    explanation->setText(lines.join(' '));

    m_pairs->setObjectName("morePairs");
    m_pairs->setAccessibleName(tr("Pairs, at most"));
    m_seconds->setAccessibleName(tr("Seconds a workload"));
    m_cases->setAccessibleName(tr("Cases"));
    m_pairs->setRange(1, maxAutoPairs);
    m_pairs->setValue(advice.pairs > 0 ? pairsToAllow(advice.pairs) : PairPolicy().most);
    m_seconds->setRange(0, 1'000'000);
    m_seconds->setSpecialValueText(tr("no limit"));
    m_cases->setPlaceholderText(tr("all; or such as BM_Sort/*"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Add pairs"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(explanation);
    form->addRow(tr("Pairs, at most"), m_pairs);
    form->addRow(tr("Seconds a workload"), m_seconds);
    form->addRow(tr("Cases"), m_cases);
    form->addRow(buttons);
    setMinimumWidth(28 * fontMetrics().height());
}

ExtendRequest ExtendDialog::request() const {
    const QString cases = m_cases->text().trimmed();
    return {m_pairs->value(),
            m_seconds->value() > 0 ? std::optional<double>(m_seconds->value()) : std::nullopt,
            {},
            cases.isEmpty() ? "*" : cases};
}

} // namespace pairbench
