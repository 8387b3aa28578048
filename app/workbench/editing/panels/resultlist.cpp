#include "resultlist.h"

#include "editing/tree/rowdelegate.h"
#include "editing/tree/rowtext.h"
#include "style/badges.h"

#include <modelgrove/sdk/controls.h>

#include <QFileInfo>

namespace modelgrove::workbench {

namespace {

ObjectId objectReadFrom(const Model &model, int line)
{
    ObjectId nearest = ObjectId::None;
    for (const ObjectId id : model.allContents()) {
        if (model.sourceLine(id) > 0 && model.sourceLine(id) <= line &&
            (nearest == ObjectId::None || model.sourceLine(id) > model.sourceLine(nearest)))
            nearest = id;
    }
    return nearest;
}

} // namespace

ResultList::ResultList(Document &document, Workbench &workbench) : m_document(document), m_workbench(workbench)
{
    setItemDelegate(new RowDelegate(this));
    setIconSize({16, 16});
    setUniformItemSizes(true);
    connect(this, &QListWidget::itemClicked, this, &ResultList::follow);
    connect(this, &QListWidget::itemActivated, this, &ResultList::follow);
    connect(&document, &Document::replaced, this, [this] { setEntries({}, 0, {}); });
}

void ResultList::setEntries(std::vector<Entry> entries, std::size_t total, const QString &whenEmpty)
{
    clear();
    m_entries = std::move(entries);
    for (const Entry &entry : m_entries) {
        auto *item = new QListWidgetItem(entry.icon, plainLine(entry.title), this);
        item->setData(Qt::UserRole, entry.detail);
        item->setToolTip(plainTip(entry.title));
    }
    if (total > m_entries.size() || (total == 0 && !whenEmpty.isEmpty())) {
        auto *note = new QListWidgetItem(this);
        note->setData(Qt::UserRole,
                      total == 0 ? whenEmpty : tr("%L1 more are not listed.").arg(total - m_entries.size()));
        note->setFlags(Qt::NoItemFlags);
    }
}

ResultList::Entry ResultList::entryFor(const Object &object) const
{
    const RowText row = rowTextOf(object, m_document.links());
    if (&object.model().pool() == &m_document.model().pool())
        return {badgeFor(object.type()), row.title, row.detail, object.id()};
    const QString &file = object.model().location();
    return {badgeFor(object.type()),
            row.title,
            QFileInfo(file).fileName(),
            ObjectId::None,
            0,
            QFileInfo(file).isFile() ? file : QString(),
            toQString(FragmentWriter(object.model()).fragment(object.id()))};
}

void ResultList::follow(const QListWidgetItem *item)
{
    if (row(item) >= std::ssize(m_entries))
        return;
    const Entry entry = m_entries[row(item)];
    if (!entry.file.isEmpty())
        return m_workbench.showObject(entry.file, entry.fragment);
    const ObjectId id = entry.object == ObjectId::None && entry.line > 0
                            ? objectReadFrom(m_document.model(), entry.line)
                            : entry.object;
    if (m_document.model().exists(id)) {
        m_document.select({id});
        Q_EMIT followed();
    }
}

} // namespace modelgrove::workbench
