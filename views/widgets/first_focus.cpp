#include "views/widgets/first_focus.h"

#include <QEvent>
#include <QWidget>

namespace pairbench {
namespace {

class FocusForwarder : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*page*/, QEvent* event) override {
        if (event->type() == QEvent::FocusIn)
            qobject_cast<QWidget*>(parent())->setFocus();
        return false;
    }
};

} // namespace

void setFirstFocus(QWidget& page, QWidget* first) {
    if (first)
        page.installEventFilter(new FocusForwarder(first));
}

} // namespace pairbench
