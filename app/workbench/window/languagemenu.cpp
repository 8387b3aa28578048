#include "languagemenu.h"

#include "language.h"
#include "noticebar.h"

#include <QActionGroup>
#include <QLocale>
#include <QMenu>
#include <QTranslator>

namespace modelgrove::workbench {

namespace {

/// Empty if that language lacks it.
QString translatedInto(const QString &code, const QString &folder, const char *context, const char *text)
{
    if (code == language::English)
        return text;
    QTranslator translation;
    return translation.load("modelgrove_" + code, folder) ? translation.translate(context, text) : text;
}

/// As the translation names itself, which is where a machine's work says so.
QString nameOf(const QString &code, const QString &folder)
{
    const QString name =
        translatedInto(code, folder, "modelgrove::Language", QT_TRANSLATE_NOOP("modelgrove::Language", "English"));
    return name.isEmpty() ? QLocale(code).nativeLanguageName() : name;
}

/// For one who cannot read the present language.
QString restartNoteIn(const QString &code, const QString &folder)
{
    constexpr const char *Note =
        QT_TRANSLATE_NOOP("modelgrove::Tr", "The language changes the next time that you start Modelgrove.");
    const QString note = code.isEmpty() ? Tr::tr(Note) : translatedInto(code, folder, "modelgrove::Tr", Note);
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
