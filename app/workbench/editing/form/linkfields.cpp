// The fields of references and of lists.

#include "editing/tree/rowtext.h"
#include "picker.h"
#include "style/badges.h"
#include "style/icons.h"

#include <modelgrove/metamodel/editing.h>
#include <modelgrove/metamodel/validation.h>
#include <modelgrove/sdk/controls.h>

#include <QAbstractListModel>
#include <QBoxLayout>
#include <QDateTime>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

struct LinkLook
{
    Object target;
    QString text;
    QIcon icon;
};

LinkLook lookOf(Value link, Document &document)
{
    const Object target = document.links().resolve(document.model(), link);
    if (target)
        return {target, rowTextOf(target, document.links()).title, badgeFor(target.type())};
    return link.isProxy() ? LinkLook{{}, toQString(link.proxyUri()), iconFor(Severity::Error)} : LinkLook();
}

class LinkField : public Field
{
public:
    explicit LinkField(const FieldTarget &target)
        : Field(target), m_pick(new QPushButton), m_go(iconButton("go", Field::tr("Go to it")))
    {
        m_pick->setProperty("role", "field");
        m_pick->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QHBoxLayout *row = tightRow(this);
        row->addWidget(m_pick, 1);
        row->addWidget(m_go);
        adopt(m_pick);
        connect(m_pick, &QPushButton::clicked, this,
                [this] { new Picker(*this, [this](Value link) { this->target().set(link); }); });
        connect(m_go, &QToolButton::clicked, this,
                [this] { this->target().workbench.goTo(this->target().document, m_linked); });
    }

    void refresh() override
    {
        std::optional<Value> link = target().common();
        // In a metamodel, a type with arguments is kept in a child of its own.
        const Object generic = target().feature.name == "eType" && target().objects.size() == 1
                                   ? target().first().object("eGenericType")
                                   : Object();
        const LinkLook look =
            lookOf(generic ? Value::object(generic.id()) : link.value_or(Value::null()), target().document);
        m_linked = look.target;
        m_pick->setIcon(look.icon);
        m_pick->setText(withoutMnemonics(!link ? mixedText() : look.text.isEmpty() ? Field::tr("Choose…") : look.text));
        m_pick->setToolTip(plainTip(look.text));
        m_go->setEnabled(bool(m_linked));
    }

private:
    QPushButton *m_pick;
    QToolButton *m_go;
    Object m_linked;
};

/// Reads only the rows on show, since a list may hold a million.
class ValueList : public QAbstractListModel
{
public:
    explicit ValueList(const FieldTarget &target) : m_target(target) {}

    void refresh()
    {
        m_gathered = canRearrange() ? std::vector<Value>()
                                    : m_target.document.model().values(m_target.objects.front(), m_target.feature);
        const int count = int(values().size());
        if (count != m_count) {
            beginResetModel();
            m_count = count;
            endResetModel();
        } else if (count > 0) {
            Q_EMIT dataChanged(index(0), index(count - 1));
        }
    }

    bool canRearrange() const { return m_target.feature.storage == Feature::Storage::List; }
    /// A view may ask between an edit and the next refresh.
    Value at(int row) const { return row < std::ssize(values()) ? values()[row] : Value::null(); }
    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_count; }

    Qt::ItemFlags flags(const QModelIndex &) const override
    {
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
               (m_target.feature.dataType && canRearrange() ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Value value = at(index.row());
        if (value.isNull())
            return {};
        if (m_target.feature.dataType)
            return role == Qt::DisplayRole || role == Qt::EditRole ? toQString(m_target.feature.dataType->format(value))
                                                                   : QVariant();
        if (role != Qt::DisplayRole && role != Qt::DecorationRole)
            return {};
        const LinkLook look = lookOf(value, m_target.document);
        return role == Qt::DisplayRole ? QVariant(look.text) : look.icon;
    }

    bool setData(const QModelIndex &index, const QVariant &text, int) override
    {
        const DataType &type = *m_target.feature.dataType;
        const Value value = type.parse(text.toString().toStdString(), m_target.document.model().pool());
        if (value.is(Value::Kind::Unparsed))
            Q_EMIT m_target.document.refused(whyInvalid(type, value));
        else if (value != at(index.row()))
            m_target.edit([&, row = index.row()](Editor &editor, ObjectId id) {
                editor.replace(id, m_target.feature, row, {&value, 1});
            });
        return true;
    }

private:
    std::span<const Value> values() const
    {
        if (!m_target.isCurrent())
            return {};
        return canRearrange() ? m_target.document.model().list(m_target.objects.front(), m_target.feature) : m_gathered;
    }

    const FieldTarget &m_target;
    std::vector<Value> m_gathered;
    int m_count = 0;
};

