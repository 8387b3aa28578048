#include "parserwording.h"

#include <modelgrove/metamodel/diagnostic.h>

#include <QRegularExpression>

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace modelgrove::cli {

void translateHelp(CLI::App &app)
{
    for (const auto &[label, text] : {std::pair("Usage", Tr::tr("Usage")),
                                      {"Positionals", Tr::tr("Arguments")},
                                      {"OPTIONS", Tr::tr("OPTIONS")},
                                      {"SUBCOMMAND", Tr::tr("COMMAND")},
                                      {"REQUIRED", Tr::tr("REQUIRED")}})
        app.get_formatter()->label(label, text.toStdString());
    app.option_defaults()->group(Tr::tr("Options").toStdString());
    app.group(Tr::tr("Commands").toStdString());
}

QString messageOf(const CLI::ParseError &error, const CLI::App &app)
{
    if (dynamic_cast<const CLI::ExtrasError *>(&error)) {
        QStringList extras;
        std::ranges::transform(app.remaining(true), std::back_inserter(extras), toQString);
        return Tr::tr("this was not expected: %1").arg(extras.join(' '));
    }
    // Its other errors hold their subjects only in their text.
    QString english = QString::fromUtf8(error.what());
    for (const auto &[pattern, text] : {std::pair(R"(^(\S+) is required$)", Tr::tr("%1 is required")),
                                        {R"(^(\S+): (?:At least \d+|\d+) required )", Tr::tr("%1 needs a value")},
                                        {R"(^(\S+): At Most 1 required )", Tr::tr("%1 can be given only once")}}) {
        if (const QRegularExpressionMatch match = QRegularExpression(pattern).match(english); match.hasMatch())
            return text.arg(match.captured(1));
    }
    if (const QRegularExpressionMatch match = QRegularExpression(R"(^(\S+): (.*) not in \{(.*)\}$)").match(english);
        match.hasMatch())
        return Tr::tr("%1 cannot be '%2'; it takes %3")
            .arg(match.captured(1), match.captured(2), match.captured(3).replace(',', ", "));
    return english;
}

} // namespace modelgrove::cli
