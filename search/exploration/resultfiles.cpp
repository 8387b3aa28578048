#include "emptycells.h"

#include <modelgrove/ecore-io/files.h>
#include <modelgrove/ecore-io/storedjson.h>
#include <modelgrove/search/resultfolder.h>

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace modelgrove {

namespace {

constexpr int SummaryVersion = 1;

QString fileNameOf(const Variant &variant, std::size_t rank, const QString &suffix)
{
    QString name = variant.cell.empty() ? "result-" + QString::number(rank + 1) : "cell";
    for (const int bin : variant.cell)
        name += '-' + QString::number(bin);
    return name + suffix;
}

QJsonArray toJson(const std::vector<int> &cell)
{
    QJsonArray bins;
    std::ranges::copy(cell, std::back_inserter(bins));
    return bins;
}

/// The result files that the folder's run.json lists.
QStringList listedResults(const QDir &folder)
{
    static const QRegularExpression resultName(R"(^((cell|result)(-\d+)+|pool-[\w-]+)\.(xmi|xml|ecore)$)");
    const Result<QJsonObject> summary = readStoredJson(folder.filePath("run.json"), SummaryVersion);
    const QJsonObject json = summary ? *summary : QJsonObject();
    QStringList names;
    for (const char *list : {"results", "pools"}) {
        for (const auto &entry : json[list].toArray())
            names << entry.toObject().value("file").toString();
    }
    return names.filter(resultName);
}

} // namespace

Diagnostics prepareResultFolder(const QString &folder)
{
    if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable())
        return {failure(Tr::tr("results cannot be written into this folder"), folder)};
    const Diagnostics problems = readStoredJson(QDir(folder).filePath("run.json"), SummaryVersion).diagnostics;
    return isOfNewerVersion(problems) ? problems : Diagnostics();
}

bool Exploration::isResultIn(const QString &folder, const QString &path)
{
    const QFileInfo file(path);
    return std::ranges::any_of(listedResults(folder),
                               [&](const QString &name) { return QFileInfo(QDir(folder), name) == file; });
}

Diagnostics Exploration::saveResults(const QString &folder, double seconds) const
{
    const QDir out(folder);
    if (Diagnostics problems = prepareResultFolder(folder); !problems.empty())
        return problems;
    // The exploration goes first, because the rest can be made again from it.
    if (Diagnostics problems = save(out.filePath("exploration.grove")); !problems.empty())
        return problems;

    const std::vector<Variant> all = results();
    const QString suffix = nsUriOf(seed()->model) == toQString(EcoreNsUri) ? ".ecore"
                           : m_state->form.schemaDocument                  ? ".xml"
                                                                           : ".xmi";
    const QStringList earlier = listedResults(out);
    QSet<QString> outdated(earlier.begin(), earlier.end());
    QJsonArray listed;
    QJsonArray pools;
    const auto write = [&](const Variant &variant, const QString &name, QJsonObject entry, QJsonArray &list) {
        entry["file"] = name;
        entry["fitness"] = variant.fitness;
        if (!variant.cell.empty())
            entry["cell"] = toJson(variant.cell);
        QJsonArray objectives;
        std::ranges::copy(variant.objectives, std::back_inserter(objectives));
        if (!objectives.isEmpty())
            entry["objectives"] = objectives;
        list.append(entry);
        outdated.remove(name);
        return publishModel(resourceOf(*variant.individual), out.filePath(name), *models());
    };
    for (std::size_t rank = 0; rank < all.size(); ++rank) {
        if (Diagnostics problems = write(all[rank], fileNameOf(all[rank], rank, suffix), {}, listed); !problems.empty())
            return problems;
    }
    for (const auto &[pool, variant] : exhibits()) {
        if (Diagnostics problems = write(variant, "pool-" + pool + suffix, {{"pool", pool}}, pools); !problems.empty())
            return problems;
    }
    QJsonObject weights;
    for (const auto &[id, weight] : settings().weights)
        weights[id] = weight;
    for (const QString &name : std::as_const(outdated))
        QFile::remove(out.filePath(name));
    QJsonArray empty;
    for (const EmptyCell &cell : emptyCellsOf(*this, m_state->infeasible)) {
        QJsonObject entry{{"cell", toJson(cell.bins)}, {"cause", cell.cause}};
        if (!cell.axis.isEmpty())
            entry["axis"] = cell.axis;
        if (!cell.obstacle.isEmpty())
            entry["obstacle"] = cell.obstacle;
        empty.append(entry);
    }
    const QJsonObject summary{{"version", SummaryVersion},
                              {"strategy", settings().strategy},
                              {"parameters", QJsonObject::fromVariantMap(settings().parameters)},
                              {"axes", QJsonArray::fromStringList(settings().axes)},
                              {"objectives", QJsonArray::fromStringList(settings().objectives)},
                              {"weights", weights},
                              {"domainParameters", QJsonObject::fromVariantMap(settings().domainParameters)},
                              {"siblings", QJsonArray::fromStringList(siblings())},
                              {"seed", qint64(randomSeed())},
                              {"evaluations", qint64(evaluations())},
                              {"seconds", seconds},
                              {"emptyCells", empty},
                              {"pools", pools},
                              {"results", listed}};
    return writeFile(out.filePath("run.json"), QJsonDocument(summary).toJson());
}

} // namespace modelgrove
