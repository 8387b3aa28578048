#include "languagemenu.h"

#include "language.h"
#include "noticebar.h"

#include <QActionGroup>
#include <QLocale>
#include <QMenu>
#include <QTranslator>

namespace modelgrove::workbench {

namespace {

/// As the translation names itself, which is where a machine's work says so.
QString nameOf(const QString &code, const QString &folder)
{
    constexpr const char *Name = QT_TRANSLATE_NOOP("modelgrove::Language", "English");
    QTranslator translation;
    if (code == language::English || !translation.load("modelgrove_" + code, folder))
        return Name;
    const QString name = translation.translate("modelgrove::Language", Name);
    return name.isEmpty() ? QLocale(code).nativeLanguageName() : name;
}

/// For one who cannot read the present language.
QString restartNoteIn(const QString &code, const QString &folder)
{
    constexpr const char *Note =
        QT_TRANSLATE_NOOP("modelgrove::Tr", "The language changes the next time that you start Modelgrove.");
    if (code.isEmpty())
        return Tr::tr(Note);
    QTranslator translation;
    const QString note =
        translation.load("modelgrove_" + code, folder) ? translation.translate("modelgrove::Tr", Note) : "";
    return note.isEmpty() ? Note : note;
}

} // namespace

void fillLanguageMenu(QMenu &menu, const QString &folder, NoticeBar &notices)
{
    auto *group = new QActionGroup(&menu);
    for (const QString &code : QStringList(QString()) + language::available(folder)) {
        QAction *action = menu.addAction(code.isEmpty() ? Tr::tr("As the &System") : nameOf(code, folder));
        group->addAction(action)->setCheckable(true);
        action->setChecked(code == language::chosen());
        QObject::connect(action, &QAction::triggered, &notices, [code, folder, &notices] {
            language::choose(code);
            notices.tell(Severity::Note, restartNoteIn(code, folder));
        });
    }
}

} // namespace modelgrove::workbench
