#include <modelgrove/metamodel/diagnostic.h>
#include <modelgrove/metamodel/numberlist.h>
#include <modelgrove/metamodel/paths.h>

#include <algorithm>
#include <climits>

namespace modelgrove {

namespace {

std::string_view stated(const Feature &list, std::string_view key)
{
    const bool fits = list.storage == Feature::Storage::List && list.ordered && list.dataType;
    return fits ? list.annotation(annotations::Modelgrove, key).value_or("") : "";
}

const Feature *legendOf(const Object &owner, const Feature &list)
{
    const Feature *legend = owner.feature(stated(list, "legend"));
    return legend && legend->containment && legend->storage == Feature::Storage::List ? legend : nullptr;
}

/// -1 for anything but a whole number.
std::int64_t wholeNumber(Value value)
{
    return value.is(Value::Kind::Integer) ? value.toInteger() : -1;
}

} // namespace

NumberList::NumberList(const Object &owner, const Feature &list) : m_owner(owner)
{
    if (const Feature *length = owner.feature(stated(list, "rowLength")); length && !length->many)
        m_rowLength = int(std::clamp<std::int64_t>(wholeNumber(owner.get(length->name)), 0, INT_MAX));
    if (const Feature *legend = legendOf(owner, list))
        m_legend = owner.model().list(owner.id(), *legend);
    if (const std::string_view names = stated(list, "ownValues"); !names.empty())
        m_ownValues = toQString(names).simplified().split(' ', Qt::SkipEmptyParts);
}

bool NumberList::isInLegend(const Object &object)
{
    const Object owner = object.container();
    return owner && std::ranges::any_of(owner.type().features, [&](const Feature *list) {
               return legendOf(owner, *list) == object.model().containingFeature(object.id());
           });
}

std::optional<QPoint> NumberList::placeOf(int index) const
{
    if (m_rowLength == 0 || index < 0)
        return std::nullopt;
    return QPoint(index % m_rowLength, index / m_rowLength);
}

int NumberList::indexAt(std::optional<QPoint> place, std::int64_t count) const
{
    const std::int64_t index =
        place && place->x() < m_rowLength ? std::int64_t(place->y()) * m_rowLength + place->x() : count;
    return index < count ? int(index) : -1;
}

Object NumberList::entryFor(Value number) const
{
    const std::int64_t position = wholeNumber(number) - m_ownValues.size();
    return position >= 0 && position < std::ssize(m_legend)
               ? Object(m_owner.model(), m_legend[std::size_t(position)].toObject())
               : Object();
}

QString NumberList::meaningOf(Value number) const
{
    const Object entry = entryFor(number);
    return entry ? nameOf(entry) : m_ownValues.value(wholeNumber(number));
}

Value NumberList::numberOf(ObjectId entry) const
{
    const auto found = std::ranges::find(m_legend, Value::object(entry));
    return found == m_legend.end() ? Value() : Value::integer(m_ownValues.size() + (found - m_legend.begin()));
}

} // namespace modelgrove
