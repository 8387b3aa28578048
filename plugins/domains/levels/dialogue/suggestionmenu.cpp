#include "suggestionmenu.h"

#include "editor/controls.h"
#include "lookdialog.h"

#include <modelgrove/sdk/controls.h>

#include <QActionGroup>

namespace modelgrove::levels {

using Display = Preferences::Display;

SuggestionMenu::SuggestionMenu(Board &board, Dialogue &dialogue, QWidget *parent)
    : QMenu(tr("&Suggestions"), parent), m_board(board), m_dialogue(dialogue)
{
    suggest = on(addCommand(this, "suggest", tr("&Suggest"), tr("Ask for a new suggestion now"), Qt::Key_N,
                            board.icon("suggest")),
                 [this] {
                     m_dialogue.adjust([](Preferences &preferences) {
                         if (preferences.display == Display::Hidden)
                             preferences.display = Display::Changes;
                     });
                     m_dialogue.askNow();
                 });
    acceptAll = on(addCommand(this, "acceptAll", tr("&Accept"), tr("Take the whole suggestion into your level"),
                              Qt::CTRL | Qt::Key_Return),
                   [this] { m_dialogue.acceptAll(); });
    acceptSelection = on(addCommand(this, "acceptSelection", tr("Accept Se&lection"),
                                    tr("Take only the changes in the cells that you have selected"),
                                    Qt::CTRL | Qt::SHIFT | Qt::Key_Return, board.icon("select")),
                         [this] { m_dialogue.acceptSelection(); });
    dismiss = on(addCommand(this, "dismiss", tr("&Dismiss"), tr("Put this suggestion away; the history keeps it"),
                            Qt::Key_Backspace, board.icon("close")),
                 [this] { m_dialogue.show({}); });
    older = on(addCommand(this, "olderSuggestion", tr("&Older"), tr("Show the suggestion before"), Qt::Key_Comma,
                          board.icon("back")),
               [this] { m_dialogue.show(m_dialogue.age() ? *m_dialogue.age() + 1 : 0); });
    newer = on(addCommand(this, "newerSuggestion", tr("&Newer"), tr("Show the suggestion after"), Qt::Key_Period,
                          board.icon("forward")),
               [this] { m_dialogue.show(*m_dialogue.age() - 1); });
    addSeparator();
    addDisplays();
    addSeparator();
    addFocusCommands();
    addSeparator();
    expert = bind(
        addCommand(this, "expertMode", tr("&Expert Mode"), tr("Use sliders in place of switches, and finer settings")),
        &Preferences::isExpert);
    triggers = addMenu(tr("Suggest &When"));
    bind(addCommand(triggers, "afterEdit", tr("After Each &Edit"), tr("Suggest a moment after each stroke")),
         &Preferences::suggestsAfterEdit);
    bind(addCommand(triggers, "afterSave", tr("After a &Save"),
                    tr("Suggest when the file is saved, here or in your game's editor")),
         &Preferences::suggestsAfterSave);
    bind(addCommand(triggers, "afterPause", tr("After a &Pause"),
                    tr("Suggest when you have left the level alone for a few seconds")),
         &Preferences::suggestsAfterPause);
    looks = on(addCommand(this, "changeLooks", tr("Colours and &Patterns…"),
                          tr("Choose how added and removed floor are drawn")),
               [this] { (new LookDialog(m_dialogue, parentWidget()))->open(); });

    connect(&dialogue, &Dialogue::changed, this, &SuggestionMenu::updateCommands);
    connect(&board, &Board::selectionChanged, this, &SuggestionMenu::updateCommands);
    updateCommands();
}

QAction *SuggestionMenu::bind(QAction *action, bool Preferences::*flag)
{
    m_flags.emplace_back(checkable(action), flag);
    return on(action, [this, flag](bool isOn) {
        m_dialogue.adjust([&](Preferences &preferences) { preferences.*flag = isOn; });
    });
}

void SuggestionMenu::addDisplays()
{
    auto *group = new QActionGroup(this);
    const auto add = [&](const char *name, const QString &text, const QString &word, const QString &tip, Qt::Key key) {
        QAction *action = group->addAction(checkable(addCommand(this, name, text, tip, key)));
        action->setIconText(word);
        displays << on(action, [this, display = Display(displays.size())] {
            m_dialogue.adjust([&](Preferences &preferences) { preferences.display = display; });
        });
    };
    add("showChanges", tr("Show &Changes"), tr("Changes"), tr("Mark what the suggestion adds and removes"), Qt::Key_C);
    add("showResult", tr("Show &Result"), tr("Result"), tr("Show the level as it would be after accepting"), Qt::Key_V);
    add("showMine", tr("Show Only &Mine"), tr("Mine"), tr("Show your level without the suggestion"), Qt::Key_H);
}

void SuggestionMenu::addFocusCommands()
{
    focusOnSelection =
        addCommand(this, "focusOnSelection", tr("&Focus on Selection"),
                   tr("Get suggestions only for the selected cells"), Qt::CTRL | Qt::Key_Period, m_board.icon("focus"));
    on(focusOnSelection, [this] {
        m_board.setArea(Board::Area::Focus, m_board.selection());
        m_board.clearArea(Board::Area::Selection);
    });
    clearFocus = on(addCommand(this, "clearFocus", tr("Clear Foc&us"), tr("Get suggestions for the whole level again"),
                               Qt::SHIFT | Qt::Key_U),
                    [this] { m_board.clearArea(Board::Area::Focus); });
    revealRest = bind(addCommand(this, "revealRest", tr("Re&veal the Rest"), tr("Show what lies outside the focus")),
                      &Preferences::revealsRest);
}

void SuggestionMenu::updateCommands()
{
    const std::optional<std::size_t> age = m_dialogue.age();
    acceptAll->setEnabled(m_dialogue.result().has_value());
    acceptSelection->setEnabled(!m_dialogue.changes().within(m_board.selection()).isEmpty());
    dismiss->setEnabled(m_dialogue.result().has_value());
    older->setEnabled((age ? *age + 1 : 0) < m_dialogue.history().size());
    newer->setEnabled(age.value_or(0) > 0);
    focusOnSelection->setEnabled(!m_board.selection().isEmpty());
    for (QAction *command : {clearFocus, revealRest})
        command->setEnabled(!m_board.area(Board::Area::Focus).isEmpty());
    displays[int(m_dialogue.preferences().display)]->setChecked(true);
    for (const auto &[action, flag] : m_flags)
        action->setChecked(m_dialogue.preferences().*flag);
}

} // namespace modelgrove::levels
