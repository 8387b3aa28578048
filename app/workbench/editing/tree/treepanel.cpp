#include "treepanel.h"

#include "rowdelegate.h"
#include "rowtext.h"
#include "style/icons.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTreeView>

namespace modelgrove::workbench {

namespace {

constexpr int MostMatches = 900;
constexpr std::size_t MostRowsSelected = 2000;

struct Matches
{
    TreeModel::Subset subset;
    int count = 0;
};

/// The objects that match, with their containers.
Matches search(const Model &model, const QStringList &words, LinkResolver &resolver, const Background::IsStale &isStale)
{
    Matches matches;
    std::unordered_set<ObjectId> shown;
    for (const ObjectId id : model.allContents()) {
        if (isStale() || matches.count == MostMatches)
            break;
        if (!matchesAll(Object(model, id), words, resolver))
            continue;
        ++matches.count;
        for (ObjectId step = id; step != ObjectId::None && shown.insert(step).second; step = model.container(step))
            matches.subset[model.container(step)].push_back(step);
    }
    return matches;
}

} // namespace

TreePanel::TreePanel(Document &document)
    : m_document(document),
      m_model(document),
      m_filter(new QLineEdit),
      m_count(plainLabel({}, "muted")),
      m_view(new QTreeView),
      m_top(new QHBoxLayout)
{
    m_filter->setObjectName("filter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setToolTip(tr("Show only the objects that have these words in their name, class or text"));
    m_filter->setClearButtonEnabled(true);
    m_filter->addAction(icon("find"), QLineEdit::LeadingPosition);
    m_count->hide();
    m_view->setObjectName("tree");
    m_view->setAccessibleName(tr("The objects of the model"));
    m_view->setModel(&m_model);
    m_view->setHeaderHidden(true);
    m_view->setUniformRowHeights(true);
    m_view->setIndentation(16);
    m_view->setIconSize({18, 18});
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setEditTriggers(QAbstractItemView::EditKeyPressed);
    m_view->setDragDropMode(QAbstractItemView::DragDrop);
    m_view->setDefaultDropAction(Qt::MoveAction);
    m_view->setAutoExpandDelay(700);
    m_view->setItemDelegate(new RowDelegate(this, [this](const QModelIndex &index) {
        const auto mark = m_marks.find(m_model.objectAt(index));
        return mark == m_marks.end() ? QIcon() : iconFor(mark->second);
    }));

    m_top->setContentsMargins(8, 8, 8, 6);
    m_top->addWidget(m_filter, 1);
    m_top->addWidget(m_count);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_top);
    column->addWidget(m_view);
    setFocusProxy(m_view);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    connect(m_filter, &QLineEdit::textChanged, this, &TreePanel::filter);
    connect(m_filter, &QLineEdit::returnPressed, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TreePanel::takeSelection);
    connect(m_view, &QTreeView::expanded, this, [this](const QModelIndex &index) {
        if (!m_isFiltered)
            m_expanded.insert(m_model.objectAt(index));
    });
    connect(m_view, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_expanded.erase(m_model.objectAt(index)); });
    connect(&document, &Document::selectionChanged, this, &TreePanel::showSelection);
    connect(&document, &Document::replaced, this, &TreePanel::restart);
    connect(&document, &Document::edited, this, [this](const ChangeLog &log) {
        {
            const QScopedValueRollback following(m_isFollowing, true);
            m_model.follow(log);
        }
        // A label may show another object's name.
        m_view->viewport()->update();
        showSelection();
        if (m_isFiltered)
            filter();
    });
    m_view->expand(m_model.indexOf(document.model().root()));
    showSelection();
}

TreePanel::~TreePanel()
{
    // It refers to the model, which is a member and would go first.
    delete m_view;
}

void TreePanel::addTools(QWidget *tools)
{
    m_top->addWidget(tools);
}

void TreePanel::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void TreePanel::renameCurrent()
{
    if (m_view->currentIndex().flags().testFlag(Qt::ItemIsEditable))
        m_view->edit(m_view->currentIndex());
}

void TreePanel::showProblems(const Diagnostics &problems)
{
    m_marks.clear();
    for (const Diagnostic &problem : problems) {
        if (problem.object != ObjectId::None)
            m_marks[problem.object] = std::max(m_marks[problem.object], problem.severity);
    }
    m_view->viewport()->update();
}

void TreePanel::filter()
{
    const QStringList words = m_filter->text().simplified().split(' ', Qt::SkipEmptyParts);
    m_count->setVisible(!words.isEmpty());
    if (words.isEmpty()) {
        m_background.cancel();
        return showFiltered(std::nullopt);
    }
    m_background.runLatest([model = m_document.model(), models = m_document.models(), words](
                               const Background::IsStale &isStale) { return search(model, words, *models, isStale); },
                           [this](Matches matches) {
                               m_count->setText(matches.count == MostMatches ? tr("The first %L1").arg(MostMatches)
                                                                             : tr("%L1 found").arg(matches.count));
                               showFiltered(std::move(matches.subset));
                           });
}

void TreePanel::showFiltered(std::optional<TreeModel::Subset> subset)
{
    {
        const QScopedValueRollback following(m_isFollowing, true);
        m_isFiltered = subset.has_value();
        m_model.showOnly(std::move(subset));
    }
    if (m_isFiltered)
        m_view->expandAll();
    for (const ObjectId id : m_isFiltered ? std::vector<ObjectId>() : std::vector(m_expanded.begin(), m_expanded.end()))
        m_view->expand(m_model.indexOf(id));
    showSelection();
}

void TreePanel::restart(const Model &previous)
{
    FragmentWriter paths(previous);
    FragmentResolver objects(m_document.model());
    for (const ObjectId id : std::exchange(m_expanded, {})) {
        if (previous.exists(id))
            m_expanded.insert(objects.find(paths.fragment(id)));
    }
    m_marks.clear();
    showFiltered(std::nullopt);
    if (!m_filter->text().isEmpty())
        filter();
}

void TreePanel::showSelection()
{
    if (m_isFollowing)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    const std::span<const ObjectId> selected = m_document.selection();
    QItemSelection rows;
    QModelIndex current;
    for (const ObjectId id : selected.last(std::min(selected.size(), MostRowsSelected))) {
        if (const QModelIndex index = m_model.indexOf(id); index.isValid()) {
            rows.select(index, index);
            current = index;
        }
    }
    if (current.isValid() && current != m_view->currentIndex()) {
        m_view->selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
        m_view->scrollTo(current);
    }
    m_view->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void TreePanel::takeSelection()
{
    if (m_isFollowing)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    std::vector<ObjectId> objects;
    for (const QModelIndex &index : m_view->selectionModel()->selectedIndexes())
        objects.push_back(m_model.objectAt(index));
    std::ranges::stable_partition(
        objects, [current = m_model.objectAt(m_view->currentIndex())](ObjectId id) { return id != current; });
    m_document.select(std::move(objects));
}

} // namespace modelgrove::workbench
