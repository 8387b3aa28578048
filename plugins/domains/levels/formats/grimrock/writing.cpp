#include "dungeon.h"
#include "formats/dressing/wardrobe.h"
#include "grimrock.h"

#include <QFileInfo>

#include <set>

#include <QRegularExpression>

#include <algorithm>

namespace modelgrove::levels {

namespace {

/// The only size that the editor makes.
constexpr QSize EditorSize(32, 32);

bool isName(const QString &text)
{
    static const QRegularExpression name(R"(\A[A-Za-z_][^"\\\x00-\x1f]*\z)");
    return name.match(text).hasMatch();
}

QString inQuotes(QString text)
{
    return '"' + plainLine(std::move(text)).replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

Wardrobe wardrobeFor(const Level &present)
{
    Wardrobe wardrobe{.neverSpread = {"void"}};
    // The game's own sets of tiles, so that the first floor in a mine is that of a mine.
    const QString theme = present.kinds.empty() ? QString() : present.kinds.front().name.section('_', 0, 0);
    if (QStringList{"castle", "mine", "tomb"}.contains(theme))
        std::tie(wardrobe.spareWalls, wardrobe.spareFloors) =
            std::pair(QStringList(theme + "_wall"), QStringList(theme + "_floor"));
    else if (QStringList{"forest", "beach", "swamp"}.contains(theme))
        std::tie(wardrobe.spareWalls, wardrobe.spareFloors) =
            std::pair(QStringList(theme + (theme == "beach" ? "_wall" : "_trees")), QStringList(theme + "_ground"));
    wardrobe.spareWalls << "dungeon_wall" << "castle_wall";
    wardrobe.spareFloors << "dungeon_floor" << "castle_floor";
    wardrobe.hasTile = [present = present.kinds](const QString &name) {
        return isName(name) || std::ranges::count(present, name, &TileKind::name) > 0;
    };
    return wardrobe;
}

std::vector<QString> tileNamesOf(const Level &level, const QString &path)
{
    std::vector<QString> names;
    names.reserve(level.cells.size());
    for (const int tile : level.cells) {
        if (tile < FirstKind)
            throw Refusal(failure(Tr::tr("nothing was saved, because all tiles are solid, or none is"), path));
        names.push_back(level.kinds[std::size_t(tile - FirstKind)].name);
    }
    return names;
}

/// Sorted and only of tiles in use, as the editor keeps it.
QStringList listOf(const std::vector<QString> &names)
{
    const std::set<QString> used(names.begin(), names.end());
    return {used.begin(), used.end()};
}

/// In the layout that the list has.
Replacement relisting(const TextFile &file, const LuaValue &list, const QStringList &names)
{
    const Span first = list.items.front().span;
    const bool hasLines = file.text({list.span.begin, first.begin}).contains(u'\n');
    const QChar quote = file.text()[first.begin] == '\'' ? '\'' : '"';
    const QString between = hasLines ? ',' + file.lineEnd() + file.indentAt(first.begin) : QString(", ");
    return {{first.begin, list.items.back().span.end}, quote + names.join(quote + between + quote) + quote};
}

QString layerText(const QString &name, const std::vector<int> &numbers, int width)
{
    QString text = "loadLayer(\"" + name + "\", {";
    for (std::size_t index = 0; index < numbers.size(); ++index)
        text += (index % std::size_t(width) == 0 ? "\n\t" : "") + QString::number(numbers[index]) + ',';
    return text + "\n})\n\n";
}

Level padded(const Level &level)
{
    Level larger = Level::ofSize(level.size.expandedTo(EditorSize));
    larger.kinds = level.kinds;
    larger.elevations.resize(level.elevations.empty() ? 0 : larger.cells.size());
    (~BitGrid(level.size)).forEach([&](QPoint cell) {
        larger.cells[larger.indexOf(cell)] = level.cells[level.indexOf(cell)];
        if (!level.elevations.empty())
            larger.elevations[larger.indexOf(cell)] = level.elevationAt(cell);
    });
    return larger;
}

/// The party needs a place to start even if it is only proposed. Stairs face away from the floor that leads to them.
QString endsText(const Level &level)
{
    const BitGrid floor = level.floor();
    const auto spawn = [&](const QString &kind, QPoint cell, int turn) {
        const auto open = std::ranges::find_if(Directions, [&](QPoint step) { return floor.has(cell + step); });
        return QString("spawn(\"%1\",%2,%3,%4,0,\"%1_1\")\n")
            .arg(kind)
            .arg(cell.x())
            .arg(cell.y())
            .arg((open - std::begin(Directions) + turn) % 4);
    };
    return (level.entry ? spawn("starting_location", level.entry->cell, 0) : QString()) +
           (level.exit && !level.exit->proposed ? spawn("dungeon_stairs_down", level.exit->cell, 2) : QString());
}

} // namespace

Result<QByteArray> GrimrockFormat::patch(const SourceFile &file, const Level &present, const Level &wanted,
                                         const QString &destination) const
{
    const std::vector<QString> before = tileNamesOf(present, destination);
    const std::vector<QString> after = tileNamesOf(dressed(wanted, present, wardrobeFor(present)), destination);
    if (after == before)
        return file.bytes;
    const Dungeon dungeon(file);
    const Dungeon::Map &map = dungeon.maps()[std::size_t(present.part.toInt() - 1)];
    QStringList listed;
    std::ranges::transform(present.kinds, std::back_inserter(listed), &TileKind::name);
    std::vector<Replacement> replacements;
    if (const QStringList used = listOf(after); used != listOf(before)) {
        replacements.push_back(relisting(dungeon.file(), map[u"tiles"], used));
        listed = used;
    }
    const std::vector<LuaValue> &items = dungeon.tilesOf(map).items;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (listed.value(qsizetype(items[index].number) - 1) != after[index])
            replacements.push_back({items[index].span, QString::number(listed.indexOf(after[index]) + 1)});
    }
    return dungeon.file().with(replacements);
}

