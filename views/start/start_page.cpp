#include "views/start/start_page.h"

#include "model/archive/campaign_entry.h"
#include "model/plan/comparison_plan.h"
#include "model/plan/templates.h"
#include "model/report/formats.h"
#include "views/start/recent_plans.h"
#include "views/widgets/icons.h"
#include "views/widgets/labels.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace pairbench {
namespace {

constexpr size_t mostCampaigns = 10;

/// A name in bold, over its description.
class TwoLines : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        painter->save();
        painter->setPen(option.palette.color(
            option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText : QPalette::Text));
        QRect line = option.rect.adjusted(6, 4, -6, 0);
        for (const int role : {Qt::DisplayRole, Qt::AccessibleDescriptionRole}) {
            QFont font = option.font;
            font.setBold(role == Qt::DisplayRole && index.data(Qt::UserRole).isValid());
            painter->setFont(font);
            painter->drawText(
                line, Qt::AlignTop,
                QFontMetrics(font).elidedText(index.data(role).toString(), Qt::ElideMiddle, line.width()));
            line.translate(0, option.fontMetrics.height());
        }
        painter->restore();
    }
};

// An item without a value is only a hint.
void addItem(QListWidget& list, const QString& title, const QString& detail,
             const std::optional<QString>& value) {
    auto* item = new QListWidgetItem(title.simplified(), &list);
    item->setData(Qt::AccessibleDescriptionRole, detail.simplified());
    item->setToolTip(plainToolTip(title + '\n' + detail));
    item->setSizeHint({0, list.fontMetrics().height() * 2 + 8});
    value ? item->setData(Qt::UserRole, *value) : item->setFlags(Qt::NoItemFlags);
}

QString purposeOf(const QString& name) {
    return QHash<QString, QString>{
        {"consumers", StartPage::tr("The consumers of hrx-rs, in pairs")},
        {"executables", StartPage::tr("Two programs that print their costs as JSON")},
        {"google-benchmark", StartPage::tr("Two builds of a Google Benchmark program")},
        {"kernels", StartPage::tr("A sweep over TIRx kernels on every free GPU")},
        {"llama-bench", StartPage::tr("Two builds of llama.cpp on one model")},
        {"models", StartPage::tr("A sweep over models and llama.cpp back ends")}}
        .value(name);
}

} // namespace

StartPage::StartPage(Store store)
    : m_store(std::move(store)),
      m_compare(new QPushButton(actionIcon("run"), tr("Compare"))),
      m_problems(new ErrorLabel) {
    auto* layout = new QVBoxLayout(this);
    auto* example = new QPushButton(tr("Open the example"));
    example->setObjectName("example");
    example->setToolTip(tr("A gain, a control and a regression, on the GPU if there is one."));
    connect(example, &QPushButton::clicked, this, &StartPage::exampleChosen);
    auto* heading = new QHBoxLayout;
    heading->addWidget(headingLabel(tr("Is the candidate faster than the baseline?")), 1);
    heading->addWidget(example);
    layout->addLayout(heading);
    layout->addWidget(comparisonBox());
    auto* lists = new QHBoxLayout;
    layout->addLayout(lists, 1);
    QListWidget* templates = addList(*lists, "templates", tr("Start a plan"), &StartPage::templateChosen);
    addItem(*templates, tr("Empty plan"), tr("Two arms and one workload"), QString());
    for (const QString& name : templateNames())
        addItem(*templates, name, purposeOf(name), name);
    m_plans = addList(*lists, "recentPlans", tr("Recent plans"), &StartPage::pathChosen);
    m_campaigns = addList(*lists, "recentCampaigns", tr("Recent campaigns"), &StartPage::pathChosen);
    layout->addWidget(plainLabel(tr(
        "Plans, campaign folders, bundles and result files also open when you drop them on this window.")));
}

