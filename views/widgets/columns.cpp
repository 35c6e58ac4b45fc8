#include "views/widgets/columns.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QSettings>

namespace pairbench {
namespace {

constexpr const char* keyProperty = "columnsKey";

QString widthKey(const QTableView& table, int column) {
    return table.property(keyProperty).toString() + "/width" + QString::number(column);
}

} // namespace

void rememberColumns(QTableView& table, const QString& key) {
    table.setProperty(keyProperty, "columns/" + key);
    QHeaderView* header = table.horizontalHeader();
    header->setSectionsMovable(true);
    const QString orderKey = "columns/" + key + "/order";
    if (const QStringList order = QSettings().value(orderKey).toStringList();
        order.size() == header->count()) {
        for (int place = 0; place < order.size(); ++place)
            header->moveSection(header->visualIndex(order[place].toInt()), place);
    }
    QObject::connect(header, &QHeaderView::sectionMoved, &table, [header, orderKey] {
        QStringList order;
        for (int place = 0; place < header->count(); ++place)
            order << QString::number(header->logicalIndex(place));
        QSettings().setValue(orderKey, order);
    });
    QObject::connect(header, &QHeaderView::sectionResized, &table,
                     [&table, header](int column, int, int width) {
                         const bool isDragged = QGuiApplication::mouseButtons() == Qt::LeftButton &&
                                                header->cursor().shape() == Qt::SplitHCursor;
                         if (isDragged && width > 0 && header->visualIndex(column) < header->count() - 1)
                             QSettings().setValue(widthKey(table, column), width);
                     });
}

void suggestWidth(QTableView& table, int column, int width) {
    table.setColumnWidth(column, table.property(keyProperty).isValid()
                                     ? QSettings().value(widthKey(table, column), width).toInt()
                                     : width);
}

} // namespace pairbench
