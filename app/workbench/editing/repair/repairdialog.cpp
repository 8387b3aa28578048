#include "repairdialog.h"

#include "editing/tree/rowdelegate.h"
#include "style/icons.h"
#include "style/theme.h"
#include "window/withdrawal.h"

#include <modelgrove/metamodel/validation.h>
#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>

namespace modelgrove::workbench {

namespace {

constexpr qsizetype MostLines = 500;

} // namespace

RepairDialog::RepairDialog(Document &document, NoticeBar &notices, ObjectId focus, bool startsWithFocus,
                           QWidget *parent)
    : QDialog(parent),
      m_document(document),
      m_notices(notices),
      m_focus(focus),
      m_scope(new QComboBox),
      m_summary(plainLabel()),
      m_progress(new QProgressBar),
      m_list(new QListWidget),
      m_details(new QListWidget)
{
    setWindowTitle(tr("Repair"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_scope->setObjectName("scope");
    m_scope->setAccessibleName(tr("What to repair"));
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scope->addItem(tr("The whole model"));
    if (focus != ObjectId::None)
        m_scope->addItem(tr("Only %1").arg(plainLine(describe(Object(document.model(), focus)))));
    m_scope->setCurrentIndex(startsWithFocus ? m_scope->count() - 1 : 0);
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_list->setObjectName("repairs");
    m_list->setAccessibleName(tr("Repairs"));
    m_list->setItemDelegate(new RowDelegate(this));
    m_list->setIconSize({16, 16});
    m_details->setObjectName("repairDetails");
    m_details->setAccessibleName(tr("What the repair does"));
    m_details->setWordWrap(true);
    m_details->setIconSize({16, 16});
    m_details->setSelectionMode(QAbstractItemView::NoSelection);
    m_details->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_apply = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("accept");
    m_apply->setDefault(true);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 12);
    column->setSpacing(10);
    for (QWidget *part : std::initializer_list<QWidget *>{m_scope, m_summary, m_progress, m_list})
        column->addWidget(part);
    column->addWidget(m_details, 1);
    column->addStretch();
    column->addWidget(buttons);
    m_scope->setVisible(m_scope->count() > 1);
    resize(680, 460);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &RepairDialog::search);
    connect(m_list, &QListWidget::currentRowChanged, this, &RepairDialog::showRepair);
    connect(m_list, &QListWidget::itemDoubleClicked, m_apply, &QPushButton::click);
    // The file may be read anew meanwhile, and a repair of the old model would undo that.
    connect(&document, &Document::modelChanged, this, [this] {
        const QSignalBlocker quiet(m_scope);
        m_scope->setCurrentIndex(0);
        m_scope->hide();
        search();
    });
    search();
}

RepairDialog::~RepairDialog()
{
    *m_cancel = true;
}

bool RepairDialog::isSearching() const
{
    return !m_progress->isHidden();
}

RepairDialog::Offer RepairDialog::find(const Model &model, ModelSet &models, const RepairOptions &options)
{
    Offer offer;
    const Result<Profile> stated = profileFor(model, models);
    const Profile profile = stated ? *stated : Profile();
    if (!stated)
        offer.profileProblem = stated.diagnostics.front().toString();
    const std::vector<ocl::Constraint> constraints = constraintsIn(profile, model);
    for (const Violation &violation : Validator(model, models, {.more = constraints}).violations())
        offer.violations += options.focus == ObjectId::None || violation.object == options.focus ? 1 : 0;
    if (offer.violations > 0)
        offer.repairs = repairsFor(model, models, profile, options);
    return offer;
}

void RepairDialog::search()
{
    *std::exchange(m_cancel, std::make_shared<std::atomic<bool>>()) = true;
    m_list->clear();
    m_list->hide();
    m_details->hide();
    m_apply->setEnabled(false);
    m_summary->setText(tr("Looking for the smallest changes that help…"));
    m_progress->show();
    m_background.runLatest(
        [model = m_document.model(), models = m_document.models(), cancel = m_cancel,
         focus = m_scope->currentIndex() == 0 ? ObjectId::None : m_focus](const Background::IsStale &) {
            return find(model, *models, {.focus = focus, .cancel = cancel.get()});
        },
        [this](Offer offer) { showOffer(std::move(offer)); });
}

void RepairDialog::showOffer(Offer offer)
{
    m_repairs = std::move(offer.repairs);
    m_progress->hide();
    QString summary =
        offer.violations == 0 ? tr("There is nothing to repair: no rule is violated.")
        : m_repairs.empty()
            ? tr("No change was found that helps without breaking another rule. Violations: %L1.").arg(offer.violations)
            : tr("Violations: %L1. Pick a repair; you can undo it afterwards.").arg(offer.violations);
    if (!offer.profileProblem.isEmpty())
        summary = tr("%1\nThe profile's constraints were left out: %2").arg(summary, offer.profileProblem);
    m_summary->setText(summary);
    if (m_repairs.empty())
        return;
    for (const Repair &repair : m_repairs) {
        const QString first =
            fontMetrics().elidedText(plainLine(repair.edits.value(0)), Qt::ElideRight, width() * 2 / 3);
        auto *item = new QListWidgetItem(
            icon("repair"),
            repair.edits.size() > 1 ? tr("%1, and %n more", nullptr, int(repair.edits.size() - 1)).arg(first) : first,
            m_list);
        item->setData(Qt::UserRole, repair.remaining == 0
                                        ? tr("fixes all")
                                        : tr("fixes %L1, leaves %L2").arg(repair.fixes.size()).arg(repair.remaining));
    }
    m_list->setFixedHeight(m_list->count() * m_list->sizeHintForRow(0) + 2);
    m_list->show();
    m_details->show();
    m_list->setCurrentRow(0);
    m_list->setFocus();
}

void RepairDialog::showRepair(int row)
{
    m_details->clear();
    m_apply->setEnabled(row >= 0);
    if (row < 0)
        return;
    const auto addGroup = [this](const QString &title, const QIcon &picture, const QStringList &lines) {
        auto *heading = new QListWidgetItem(title, m_details);
        QFont font = m_details->font();
        font.setWeight(QFont::DemiBold);
        heading->setFont(font);
        heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
        heading->setSizeHint({0, fontMetrics().height() * 7 / 4});
        for (const QString &line : lines.mid(0, MostLines))
            new QListWidgetItem(picture, plainLine(line), m_details);
        if (lines.size() > MostLines)
            m_details->addItem(tr("%L1 more are not listed.").arg(lines.size() - MostLines));
    };
    const Repair &repair = m_repairs[row];
    addGroup(tr("Changes"), icon("rename"), repair.edits);
    addGroup(tr("Fixes"), icon("keep", Accent), repair.fixes);
    if (repair.remaining > 0)
        addGroup(tr("Leaves"), iconFor(Severity::Warning), {tr("Other violations: %L1").arg(repair.remaining)});
}

void RepairDialog::done(int result)
{
    *m_cancel = true;
    m_background.cancel();
    m_document.disconnect(this);
    if (result == Accepted && m_list->currentRow() >= 0)
        apply(m_repairs[m_list->currentRow()]);
    QDialog::done(result);
}

void RepairDialog::apply(const Repair &repair)
{
    m_document.replaceModel(repair.model, tr("Repair"));
    const QPointer<QUndoStack> stack = &m_document.undoStack();
    const auto undo = [stack, index = stack->index()] {
        if (stack && stack->index() == index)
            stack->undo();
    };
    m_notices.tell(Severity::Note,
                   repair.remaining == 0
                       ? tr("The model is repaired.")
                       : tr("Violations fixed: %L1. Left: %L2.").arg(repair.fixes.size()).arg(repair.remaining),
                   {tr("Undo"), undo});
    connect(&m_document, &Document::modelChanged, &m_notices, withdrawalOf(m_notices), Qt::SingleShotConnection);
}

} // namespace modelgrove::workbench