QWidget* StartPage::comparisonBox() {
    auto* box = new QGroupBox(tr("Compare two commands"));
    box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* form = new QFormLayout(box);
    const auto addLine = [this, form](const char* name, const QString& label, const QString& hint) {
        auto* line = new QLineEdit;
        line->setObjectName(name);
        line->setPlaceholderText(hint);
        form->addRow(label, line);
        line->setAccessibleName(label);
        connect(line, &QLineEdit::returnPressed, m_compare, &QPushButton::click);
        return line;
    };
    QLineEdit* baseline =
        addLine("baselineCommand", tr("Baseline"), tr("such as %1").arg("gzip -6 -c data.bin"));
    QLineEdit* candidate =
        addLine("candidateCommand", tr("Candidate"), tr("such as %1").arg("gzip -1 -c data.bin"));
    QLineEdit* folder = addLine("commandFolder", tr("Working folder"), QDir::currentPath());
    QAction* browse = folder->addAction(actionIcon("open"), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a folder"));
    connect(browse, &QAction::triggered, this, [this, folder] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, tr("Choose a folder"), folder->text());
            !path.isEmpty())
            folder->setText(path);
    });
    m_compare->setObjectName("compare");
    auto* last = new QHBoxLayout;
    last->addWidget(m_compare);
    last->addWidget(
        new QLabel(tr("They take turns until the difference is known within ±1%, or for about ten seconds.")),
        1);
    form->addRow(QString(), last);
    form->addRow(m_problems);
    setFocusProxy(baseline);
    connect(m_compare, &QPushButton::clicked, this, [=, this] {
        m_problems->setError({});
        const Result<Comparison> comparison =
            comparisonOf({{baseline->text(), candidate->text()}}, QDir(folder->text()).absolutePath());
        if (comparison)
            emit compareRequested({comparison->source});
        else
            m_problems->setError(problemLines({comparison.error()}));
    });
    return box;
}

QListWidget* StartPage::addList(QLayout& row, const char* name, const QString& title,
                                void (StartPage::*signal)(const QString&)) {
    auto* box = new QGroupBox(title);
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setAlternatingRowColors(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setItemDelegate(new TwoLines(list));
    (new QVBoxLayout(box))->addWidget(list);
    row.addWidget(box);
    // One click opens, as with a link. `activated` would answer the same click again on some desktops.
    const auto choose = [this, list, signal] {
        if (const QListWidgetItem* item = list->currentItem(); item && item->data(Qt::UserRole).isValid())
            (this->*signal)(item->data(Qt::UserRole).toString());
    };
    connect(list, &QListWidget::itemClicked, this, choose);
    (new QShortcut(Qt::Key_Return, list, choose))->setContext(Qt::WidgetShortcut);
    return list;
}

void StartPage::setBusy(bool busy) {
    m_compare->setEnabled(!busy);
}

void StartPage::showProblems(Problems problems) {
    m_problems->setError(problemLines(inTermsOfComparison(std::move(problems))));
}

void StartPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    m_plans->clear();
    for (const QString& path : recentPlans())
        addItem(*m_plans, QFileInfo(path).fileName(), QFileInfo(path).path(), path);
    if (m_plans->count() == 0)
        addItem(*m_plans, tr("None yet"), {}, std::nullopt);
    const auto list = [store = m_store] {
        std::vector<CampaignFolder> folders = store.campaigns();
        std::vector<CampaignEntry> entries(std::min(folders.size(), mostCampaigns));
        std::transform(folders.begin(), folders.begin() + std::ssize(entries), entries.begin(), readEntry);
        return entries;
    };
    m_listing.run(list, [this](const std::vector<CampaignEntry>& entries) {
        m_campaigns->clear();
        for (const CampaignEntry& entry : entries)
            addItem(*m_campaigns, entry.name.isEmpty() ? entry.id : entry.name,
                    Text::join({entry.statusText(), formatMoment(entry.started), entry.label}, " · ")
                        .translated(),
                    entry.folder.path());
        if (entries.empty())
            addItem(*m_campaigns, tr("None yet"), {}, std::nullopt);
    });
}

} // namespace pairbench
