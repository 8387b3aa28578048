#include "examples.h"

#include <QDir>
#include <QJsonArray>

#include <climits>
#include <map>

namespace modelgrove::workbench {

std::vector<Example> examplesIn(const QString &folder, const PluginRegistry &plugins)
{
    std::multimap<int, Example> byOrder;
    const QString ofOwnLanguage = QDir(folder).absoluteFilePath("own-dsl/adventure/manor.xmi");
    byOrder.emplace(INT_MAX, Example{Tr::tr("Any DSL"), Tr::tr("Vary a text adventure, whose language has no plugin"),
                                     ofOwnLanguage, ofOwnLanguage});
    for (const PluginRecord &record : plugins.records()) {
        for (const auto &entry : record.problem.isEmpty() ? record.metadata["examples"].toArray() : QJsonArray()) {
            const QJsonObject listed = entry.toObject();
            const QFileInfo file(QDir(folder).absoluteFilePath(listed["file"].toString()));
            byOrder.emplace(listed["order"].toInt(INT_MAX),
                            Example{metadataText(listed["name"]), metadataText(listed["description"]), file.filePath(),
                                    file.dir().filePath(listed["picture"].toString(file.fileName()))});
        }
    }
    const auto examples = byOrder | std::views::values;
    return {examples.begin(), examples.end()};
}

} // namespace modelgrove::workbench
