#include "tileset.h"

#include "formats/levelformat.h"

#include <QDir>

#include <algorithm>
#include <bit>

namespace modelgrove::levels {

namespace {

constexpr QStringView WallWords =
    u"wall solid collision collide collider collidable block blocked blocking obstacle impassable unwalkable";

WangSet::Colours flipped(const WangSet::Colours &colours, Gid flags)
{
    WangSet::Colours result{};
    for (unsigned place = 0; place < result.size(); ++place) {
        unsigned to = (flags & FlippedDiagonally) != 0 ? 6 - place : place;
        to = (flags & FlippedAcross) != 0 ? 8 - to : to;
        to = (flags & FlippedDown) != 0 ? 4 - to : to;
        result[to % result.size()] = colours[place];
    }
    return result;
}

std::vector<Gid> flipsAllowedBy(const Element &transformations)
{
    const bool across = transformations.whole(u"hflip") != 0;
    const bool down = transformations.whole(u"vflip") != 0;
    const bool turns = transformations.whole(u"rotate") != 0;
    std::vector<Gid> flips;
    for (Gid bits = 1; bits < 8; ++bits) {
        const Gid flags = bits * FlippedDiagonally;
        const bool isPlainFlip = (flags & ~((across ? FlippedAcross : 0) | (down ? FlippedDown : 0))) == 0;
        if (isPlainFlip || (turns && (across || down || std::popcount(bits) == 2)))
            flips.push_back(flags);
    }
    return flips;
}

} // namespace

std::optional<bool> solidityByName(const QString &name)
{
    const QStringList words = wordsOf(name);
    if (hasAnyOf(words, WallWords))
        return !hasAnyOf(words, u"no non not");
    return hasAnyOf(words, u"floor ground path walkable passable road") ? std::optional(false) : std::nullopt;
}

std::optional<bool> solidityByProperties(const Element &owner)
{
    for (const Element &property : owner.child(u"properties").children) {
        const QString value = property[u"value"].toLower();
        if (const std::optional<bool> meaning = solidityByName(property[u"name"]))
            return *meaning != QStringList{"false", "0", "no", "none"}.contains(value);
        if (const std::optional<bool> meaning = solidityByName(value); meaning && property[u"type"] != "file")
            return meaning;
    }
    return std::nullopt;
}

Tileset::Tileset(const TextFile &map, const Element &reference, Diagnostics &remarks)
    : m_first(Gid(std::max(1, reference.whole(u"firstgid", 1)))), m_folder(QFileInfo(map.path()).absolutePath())
{
    const QString source = reference[u"source"];
    if (source.isEmpty()) {
        m_definition = reference;
        m_linksInMap << reference.child(u"image")[u"source"];
    } else {
        m_linksInMap << source;
        const QString path = pathOf(reference);
        m_folder = QFileInfo(path).absolutePath();
        try {
            const Result<SourceFile> file = readSourceFile(path);
            m_definition = file ? parse(TextFile(*file)) : throw Refusal(file.diagnostics.back());
            if (m_definition.tag != "tileset")
                throw Refusal(failure(Tr::tr("it is not a tileset")));
        } catch (const Refusal &refusal) {
            m_isMissing = true;
            m_definition = {};
            const QString cause = refusal.cause.line > 0
                                      ? Tr::tr("line %1: %2").arg(refusal.cause.line).arg(refusal.cause.message)
                                      : refusal.cause.message;
            remarks.push_back(map.warning(
                reference.span.begin,
                (QFileInfo::exists(path)
                     ? Tr::tr("the tileset '%1' cannot be read (%2), so its pictures, properties and terrains are not "
                              "used")
                           .arg(source, cause)
                     : Tr::tr("the tileset '%1' is missing, so its pictures, properties and terrains are not used")
                           .arg(source))));
        }
    }
    for (std::size_t position = 0; position < m_definition.children.size(); ++position) {
        if (const Element &child = m_definition.children[position]; child.tag == "tile")
            m_tiles[m_first + Gid(std::max(0, child.whole(u"id")))] = position;
    }
    for (const auto &[gid, position] : m_tiles) {
        const Element &one = m_definition.children[position];
        std::optional<bool> solid = solidityByProperties(one);
        solid = solid ? solid : solidityByName(one.className());
        if (solid || !one.child(u"objectgroup").child(u"object").tag.isEmpty())
            m_statedSolidity[gid] = solid.value_or(true);
    }
    readWangSets();
    readTerrains();
    judgeByColours();
    checkPictures(map, reference, remarks);
}

void Tileset::checkPictures(const TextFile &map, const Element &reference, Diagnostics &remarks) const
{
    std::vector<const Element *> images{&m_definition.child(u"image")};
    for (const Element &one : m_definition.all(u"tile"))
        images.push_back(&one.child(u"image"));
    const auto missing = std::ranges::find_if(
        images, [&](const Element *image) { return !pathOf(*image).isEmpty() && !QFileInfo::exists(pathOf(*image)); });
    if (missing != images.end())
        remarks.push_back(map.warning(reference.span.begin, Tr::tr("the picture '%1' of the tileset '%2' is missing")
                                                                .arg((**missing)[u"source"], m_definition[u"name"])));
}

const Element &Tileset::tile(Gid gid) const
{
    static const Element none;
    const auto found = m_tiles.find(withoutFlags(gid));
    return found == m_tiles.end() ? none : m_definition.children[found->second];
}

bool Tileset::has(Gid gid) const
{
    const int count = m_definition.whole(u"tilecount", -1);
    return count < 0 || withoutFlags(gid) - m_first < Gid(count) || m_tiles.contains(withoutFlags(gid));
}

QString Tileset::pathOf(const Element &image) const
{
    return image[u"source"].isEmpty() ? QString() : QDir(m_folder).filePath(image[u"source"].replace('\\', '/'));
}

void Tileset::readWangSets()
{
    for (const Element &element : m_definition.child(u"wangsets").all(u"wangset")) {
        WangSet set;
        for (const Element &colour : element.all(u"wangcolor")) {
            const std::optional<bool> stated = solidityByProperties(colour);
            set.soundsSolid.push_back(stated ? stated : solidityByName(colour[u"name"]));
        }
        // A set of one colour is known by its own name.
        if (set.soundsSolid.size() == 1 && !set.soundsSolid.front())
            set.soundsSolid.front() = solidityByName(element[u"name"]);
        for (const Element &one : element.all(u"wangtile")) {
            const QStringList places = one[u"wangid"].split(',');
            WangSet::Tile read{nameOfGid(m_first + Gid(std::max(0, one.whole(u"tileid"))))};
            if (places.size() != std::ssize(read.colours))
                continue;
            std::ranges::transform(places, read.colours.begin(),
                                   [](const QString &colour) { return std::uint8_t(colour.toInt()); });
            set.tiles.push_back(std::move(read));
        }
        addWangSet(std::move(set));
    }
}

/// What Wang sets were before Tiled 1.5: a terrain for each corner.
void Tileset::readTerrains()
{
    constexpr std::size_t Corners[] = {7, 1, 5, 3};
    WangSet set;
    for (const Element &terrain : m_definition.child(u"terraintypes").children)
        set.soundsSolid.push_back(solidityByName(terrain[u"name"]));
    for (const auto &[gid, position] : m_tiles) {
        const QStringList terrains = m_definition.children[position][u"terrain"].split(',');
        if (terrains.size() != std::ssize(Corners))
            continue;
        WangSet::Tile read{nameOfGid(gid)};
        for (qsizetype corner = 0; corner < terrains.size(); ++corner)
            read.colours[Corners[corner]] =
                std::uint8_t(terrains[corner].isEmpty() ? 0 : terrains[corner].toInt() + 1U);
        set.tiles.push_back(std::move(read));
    }
    addWangSet(std::move(set));
}

void Tileset::addWangSet(WangSet set)
{
    const std::vector<Gid> flips = flipsAllowedBy(m_definition.child(u"transformations"));
    std::vector<WangSet::Tile> turned;
    for (WangSet::Tile &one : set.tiles) {
        const Gid gid = gidNamed(one.name).value_or(0);
        if (const auto stated = m_statedSolidity.find(gid); stated != m_statedSolidity.end())
            one.solid = stated->second;
        for (const Gid flags : flips)
            turned.push_back({nameOfGid(gid | flags), flipped(one.colours, flags), one.solid});
    }
    set.tiles.insert(set.tiles.end(), turned.begin(), turned.end());
    if (!set.tiles.empty())
        m_wangSets.push_back(std::move(set));
}

void Tileset::judgeByColours()
{
    for (const WangSet &set : m_wangSets) {
        for (const WangSet::Tile &one : set.tiles) {
            const auto shows = [&](bool solid) {
                return std::ranges::any_of(one.colours, [&](std::size_t colour) {
                    return colour > 0 && colour <= set.soundsSolid.size() && set.soundsSolid[colour - 1] == solid;
                });
            };
            if (shows(true) || shows(false))
                m_statedSolidity.emplace(withoutFlags(gidNamed(one.name).value_or(0)), shows(true));
        }
    }
}

} // namespace modelgrove::levels
