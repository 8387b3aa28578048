#include "compareview.h"

#include "style/icons.h"
#include "tree/rowdelegate.h"
#include "tree/rowtext.h"

#include <modelgrove/metamodel/numberlist.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/sdk/splitters.h>
#include <modelgrove/search/captions.h>

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

namespace modelgrove::workbench {

namespace {

constexpr std::size_t MostListed = 2000;

QIcon iconOf(Difference::Kind kind)
{
    using Kind = Difference::Kind;
    if (kind == Kind::Added || kind == Kind::ValueAdded)
        return icon("add", QColor(0x2EA06B));
    if (kind == Kind::Removed || kind == Kind::ValueRemoved)
        return icon("remove", QColor(0xE5534B));
    return kind == Kind::Moved || kind == Kind::ValueMoved ? icon("go", QColor(0x4C8FDB))
                                                           : icon("rename", QColor(0xD29922));
}

/// A long list is shown from `wanted` on.
QString valuesOf(const Object &object, const Feature &feature, int wanted, LinkResolver &resolver)
{
    constexpr std::size_t MostValues = 12;
    const std::vector<Value> all = object ? object.model().values(object.id(), feature) : std::vector<Value>();
    const bool isCut = all.size() > MostValues && wanted > 0;
    const auto values = std::span(all).subspan(isCut ? std::size_t(wanted) : 0);
    const NumberList list(object, feature);
    QStringList words(isCut ? 1 : 0, "…");
    for (const Value value : values.first(std::min(values.size(), MostValues))) {
        if (const QString meaning = list.meaningOf(value); !meaning.isEmpty()) {
            words << meaning;
            continue;
        }
        const Object target = feature.isReference() ? resolver.resolve(object.model(), value) : Object();
        words << (target ? rowTextOf(target, resolver).title
                         : toQString(value.isProxy()    ? value.proxyUri()
                                     : feature.dataType ? feature.dataType->format(value)
                                                        : ""));
    }
    return words.join(", ") + (values.size() > MostValues ? ", …" : "");
}

} // namespace

CompareView::CompareView(Document &document, Model other, const QString &otherName)
    : m_document(document),
      m_other(std::make_shared<const Model>(std::move(other))),
      m_otherName(otherName),
      m_summary(plainLabel({}, "heading")),
      m_take(new QToolButton),
      m_list(new QListWidget),
      m_sides(new QTreeWidget)
{
    m_take->setText(tr("Take Over"));
    m_take->setToolTip(tr("Make the selected change in your model (Return)"));
    m_take->setProperty("role", "primary");
    auto *close = new QToolButton;
    close->setText(tr("Done"));
    close->setToolTip(tr("Stop comparing"));
    m_list->setObjectName("differences");
    m_list->setAccessibleName(tr("Differences"));
    m_sides->setAccessibleName(tr("Values on both sides"));
    m_list->setItemDelegate(new RowDelegate(this));
    m_list->setIconSize({16, 16});
    m_list->setUniformItemSizes(true);
    m_sides->setRootIsDecorated(false);
    m_sides->setSelectionMode(QAbstractItemView::NoSelection);
    m_sides->setHeaderLabels({tr("Feature"), tr("Your model"), otherName});
    m_sides->header()->setSectionResizeMode(QHeaderView::Stretch);

    auto *top = new QHBoxLayout;
    top->setContentsMargins(12, 8, 12, 8);
    top->setSpacing(8);
    top->addWidget(m_summary, 1);
    top->addWidget(m_take);
    top->addWidget(close);
    auto *parts = new QSplitter(Qt::Vertical);
    parts->setHandleWidth(1);
    parts->addWidget(m_list);
    parts->addWidget(m_sides);
    rememberSizes(*parts, "comparison");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(parts, 1);
    setFocusProxy(m_list);

    connect(close, &QToolButton::clicked, this, &CompareView::closeWanted);
    connect(m_take, &QToolButton::clicked, this, &CompareView::takeCurrent);
    connect(m_list, &QListWidget::itemActivated, this, &CompareView::takeCurrent);
    connect(m_list, &QListWidget::currentRowChanged, this, &CompareView::showSides);
    connect(&document, &Document::modelChanged, this, &CompareView::compare);
}

void CompareView::showEvent(QShowEvent *)
{
    compare();
}

void CompareView::compare()
{
    m_comparison.reset();
    m_take->setEnabled(false);
    m_background.cancel();
    if (!isVisible())
        return;
    m_background.runLatest(
        [model = m_document.model(), other = m_other, models = m_document.models()](const Background::IsStale &) {
            Comparison found{Matching::byContent(model, *other)};
            found.differences = differences(model, *other, found.matching, *models);
            return found;
        },
        [this](Comparison found) {
            m_comparison = std::move(found);
            showDifferences();
        });
}

void CompareView::showDifferences()
{
    const std::span<const Difference> all = m_comparison->differences;
    const int row = std::max(0, m_list->currentRow());
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const Difference &difference : all.first(std::min(all.size(), MostListed))) {
            const QString sentence = plainLine(describe(difference, m_document.model(), *m_other));
            (new QListWidgetItem(iconOf(difference.kind), sentence, m_list))->setToolTip(plainTip(sentence));
        }
        m_list->setCurrentRow(std::min(row, m_list->count() - 1));
    }
    m_summary->setText(all.empty()               ? tr("%1 does not differ from your model").arg(m_otherName)
                       : all.size() > MostListed ? tr("Differences in %1: %L2, of which the first %L3 are listed")
                                                       .arg(m_otherName)
                                                       .arg(all.size())
                                                       .arg(MostListed)
                                                 : tr("Differences in %1: %L2").arg(m_otherName).arg(all.size()));
    showSides();
}

void CompareView::showSides()
{
    m_sides->clear();
    m_take->setEnabled(m_comparison && m_list->currentRow() >= 0);
    if (!m_take->isEnabled())
        return;
    const Difference &difference = m_comparison->differences[m_list->currentRow()];
    const Object ours(m_document.model(), difference.before);
    const Object theirs(*m_other, difference.after);
    if (ours)
        m_document.select({ours.id()});
    for (const Feature *feature : (ours ? ours : theirs).type().features) {
        const auto isSetIn = [&](const Object &object) {
            return object && object.model().isSet(object.id(), *feature);
        };
        if (!feature->isSaved() || feature->isFeatureMap() || !(isSetIn(ours) || isSetIn(theirs)))
            continue;
        const bool isChosen = feature == difference.feature;
        const auto shown = [&](const Object &object, int index) {
            return plainLine(valuesOf(object, *feature, isChosen ? index : 0, m_document.links()));
        };
        const QStringList cells{captionOf(*feature), shown(ours, difference.oldIndex),
                                shown(theirs, difference.newIndex)};
        auto *item = new QTreeWidgetItem(m_sides, cells);
        QFont font = item->font(0);
        font.setBold(ours && theirs && cells[1] != cells[2]);
        for (int cell = 0; cell < cells.size(); ++cell) {
            item->setFont(cell, font);
            item->setToolTip(cell, plainTip(cells[cell]));
        }
    }
}

void CompareView::takeCurrent()
{
    if (!m_take->isEnabled())
        return;
    m_document.edit(tr("Take Over"), [this](Editor &editor) {
        takeOver(editor, m_comparison->differences[m_list->currentRow()], *m_other, m_comparison->matching,
                 m_document.links());
    });
}

} // namespace modelgrove::workbench
