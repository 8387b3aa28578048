#include "commandpalette.h"

#include "editing/tree/rowdelegate.h"
#include "style/listkeys.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QTimer>

#include <algorithm>

namespace modelgrove::workbench {

namespace {

constexpr QSize Size(560, 420);
constexpr QSize IconSize(18, 18);

QString nameOf(const QAction &action)
{
    static const QRegularExpression mnemonic("&(.)");
    return action.text().replace(mnemonic, "\\1");
}

QString tipOf(const QAction &action)
{
    const QString tip = action.toolTip();
    return Qt::mightBeRichText(tip) ? QTextDocumentFragment::fromHtml(tip).toPlainText() : tip;
}

/// Without case and accents, which a search should not need.
QString folded(const QString &text)
{
    static const QRegularExpression marks("\\p{M}");
    return text.normalized(QString::NormalizationForm_D).remove(marks).toCaseFolded();
}

bool hasAll(const QString &text, const QStringList &words)
{
    return std::ranges::all_of(words, [all = folded(text)](const QString &word) { return all.contains(word); });
}

} // namespace

CommandPalette::CommandPalette(QMainWindow &window, const QAction *own)
    : QFrame(&window, Qt::Popup), m_text(new QLineEdit), m_list(new QListWidget), m_note(plainLabel({}, "muted"))
{
    collect(*window.menuBar(), {});
    std::erase_if(m_entries, [own](const Entry &entry) { return !entry.action || entry.action == own; });

    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    m_text->setPlaceholderText(tr("Search for a command"));
    m_text->setAccessibleName(m_text->placeholderText());
    steerListFrom(*m_text, *m_list);
    m_list->setAccessibleName(tr("Commands"));
    m_list->setItemDelegate(new RowDelegate(this));
    m_list->setIconSize(IconSize);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_note->setWordWrap(true);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    for (QWidget *part : std::initializer_list<QWidget *>{m_text, m_list, m_note})
        column->addWidget(part);
    connect(m_text, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(m_text, &QLineEdit::returnPressed, this, &CommandPalette::accept);
    connect(m_list, &QListWidget::itemClicked, this, &CommandPalette::accept);
    connect(m_list, &QListWidget::currentRowChanged, this, &CommandPalette::explain);
    search();

    setGeometry({window.mapToGlobal(QPoint((window.width() - Size.width()) / 2, window.menuBar()->height())), Size});
    show();
    m_text->setFocus();
}

void CommandPalette::collect(const QWidget &menu, const QStringList &path)
{
    for (QAction *action : menu.actions()) {
        if (action->isSeparator() || !action->isVisible() || !action->isEnabled() || action->text().isEmpty())
            continue;
        if (QMenu *inner = action->menu()) {
            // Some menus are filled only then.
            Q_EMIT inner->aboutToShow();
            collect(*inner, path + QStringList(nameOf(*action)));
        } else {
            m_entries.push_back({action, nameOf(*action), path.join(QStringLiteral(" › "))});
        }
    }
}

void CommandPalette::search()
{
    const QString wanted = folded(m_text->text().simplified());
    const QStringList words = wanted.split(' ', Qt::SkipEmptyParts);
    constexpr int NoMatch = 5;
    const auto rankOf = [&](const Entry *entry) {
        const QString place = entry->name + ' ' + entry->menus;
        return !entry->action                                       ? NoMatch
               : folded(entry->name) == wanted                      ? 0
               : folded(entry->name).startsWith(wanted)             ? 1
               : hasAll(entry->name, words)                         ? 2
               : hasAll(place, words)                               ? 3
               : hasAll(place + ' ' + tipOf(*entry->action), words) ? 4
                                                                    : NoMatch;
    };
    m_list->clear();
    m_shown.clear();
    for (const Entry &entry : m_entries) {
        if (rankOf(&entry) != NoMatch)
            m_shown.push_back(&entry);
    }
    std::ranges::stable_sort(m_shown, {}, rankOf);

    QPixmap blank(IconSize);
    blank.fill(Qt::transparent);
    for (const Entry *entry : m_shown) {
        const QAction &action = *entry->action;
        QStringList details{entry->menus, action.shortcut().toString(QKeySequence::NativeText)};
        details.removeAll(QString());
        auto *item = new QListWidgetItem(action.icon().isNull() ? QIcon(blank) : action.icon(),
                                         entry->name + (action.isChecked() ? " ✓" : ""), m_list);
        item->setData(Qt::UserRole, details.join(QStringLiteral("  ·  ")));
    }
    m_list->setCurrentRow(0);
    explain();
}

void CommandPalette::explain()
{
    const QAction *action = m_list->currentRow() >= 0 ? m_shown[m_list->currentRow()]->action.data() : nullptr;
    m_note->setText(action ? tipOf(*action) : tr("Nothing matches."));
}

void CommandPalette::accept()
{
    if (m_list->currentRow() < 0)
        return;
    // Commands act on what has the focus, which must be back first.
    if (QAction *action = m_shown[m_list->currentRow()]->action)
        QTimer::singleShot(0, action, &QAction::trigger);
    close();
}

} // namespace modelgrove::workbench
