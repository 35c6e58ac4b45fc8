#include "model/plan/matrix.h"

#include <QRegularExpression>

namespace pairbench {

std::vector<MatrixCell> expandMatrix(const Field& matrix, const CredentialFinder* secrets) {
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
        QStringList names;
        for (const QString& value : values) {
            const QString mark = markOf(axis.key(), value);
            // Composed first, so that an accent gives one "_" however the editor saved it.
            names << (secrets && secrets->isSecretInMatrix(axis.key(), value)
                          ? "secret" + (mark.isEmpty() ? QString::number(names.size() + 1) : '_' + mark)
                          : value.normalized(QString::NormalizationForm_C).replace(notForIds, "_"));
        }
        std::vector<MatrixCell> extended;
        for (const MatrixCell& cell : cells) {
            for (qsizetype index = 0; index < values.size(); ++index) {
                MatrixCell& next = extended.emplace_back(cell);
                next.idSuffix += '-' + names[index];
                next.values.emplace_back(axis.key(), values[index]);
            }
        }
        cells = std::move(extended);
    }
    return cells;
}

} // namespace pairbench
