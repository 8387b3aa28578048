#include "guesses.h"
#include "objects.h"
#include "tiled.h"

#include <QFileInfo>

#include <set>

#include <QRegularExpression>

namespace modelgrove::levels {

namespace {

using Layer = TiledMap::Layer;

constexpr auto LayerOption = "layer";
constexpr auto WallsOption = "walls";

const Layer &layerFor(const TiledMap &map, const FormatOptions &options, const QString &preferred)
{
    const std::vector<const Layer *> layers = map.tileLayers();
    const auto name = options.find(LayerOption);
    const auto number = options.find(LevelOption.toString());
    if (name == options.end() && number == options.end())
        return map.layerCalled(preferred) ? *map.layerCalled(preferred) : likeliestLayerOf(map);
    const QString wanted = name != options.end() ? name->second : number->second;
    if (const Layer *layer = name != options.end() ? map.layerCalled(wanted) : nullptr)
        return *layer;
    QStringList names;
    for (const Layer *layer : layers) {
        names << layer->part;
        if (wanted.toInt() == names.size() || wanted.compare(layer->part, Qt::CaseInsensitive) == 0 ||
            wanted == layer->groups + layer->part)
            return *layer;
    }
    throw Refusal(failure(Tr::tr("there is no layer '%1'; the layers of tiles are: %2").arg(wanted, names.join(", ")),
                          map.file().path()));
}

/// As the option takes them.
QString wallsOf(const Level &level)
{
    std::set<Gid> numbers;
    std::set<Gid> open;
    for (const TileKind &kind : level.kinds)
        (kind.solid ? numbers : open).insert(withoutFlags(gidNamed(kind.name).value_or(0)));
    if (numbers.empty())
        return "none";
    if (open == std::set<Gid>{0})
        return "any";
    QStringList runs;
    for (auto first = numbers.begin(); first != numbers.end();) {
        auto last = first;
        while (*first != 0 && std::next(last) != numbers.end() && *std::next(last) == *last + 1)
            ++last;
        runs << (*first == 0     ? QString("empty")
                 : first == last ? QString::number(*first)
                                 : QString("%1-%2").arg(*first).arg(*last));
        first = std::next(last);
    }
    return runs.join(", ");
}

/// The gids from the first to the last.
std::optional<std::pair<Gid, Gid>> rangeNamed(const QString &word)
{
    if (word == "any")
        return std::pair(1, UINT32_MAX);
    if (word == "none")
        return std::pair(1, 0);
    const std::optional<Gid> first = word == "empty" ? 0 : gidNamed(word.section('-', 0, 0));
    const std::optional<Gid> last = word.contains('-') ? gidNamed(word.section('-', 1)) : first;
    return first && last ? std::optional(std::pair(withoutFlags(*first), withoutFlags(*last))) : std::nullopt;
}

} // namespace

FilePart TiledFormat::readPart(const SourceFile &file, const FormatOptions &options, const QString &preferred) const
{
    const TiledMap map(file);
    const Layer &layer = layerFor(map, options, preferred);
    FilePart part{.level = levelOf(map, layer), .origin = map.areaOf(layer).topLeft(), .remarks = map.remarks()};
    part.level.name = layer.part;
    readObjects(part, map, layer);

    for (const TileKind &kind : part.level.kinds) {
        if (const Gid gid = withoutFlags(gidNamed(kind.name).value_or(0)); gid != 0 && !map.tilesetOf(gid)) {
            part.remarks.push_back(
                map.file().warning(layer.element->span.begin,
                                   Tr::tr("the layer '%1' uses the tile %2, which is in no tileset; one may be missing")
                                       .arg(layer.part)
                                       .arg(gid)));
            break;
        }
    }
    if (!map.isOrthogonal() && map.root()[u"orientation"] != "isometric")
        part.remarks.push_back(map.file().warning(
            map.root().span.begin, Tr::tr("the map is %1, but its paths are worked out as on a grid of squares")
                                       .arg(map.root()[u"orientation"])));
    FormatChoice choice{LayerOption, layer.part};
    for (const Layer *other : map.tileLayers())
        choice.offers.emplace_back(other->part, other->groups + other->part);
    part.choice = std::move(choice);
    return part;
}

void TiledFormat::setSolidity(Level &level, const FormatOptions &options, const QString &path) const
{
    static const QRegularExpression separator(R"([,;\s]+)");
    const auto told = options.find(WallsOption);
    if (told == options.end())
        return;
    for (TileKind &kind : level.kinds)
        kind.solid = false;
    for (const QString &word : told->second.split(separator, Qt::SkipEmptyParts)) {
        const std::optional<std::pair<Gid, Gid>> range = rangeNamed(word);
        if (!range)
            throw Refusal(failure(
                Tr::tr("'%1' names no tiles; walls takes numbers such as 3 or 5-9, and the words any, empty and none")
                    .arg(word),
                path));
        for (TileKind &kind : level.kinds) {
            const Gid gid = withoutFlags(gidNamed(kind.name).value_or(0));
            kind.solid = kind.solid || (range->first <= gid && gid <= range->second);
        }
    }
}

std::vector<FormatChoice> TiledFormat::solidityOf(const Level &level) const
{
    return {{WallsOption, wallsOf(level)}};
}

QString TiledFormat::noteOn(const FilePart &part) const
{
    const QString walls = wallsOf(part.level);
    const QString taken = walls == "any" ? Tr::tr("every tile of the layer '%1' counts as a wall").arg(part.level.part)
                          : walls == "none"
                              ? Tr::tr("no tile of the layer '%1' counts as a wall").arg(part.level.part)
                              : Tr::tr("these tiles of the layer '%1' count as walls: %2").arg(part.level.part, walls);
    return Tr::tr("%1; the options 'layer' and 'walls' change that").arg(taken);
}

std::optional<bool> isNamedAsJson(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    return suffix == "tmj" || suffix == "json" ? true : suffix == "tmx" ? std::optional(false) : std::nullopt;
}

} // namespace modelgrove::levels
