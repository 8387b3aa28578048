#include "reshaping.h"

#include <modelgrove/metamodel/numberlist.h>

namespace modelgrove {

namespace {

const Feature *namedBy(const Object &owner, const Feature &list, std::string_view key)
{
    return owner.feature(list.annotation(annotations::Modelgrove, key).value_or(""));
}

std::vector<const Feature *> gridsOf(const Object &owner)
{
    std::vector<const Feature *> grids;
    std::ranges::copy_if(owner.type().features, std::back_inserter(grids),
                         [&](const Feature *list) { return NumberList(owner, *list).rowLength() > 0; });
    return grids;
}

/// The attributes that state the size of its grids.
std::vector<const Feature *> sizesOf(const Object &owner)
{
    std::vector<const Feature *> sizes;
    for (const Feature *grid : gridsOf(owner)) {
        for (const std::string_view key : {"rowLength", "rowCount"}) {
            if (const Feature *size = namedBy(owner, *grid, key); size && size->dataType && !size->many)
                sizes.push_back(size);
        }
    }
    return sizes;
}

void setList(Editor &editor, ObjectId id, const Feature &list, std::span<const Value> values)
{
    for (std::size_t size = editor.model().list(id, list).size(); size > values.size(); --size)
        editor.remove(id, list, size - 1);
    const std::size_t kept = editor.model().list(id, list).size();
    if (kept > 0)
        editor.replace(id, list, 0, values.first(kept));
    for (const Value value : values.subspan(kept))
        editor.add(id, list, value);
}

/// Keeps the numbers that name cells of `grid` on their cells, and drops those of cells that go.
void movePlaces(Editor &editor, const Object &ours, const Feature &grid, const NumberList &wanted, int count)
{
    const NumberList present(ours, grid);
    for (const Feature *list : ours.type().features) {
        if (list->storage != Feature::Storage::List || !list->dataType || namedBy(ours, *list, "placesIn") != &grid)
            continue;
        std::vector<Value> places;
        for (const Value place : ours.values(list->name)) {
            if (const int index = wanted.indexAt(present.placeOf(int(place.toInteger())), count); index >= 0)
                places.push_back(Value::integer(index));
        }
        setList(editor, ours.id(), *list, places);
    }
}

} // namespace

bool changesTheShapeOfAGrid(const Difference &difference, const Model &after)
{
    const Object theirs(after, difference.after);
    return difference.feature &&
           (difference.kind == Difference::Kind::Changed ? std::ranges::count(sizesOf(theirs), difference.feature) > 0
                                                         : NumberList(theirs, *difference.feature).rowLength() > 0);
}

void reshapeGrids(Editor &editor, const Difference &difference, const Model &after,
                  const std::function<Value(const Feature &, Value)> &ourValue)
{
    const Object ours(editor.model(), difference.before);
    const Object theirs(after, difference.after);
    int fullSize = 0;
    for (const Feature *grid : gridsOf(theirs))
        fullSize = std::max(fullSize, int(after.list(theirs.id(), *grid).size()));

    for (const Feature *grid : gridsOf(theirs)) {
        // That a grid is left out, or is not, is a difference of its own.
        const std::span<const Value> offered = after.list(theirs.id(), *grid);
        const int present = int(ours.model().list(ours.id(), *grid).size());
        const bool isChosen = grid == difference.feature;
        const int count = !isChosen && present == 0 ? 0 : isChosen || !offered.empty() ? int(offered.size()) : fullSize;
        const NumberList wanted(theirs, *grid);
        const auto keptIndex = [&, old = NumberList(ours, *grid)](int index) {
            return old.indexAt(wanted.placeOf(index), present);
        };
        // First, since an entry that joins the legend renumbers our cells.
        for (int index = 0; index < count && !offered.empty(); ++index) {
            if (keptIndex(index) < 0)
                ourValue(*grid, offered[std::size_t(index)]);
        }
        std::vector<Value> cells;
        cells.reserve(std::size_t(count));
        for (int index = 0; index < count; ++index) {
            const int kept = keptIndex(index);
            cells.push_back(kept >= 0         ? ours.model().list(ours.id(), *grid)[std::size_t(kept)]
                            : offered.empty() ? Value::integer(0)
                                              : ourValue(*grid, offered[std::size_t(index)]));
        }
        movePlaces(editor, ours, *grid, wanted, count);
        setList(editor, ours.id(), *grid, cells);
    }
    for (const Feature *size : sizesOf(theirs)) {
        if (after.isSet(theirs.id(), *size))
            editor.set(ours.id(), *size, after.get(theirs.id(), *size));
        else
            editor.unset(ours.id(), *size);
    }
}

} // namespace modelgrove
