#include "model/plan/matrix.h"

#include <QRegularExpression>

namespace pairbench {

std::vector<MatrixCell> expandMatrix(const Field& matrix) {
    static const QRegularExpression notForIds("[^A-Za-z0-9_-]");
    std::vector<MatrixCell> cells(1);
    for (const Field& axis : matrix.entries()) {
        const QStringList values = axis.texts();
        if (values.isEmpty())
            axis.fail(Text::tr("the list is empty, so nothing would run; give at least one value"));
        if (std::ssize(cells) * values.size() > maxWorkloads) {
            matrix.fail(Text::tr("the plan expands to more than %1 workloads; split it").with(maxWorkloads));
            return {};
        }
        std::vector<MatrixCell> extended;
        for (const MatrixCell& cell : cells) {
            for (const QString& value : values) {
                MatrixCell& next = extended.emplace_back(cell);
                // Composed first, so that an accent gives one "_" however the editor saved it.
                next.idSuffix += '-' + value.normalized(QString::NormalizationForm_C).replace(notForIds, "_");
                next.values.emplace_back(axis.key(), value);
            }
        }
        cells = std::move(extended);
    }
    return cells;
}

} // namespace pairbench
