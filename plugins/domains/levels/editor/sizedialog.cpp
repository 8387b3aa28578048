#include "sizedialog.h"

#include "level/level.h"

#include <modelgrove/sdk/controls.h>

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace modelgrove::levels {

SizeDialog::SizeDialog(QSize present, Purpose purpose, QWidget *parent)
    : QDialog(parent),
      m_present(present),
      m_width(new QSpinBox),
      m_height(new QSpinBox),
      m_anchors(new QButtonGroup(this))
{
    setObjectName("sizeDialog");
    setWindowTitle(purpose == Purpose::New ? tr("New Level") : tr("Resize Level"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(purpose == Purpose::New ? tr("Create") : tr("Resize"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QLabel *limit = plainLabel(tr("A level has at most %L1 cells.").arg(MostCells), "muted");
    limit->hide();

    m_width->setObjectName("width");
    m_height->setObjectName("height");
    for (const auto &[box, cells] : {std::pair(m_width, present.width()), std::pair(m_height, present.height())}) {
        box->setRange(1, MostCells);
        box->setValue(cells);
        box->setSuffix(tr(" cells"));
        box->setMinimumHeight(28);
        connect(box, &QSpinBox::valueChanged, this, [this, buttons, limit] {
            const bool fits = std::int64_t(m_width->value()) * m_height->value() <= MostCells;
            buttons->button(QDialogButtonBox::Ok)->setEnabled(fits);
            limit->setVisible(!fits);
        });
    }
    auto *form = new QFormLayout(this);
    form->setContentsMargins(18, 16, 18, 14);
    form->setSpacing(10);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Width"), m_width);
    form->addRow(tr("&Height"), m_height);
    if (purpose == Purpose::Resize)
        form->addRow(tr("Keep at"), makeAnchors());
    form->addRow(limit);
    form->addRow(buttons);
    m_width->selectAll();
}

QLayout *SizeDialog::makeAnchors()
{
    const QString places[] = {tr("Top left"), tr("Top"),         tr("Top right"), tr("Left"),        tr("Middle"),
                              tr("Right"),    tr("Bottom left"), tr("Bottom"),    tr("Bottom right")};
    auto *grid = new QGridLayout;
    grid->setSpacing(3);
    for (int anchor = 0; anchor < 9; ++anchor) {
        auto *button = new QToolButton;
        button->setObjectName("anchor" + QString::number(anchor));
        button->setCheckable(true);
        button->setFixedSize(30, 30);
        button->setToolTip(places[anchor]);
        button->setAccessibleName(places[anchor]);
        connect(button, &QToolButton::toggled, button,
                [button](bool isChosen) { button->setText(isChosen ? "●" : ""); });
        button->setChecked(anchor == 0);
        m_anchors->addButton(button, anchor);
        grid->addWidget(button, anchor / 3, anchor % 3);
    }
    grid->setColumnStretch(3, 1);
    return grid;
}

QSize SizeDialog::levelSize() const
{
    return {m_width->value(), m_height->value()};
}

QPoint SizeDialog::offset() const
{
    const int anchor = std::max(0, m_anchors->checkedId());
    const QSize growth = levelSize() - m_present;
    return {growth.width() * (anchor % 3) / 2, growth.height() * (anchor / 3) / 2};
}

} // namespace modelgrove::levels
