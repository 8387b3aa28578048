#include "checkeddialog.h"

#include "style/icons.h"
#include "style/theme.h"

#include <modelgrove/sdk/controls.h>

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace modelgrove::workbench {

namespace {

constexpr QSize IconSize(18, 18);
constexpr int VerdictLines = 3;

} // namespace

CheckedDialog::CheckedDialog(const QString &title, const QString &acceptText, QWidget *parent)
    : QDialog(parent), m_form(new QFormLayout), m_icon(new QLabel), m_verdict(plainLabel())
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(500);
    m_form->setSpacing(8);
    m_icon->setFixedSize(IconSize);
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // So that the form does not jump while the user types.
    m_verdict->setMinimumHeight(VerdictLines * fontMetrics().lineSpacing());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("accept");
    m_accept->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);

    auto *line = new QHBoxLayout;
    line->addWidget(m_icon, 0, Qt::AlignTop);
    line->addWidget(m_verdict, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 12);
    column->setSpacing(10);
    column->addLayout(m_form, 1);
    column->addLayout(line);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

/// The buttons were made before the fields, and would get the focus.
void CheckedDialog::showEvent(QShowEvent *event)
{
    QDialog::showEvent(event);
    for (int row = 0; row < m_form->rowCount(); ++row) {
        if (m_form->itemAt(row, QFormLayout::LabelRole))
            return m_form->itemAt(row, QFormLayout::FieldRole)->widget()->setFocus();
    }
}

void CheckedDialog::accept()
{
    if (m_accept->isEnabled() && apply())
        QDialog::accept();
}

void CheckedDialog::showVerdict(Severity severity, const QString &text)
{
    m_icon->setPixmap(
        (severity == Severity::Note ? icon("keep", Accent) : iconFor(severity)).pixmap(IconSize, devicePixelRatioF()));
    m_verdict->setText(text);
    m_accept->setEnabled(severity != Severity::Error);
}

void CheckedDialog::awaitVerdict(const QString &text)
{
    m_accept->setEnabled(false);
    if (text.isEmpty())
        return;
    m_icon->setPixmap(iconFor(Severity::Note).pixmap(IconSize, devicePixelRatioF()));
    m_verdict->setText(text);
}

} // namespace modelgrove::workbench
