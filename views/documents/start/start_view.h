#pragma once

#include "views/desk/document.h"
#include "views/widgets/background.h"

class QLineEdit;

namespace pairbench {

class ErrorLabel;

/// A newcomer's first screen, where a comparison takes two commands and a click.
class StartView : public Document {
    Q_OBJECT
public:
    explicit StartView(Desk& desk);

private:
    QWidget* comparisonBox();
    QLayout* planChoices();
    QWidget* draftOffers();
    void compare();

    std::array<QLineEdit*, 2> m_commands{};
    QLineEdit* m_folder = nullptr;
    ErrorLabel* m_problems;
    LatestRequest m_loading;
};

} // namespace pairbench