Result<Format::Export> GrimrockFormat::create(const Level &level, const QString &destination) const
{
    if (const QSize size = level.size.expandedTo(EditorSize); qint64(size.width()) * size.height() > MostCells)
        return failure(
            Tr::tr(
                "nothing was saved, because with at least 32 cells each way the level would pass the limit of %1 cells")
                .arg(MostCells),
            destination);
    const Level whole = padded(level);
    Level blank = Level::ofSize(whole.size);
    blank.kinds = {{"dungeon_wall", true}};
    std::ranges::fill(blank.cells, FirstKind);
    const std::vector<QString> names = tileNamesOf(dressed(whole, blank, wardrobeFor(blank)), destination);
    const QStringList listed = listOf(names);
    std::vector<int> numbers(names.size());
    std::ranges::transform(names, numbers.begin(), [&](const QString &name) { return int(listed.indexOf(name)) + 1; });

    QString text =
        QString("-- This file has been generated by Modelgrove for Dungeon Editor 2.2.4\n\n--- level 1 ---\n\n"
                "newMap{\n\tname = %3,\n\twidth = %1,\n\theight = %2,\n\tlevelCoord = {0,0,0},\n"
                "\tambientTrack = \"dungeon\",\n\ttiles = {\n\t\t\"%4\",\n\t}\n}\n\n")
            .arg(whole.size.width())
            .arg(whole.size.height())
            .arg(inQuotes(level.name.isEmpty() ? QFileInfo(destination).completeBaseName() : level.name),
                 listed.join("\",\n\t\t\""));
    text += layerText("tiles", numbers, whole.size.width());
    if (!whole.elevations.empty())
        text += layerText("floor_elevation", whole.elevations, whole.size.width());
    text += endsText(level);

    Diagnostics warnings;
    const auto warn = [&](const QString &message) { warnings.push_back({Severity::Warning, message, destination}); };
    if (whole.size != EditorSize)
        warn(Tr::tr("the level is larger than 32 x 32 cells, the only size that Grimrock's editor makes"));
    else if (level.size != EditorSize)
        warn(Tr::tr("the level is filled up with wall to 32 x 32 cells, the only size that Grimrock's editor makes"));
    if (const int count = objectsBesideEnds(level); count > 0)
        warn(Tr::tr("a new dungeon gets only the ends, not the %n object(s); patch the original file to keep them",
                    nullptr, count));
    return {Export{text.toUtf8()}, warnings};
}

} // namespace modelgrove::levels
