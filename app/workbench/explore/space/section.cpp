#include "section.h"

#include "style/icons.h"
#include "weightslider.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr qsizetype LongestText = 400;

/// A long word must not widen the panel.
QLabel *wrappingLabel(const QString &text, const char *role = "")
{
    QLabel *label = plainLabel(text.size() > LongestText ? text.left(LongestText) + "…" : text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

/// A check box cannot wrap its own text, so the row stands in for that.
class RowWidget : public QWidget
{
protected:
    void mouseReleaseEvent(QMouseEvent *event) override
    {
        auto *box = findChild<QCheckBox *>();
        if (box && event->button() == Qt::LeftButton && rect().contains(event->pos()))
            box->click();
    }
};

} // namespace

Section::Section(const QString &name, const QString &title, const QString &addTip)
    : m_list(new QVBoxLayout(this)), m_note(wrappingLabel({}, "muted"))
{
    setObjectName(name);
    auto *heading = new QHBoxLayout;
    heading->addWidget(plainLabel(title, "heading"), 1);
    if (!addTip.isEmpty()) {
        QToolButton *add = iconButton("add", addTip);
        add->setText(tr("New"));
        add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(add, &QToolButton::clicked, this, &Section::addWanted);
        heading->addWidget(add);
    }
    m_list->setContentsMargins({});
    m_list->setSpacing(6);
    m_list->addLayout(heading);
    m_list->addWidget(m_note);
}

void Section::setRows(const std::vector<Row> &rows, const QString &note)
{
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());
    // Rows stay while only their ticks and weights change, and so does the focus.
    const auto untick = [](Row row) {
        row.checked = row.checked ? std::optional(false) : std::nullopt;
        if (row.weight)
            row.weight = {.mayBeNegative = row.weight->mayBeNegative};
        return row;
    };
    if (!std::ranges::equal(rows, m_rows, {}, untick, untick)) {
        qDeleteAll(std::exchange(m_widgets, {}));
        for (const Row &row : rows)
            m_list->addWidget(m_widgets.emplace_back(makeRow(row)));
    }
    m_rows = rows;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (auto *box = m_widgets[index]->findChild<QCheckBox *>())
            box->setChecked(rows[index].checked.value_or(false));
        if (auto *slider = m_widgets[index]->findChild<WeightSlider *>()) {
            slider->setWeight(rows[index].weight->value);
            slider->setVisible(rows[index].weight->isShown);
        }
    }
}

QWidget *Section::makeRow(const Row &row)
{
    auto *widget = new RowWidget;
    widget->setObjectName(row.id);
    auto *line = new QHBoxLayout(widget);
    line->setContentsMargins({});
    line->setSpacing(4);
    if (row.checked) {
        auto *box = new QCheckBox;
        box->setAccessibleName(row.title);
        box->setFixedHeight(fontMetrics().height() + 2);
        connect(box, &QCheckBox::clicked, this, [this, id = row.id](bool checked) { Q_EMIT toggled(id, checked); });
        line->addWidget(box, 0, Qt::AlignTop);
    }
    auto *texts = new QVBoxLayout;
    texts->setSpacing(1);
    texts->addWidget(wrappingLabel(row.title));
    if (!row.detail.isEmpty())
        texts->addWidget(wrappingLabel(row.detail, "muted"));
    if (row.weight) {
        auto *slider = new WeightSlider(row.title, row.weight->mayBeNegative);
        connect(slider, &WeightSlider::chosen, this,
                [this, id = row.id](double weight) { Q_EMIT weighed(id, weight); });
        texts->addWidget(slider);
    }
    line->addLayout(texts, 1);
    const auto addButton = [&](const char *picture, const QString &tip, void (Section::*signal)(const QString &)) {
        QToolButton *button = iconButton(picture, tip.arg(row.title));
        connect(button, &QToolButton::clicked, this, [this, signal, id = row.id] { (this->*signal)(id); });
        line->addWidget(button, 0, Qt::AlignTop);
    };
    if (row.isEditable)
        addButton("rename", tr("Edit %1"), &Section::editWanted);
    if (row.isRemovable)
        addButton("trash", tr("Remove %1"), &Section::removeWanted);
    return widget;
}

} // namespace modelgrove::workbench
