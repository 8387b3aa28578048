#include "suggestionbar.h"

#include "editor/controls.h"
#include "lookdialog.h"
#include "thumbnails.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QEvent>

namespace modelgrove::levels {

namespace {

constexpr int BarHeight = 46;

}

SuggestionBar::SuggestionBar(const Dialogue &dialogue, const SuggestionMenu &menu)
    : m_dialogue(dialogue), m_added(new QToolButton), m_removed(new QToolButton), m_summary(new ElidedLabel("muted"))
{
    setFixedHeight(BarHeight);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 10, 0);
    row->setSpacing(2);
    for (QAction *display : menu.displays)
        row->addWidget(buttonFor(display, Qt::ToolButtonTextOnly, "tool"));
    row->addSpacing(12);
    m_added->setObjectName("added");
    m_added->setToolTip(tr("The cells that would become floor. Click to choose their colour and pattern."));
    m_removed->setObjectName("removed");
    m_removed->setToolTip(tr("The cells that would become wall. Click to choose their colour and pattern."));
    for (QToolButton *legend : {m_added, m_removed}) {
        legend->setProperty("role", "tool");
        legend->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        legend->setIconSize({22, 16});
        legend->setFocusPolicy(Qt::NoFocus);
        connect(legend, &QToolButton::clicked, menu.looks, &QAction::trigger);
        row->addWidget(shrinkable(legend));
    }
    m_summary->setObjectName("summary");
    row->addSpacing(6);
    row->addWidget(m_summary, 1);
    QToolButton *part = shrinkable(buttonFor(menu.acceptSelection, Qt::ToolButtonTextBesideIcon, ""));
    for (QToolButton *button : {buttonFor(menu.dismiss, Qt::ToolButtonTextOnly, "tool"),
                                buttonFor(menu.suggest, Qt::ToolButtonTextBesideIcon, ""), part,
                                buttonFor(menu.acceptAll, Qt::ToolButtonTextOnly, "primary")}) {
        row->addSpacing(4);
        row->addWidget(button);
    }
    connect(&dialogue, &Dialogue::changed, this, &SuggestionBar::describe);
    connect(&dialogue, &Dialogue::thinkingChanged, this, &SuggestionBar::describe);
    describe();
}

void SuggestionBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        describe();
}

void SuggestionBar::describe()
{
    const Preferences &preferences = m_dialogue.preferences();
    const PlanColours colours = preferences.appliedTo(PlanColours(palette()));
    m_added->setIcon(sampleOf(colours.added, preferences.added.pattern, colours.wall, 16, devicePixelRatioF()));
    m_added->setText(tr("%L1 added").arg(m_dialogue.changes().added.count()));
    m_removed->setIcon(sampleOf(colours.removed, preferences.removed.pattern, colours.floor, 16, devicePixelRatioF()));
    m_removed->setText(tr("%L1 removed").arg(m_dialogue.changes().removed.count()));
    for (QToolButton *legend : {m_added, m_removed})
        legend->setVisible(m_dialogue.result().has_value());
    m_summary->setText(summary());
    m_summary->setToolTip(plainTip(m_summary->text()));
}

QString SuggestionBar::summary() const
{
    if (m_dialogue.isThinking())
        return tr("Thinking…");
    if (!m_dialogue.age())
        return m_dialogue.failure().isEmpty() ? tr("Draw, or press Suggest.") : m_dialogue.failure();
    if (!m_dialogue.result())
        return m_dialogue.wasAccepted() ? tr("Accepted. Draw on, or press Suggest.")
                                        : tr("Nothing to change. Try Innovation or another guideline.");
    const int number = m_dialogue.history()[*m_dialogue.age()].number;
    return m_dialogue.pool().isEmpty() ? tr("Suggestion %L1").arg(number)
                                       : tr("Suggestion %L1: %2").arg(number).arg(nameOfPool(m_dialogue.pool()));
}

} // namespace modelgrove::levels
