#include "model/plan/matrix.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

constexpr qint64 maxMatrixWork = 5'000'000;
constexpr qint64 workOfValue = 10; // each is searched for secrets

struct Axis {
    QString key;
    std::vector<VariableValue> values{};
    QStringList names{};
};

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
    return value.words.isEmpty()
               ? "none"
               : text.normalized(QString::NormalizationForm_C).left(maxIdLength + 1).replace(notForIds, "_");
}

MatrixCell cellAt(const std::vector<Axis>& axes, size_t index, size_t count) {
    MatrixCell cell;
    for (const Axis& axis : axes) {
        count /= axis.values.size();
        const size_t choice = index / count % axis.values.size();
        if (cell.idSuffix.size() <= maxIdLength) // a longer one is refused anyway
            cell.idSuffix += '-' + axis.names[static_cast<qsizetype>(choice)];
        cell.values.emplace_back(axis.key, axis.values[choice]);
    }
    return cell;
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

} // namespace

VariableValue readVariable(const Field& field) {
    return {field.isList() ? field.texts() : QStringList{field.requiredText()}, field.isList()};
}

std::vector<MatrixCell> MatrixExpander::expand(const Field& matrix, const Field& exclude, bool isShared) {
    if (m_work > maxMatrixWork * m_allowance)
        return {};
    std::vector<Axis> axes;
    size_t count = 1;
    for (const Field& written : matrix.entries()) {
        const std::vector<Field> items = written.items();
        if (items.empty())
            written.fail(Text::tr("the list is empty, so nothing would run; give at least one value"));
        count *= items.size();
        if (count > maxWorkloads) {
            matrix.fail(Text::tr("the plan expands to more than %1 workloads; split it").with(maxWorkloads));
            return {};
        }
        Axis& axis = axes.emplace_back(Axis{written.key()});
        for (const Field& item : items)
            axis.names << nameInId(axis.key, axis.values.emplace_back(readVariable(item)),
                                   axis.names.size() + 1, m_secrets);
    }
    m_work +=
        static_cast<qint64>(count * (axes.size() + exclude.items().size())) + workOfValue * matrix.size();
    if (m_work > maxMatrixWork * m_allowance) {
        matrix.fail(Text::tr("the matrices are past the limit of %1 on their values, and on combinations "
                             "times keys and entries of “exclude”; split the plan")
                        .with(maxMatrixWork));
        return {};
    }
    std::vector<MatrixCell> cells(count);
    for (size_t index = 0; index < count; ++index)
        cells[index] = cellAt(axes, index, count);
    leaveOut(exclude, cells, isShared);
    return cells;
}

} // namespace pairbench
