#include "picker.h"

#include "editing/tree/rowdelegate.h"
#include "files/project.h"
#include "style/badges.h"
#include "style/listkeys.h"

#include <modelgrove/metamodel/editing.h>
#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>

namespace modelgrove::workbench {

Picker::Picker(Field &field, std::function<void(Value)> choose)
    : QFrame(&field, Qt::Popup),
      m_document(field.target().document),
      m_query{m_document.model(), m_document.models(), field.target().workbench.project().models(),
              field.target().objects.front(), &field.target().feature},
      m_choose(std::move(choose)),
      m_text(new QLineEdit),
      m_list(new QListWidget),
      m_note(plainLabel({}, "muted"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    m_text->setPlaceholderText(tr("Search for a %1").arg(toQString(m_query.reference->target->name)));
    steerListFrom(*m_text, *m_list);
    m_list->setItemDelegate(new RowDelegate(this));
    m_list->setIconSize({18, 18});
    m_list->setFocusPolicy(Qt::NoFocus);
    m_note->setWordWrap(true);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    for (QWidget *part : std::initializer_list<QWidget *>{m_text, m_list, m_note})
        column->addWidget(part);
    connect(m_text, &QLineEdit::textEdited, this, &Picker::search);
    connect(m_text, &QLineEdit::returnPressed, this, &Picker::accept);
    connect(m_list, &QListWidget::itemClicked, this, &Picker::accept);
    connect(&m_document, &Document::modelChanged, this, &QWidget::close);

    QRect area(field.mapToGlobal(QPoint(0, std::min(field.height(), 32))), QSize(std::max(field.width(), 340), 340));
    const QRect room = field.screen()->availableGeometry();
    area.translate(std::min(0, room.right() - area.right()), std::min(0, room.bottom() - area.bottom()));
    setGeometry(area);
    show();
    m_text->setFocus();
    search();
}

void Picker::search()
{
    m_isSearching = true;
    m_query.words = m_text->text().simplified().split(' ', Qt::SkipEmptyParts);
    m_background.runLatest(
        [query = m_query](const Background::IsStale &isStale) { return candidatesFor(query, isStale); },
        [this](std::vector<Candidate> candidates) { showCandidates(std::move(candidates)); });
}

void Picker::showCandidates(std::vector<Candidate> candidates)
{
    m_isSearching = false;
    m_candidates = std::move(candidates);
    m_list->clear();
    for (const Candidate &candidate : m_candidates)
        (new QListWidgetItem(badgeFor(*candidate.type), candidate.title, m_list))
            ->setData(Qt::UserRole, candidate.detail);
    m_list->setCurrentRow(0);
    m_note->setText(!m_candidates.empty()     ? tr("There may be more. Type to narrow the list.")
                    : m_query.words.isEmpty() ? tr("There is nothing yet that it could link to.")
                                              : tr("Nothing matches."));
    m_note->setVisible(m_candidates.empty() || m_candidates.size() == MostCandidates);
    if (std::exchange(m_acceptWhenFound, false))
        accept();
}

void Picker::accept()
{
    // A quick typist presses Return before the list has caught up.
    m_acceptWhenFound = m_isSearching;
    if (m_isSearching || m_list->currentRow() < 0)
        return;
    const Candidate &chosen = m_candidates[m_list->currentRow()];
    const Object target = chosen.uri.empty() ? Object(m_document.model(), chosen.id)
                                             : m_document.links().resolveUri(m_document.model(), chosen.uri);
    close();
    if (target)
        m_choose(linkTo(m_document.model(), target));
    else
        Q_EMIT m_document.refused(tr("'%1' can no longer be found").arg(toQString(chosen.uri)));
}

} // namespace modelgrove::workbench