class ListField : public Field
{
public:
    explicit ListField(const FieldTarget &target)
        : Field(target),
          m_values(this->target()),
          m_view(new QTableView),
          m_count(plainLabel({}, "muted")),
          m_add(iconButton("add", Field::tr("Add"))),
          m_remove(iconButton("remove", Field::tr("Remove"))),
          m_up(iconButton("up", Field::tr("Move up"))),
          m_down(iconButton("down", Field::tr("Move down")))
    {
        m_view->setModel(&m_values);
        m_view->horizontalHeader()->hide();
        m_view->horizontalHeader()->setStretchLastSection(true);
        m_view->verticalHeader()->hide();
        m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
        m_view->setShowGrid(false);
        m_view->setTabKeyNavigation(false);
        m_view->setSelectionMode(QAbstractItemView::SingleSelection);
        QHBoxLayout *buttons = tightRow(nullptr);
        buttons->addWidget(m_count, 1);
        for (QToolButton *button : {m_up, m_down, m_remove, m_add})
            buttons->addWidget(button);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addWidget(m_view);
        column->addLayout(buttons);
        adopt(m_view);
        connect(m_add, &QToolButton::clicked, this, &ListField::offerMore);
        connect(m_remove, &QToolButton::clicked, this, &ListField::removeCurrent);
        connect(m_up, &QToolButton::clicked, this, [this] { moveCurrent(-1); });
        connect(m_down, &QToolButton::clicked, this, [this] { moveCurrent(1); });
        connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &ListField::updateButtons);
        connect(m_view, &QTableView::activated, this, [this](const QModelIndex &index) {
            if (const Object linked = lookOf(m_values.at(index.row()), this->target().document).target)
                this->target().workbench.goTo(this->target().document, linked);
        });
    }

    ~ListField() override { delete m_view; }

    void refresh() override
    {
        constexpr int MostRowsShown = 6;
        const int row = m_view->currentIndex().row();
        m_values.refresh();
        const bool isOne = target().objects.size() == 1;
        m_view->setVisible(isOne && count() > 0);
        m_view->setFixedHeight(std::min(count(), MostRowsShown) * m_view->verticalHeader()->defaultSectionSize() +
                               2 * m_view->frameWidth());
        if (isOne && row >= 0)
            m_view->setCurrentIndex(m_values.index(std::min(row, count() - 1)));
        m_count->setText(!isOne                    ? Field::tr("Add to all")
                         : count() == 0            ? Field::tr("None")
                         : count() > MostRowsShown ? Field::tr("%L1 in all").arg(count())
                                                   : QString());
        updateButtons();
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        if (!isKey || !static_cast<QKeyEvent *>(event)->matches(QKeySequence::Delete))
            return Field::eventFilter(watched, event);
        event->accept();
        if (event->type() == QEvent::KeyPress)
            m_remove->click();
        return true;
    }

private:
    int count() const { return m_values.rowCount({}); }

    void updateButtons()
    {
        const int row = m_values.canRearrange() ? m_view->currentIndex().row() : -1;
        m_add->setEnabled(hasRoom(target().first(), target().feature));
        m_remove->setEnabled(row >= 0);
        m_up->setEnabled(row > 0);
        m_down->setEnabled(row >= 0 && row + 1 < count());
        for (QToolButton *button : {m_remove, m_up, m_down})
            button->setVisible(!m_view->isHidden());
    }

    void add(Value value)
    {
        target().edit([&](Editor &editor, ObjectId id) { addValue(editor, id, target().feature, value); });
        m_view->setCurrentIndex(m_values.index(count() - 1));
    }

    void offerMore()
    {
        const DataType *type = target().feature.dataType;
        if (!type) {
            new Picker(*this, [this](Value link) { add(link); });
        } else if (!type->literals.empty()) {
            auto *menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            for (int i = 0; i < std::ssize(type->literals); ++i)
                menu->addAction(withoutMnemonics(toQString(type->literals[i].name)), this,
                                [this, i] { add(Value::literal(i)); });
            menu->popup(m_add->mapToGlobal(m_add->rect().bottomLeft()));
        } else {
            add(startingValueOf(*type));
            m_view->setFocus();
            if (m_view->isVisible() && m_values.canRearrange())
                m_view->edit(m_view->currentIndex());
        }
    }

    Value startingValueOf(const DataType &type) const
    {
        ValuePool &pool = target().document.model().pool();
        for (const char *literal : {"", "0", "false"}) {
            if (const Value value = type.parse(literal, pool); !value.is(Value::Kind::Unparsed))
                return value;
        }
        return pool.integer(QDate::currentDate().startOfDay().toMSecsSinceEpoch());
    }

    void removeCurrent()
    {
        target().edit(
            [this](Editor &editor, ObjectId id) { editor.remove(id, target().feature, m_view->currentIndex().row()); });
    }

    void moveCurrent(int distance)
    {
        const int row = m_view->currentIndex().row();
        target().edit([&](Editor &editor, ObjectId id) { editor.move(id, target().feature, row, row + distance); });
        m_view->setCurrentIndex(m_values.index(row + distance));
    }

    ValueList m_values;
    QTableView *m_view;
    QLabel *m_count;
    QToolButton *m_add;
    QToolButton *m_remove;
    QToolButton *m_up;
    QToolButton *m_down;
};

} // namespace

Field *makeLinkField(const FieldTarget &target)
{
    return new LinkField(target);
}

Field *makeListField(const FieldTarget &target)
{
    return new ListField(target);
}

} // namespace modelgrove::workbench
