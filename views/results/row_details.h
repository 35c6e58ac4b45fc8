#pragma once

#include "model/report/result_rows.h"

#include <QTextBrowser>

namespace pairbench {

/// The selected row in words: its change, why it stopped, and each reason and caveat with its remedy.
class RowDetails : public QTextBrowser {
    Q_OBJECT

public:
    RowDetails();

    void showRow(const std::optional<ResultRow>& row);

private:
    QString m_html;
};

} // namespace pairbench
