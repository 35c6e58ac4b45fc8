#include "model/plan/matrix.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

QString nameInId(const QString& axis, const VariableValue& value, qsizetype number,
                 const CredentialFinder* secrets) {
    static const QRegularExpression notForIds("[^A-Za-z0-9_-]");
    const QString text = value.words.join(' ');
    const auto isSecret = [&](const QString& word) { return secrets->isSecretInMatrix(axis, word); };
    if (secrets && (std::ranges::any_of(value.words, isSecret) ||
                    (value.isList && !secrets->inWords(value.words).empty()))) {
        const QString mark = value.isList ? QString() : markOf(axis, text);
        return "secret" + (mark.isEmpty() ? QString::number(number) : '_' + mark);
    }
    // Composed first, so that an accent gives one "_" however the editor saved it.
    return value.words.isEmpty() ? "none"
                                 : text.normalized(QString::NormalizationForm_C).replace(notForIds, "_");
}

} // namespace

VariableValue readVariable(const Field& field) {
    return {field.isList() ? field.texts() : QStringList{field.requiredText()}, field.isList()};
}

std::vector<MatrixCell> expandMatrix(const Field& matrix, const CredentialFinder* secrets) {
    std::vector<MatrixCell> cells(1);
    for (const Field& axis : matrix.entries()) {
        const std::vector<Field> items = axis.items();
        if (items.empty())
            axis.fail(Text::tr("the list is empty, so nothing would run; give at least one value"));
        if (cells.size() * items.size() > maxWorkloads) {
            matrix.fail(Text::tr("the plan expands to more than %1 workloads; split it").with(maxWorkloads));
            return {};
        }
        std::vector<VariableValue> values;
        QStringList names;
        for (const Field& item : items)
            names << nameInId(axis.key(), values.emplace_back(readVariable(item)), names.size() + 1, secrets);
        std::vector<MatrixCell> extended;
        for (const MatrixCell& cell : cells) {
            for (qsizetype index = 0; index < names.size(); ++index) {
                MatrixCell& next = extended.emplace_back(cell);
                next.idSuffix += '-' + names[index];
                next.values.emplace_back(axis.key(), values[index]);
            }
        }
        cells = std::move(extended);
    }
    return cells;
}

void leaveOut(const Field& exclude, std::vector<MatrixCell>& cells, bool isShared) {
    if (!exclude || cells.empty())
        return;
    std::vector<bool> isOut(cells.size());
    for (const Field& entry : exclude.items()) {
        std::vector<std::pair<QString, VariableValue>> wanted;
        for (const Field& value : entry.entries())
            wanted.emplace_back(value.key(), readVariable(value));
        bool hasMatched = false;
        for (size_t index = 0; index < cells.size() && !wanted.empty(); ++index) {
            if (std::ranges::all_of(wanted, [&](const auto& one) {
                    return std::ranges::count(cells[index].values, one) > 0;
                }))
                isOut[index] = hasMatched = true;
        }
        if (!hasMatched && !isShared)
            entry.fail(Text::tr("this matches no combination; spell its keys and values as the matrix does"));
    }
    std::vector<MatrixCell> kept;
    for (size_t index = 0; index < cells.size(); ++index) {
        if (!isOut[index])
            kept.push_back(std::move(cells[index]));
    }
    cells = std::move(kept);
    if (cells.empty())
        exclude.fail(Text::tr("this leaves out every combination, so nothing would run"));
}

} // namespace pairbench
