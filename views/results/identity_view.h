#pragma once

#include "model/report/result_rows.h"

#include <QTextBrowser>

namespace pairbench {

/// What the selected row's arms ran: first what differs between them, then each one's files and libraries.
class IdentityView : public QTextBrowser {
    Q_OBJECT

public:
    IdentityView();

    void showRow(const std::optional<ResultRow>& row);

private:
    QString m_html;
};

} // namespace pairbench
