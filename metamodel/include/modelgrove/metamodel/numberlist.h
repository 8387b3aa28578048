#pragma once

#include <modelgrove/metamodel/model.h>

#include <QPoint>
#include <QStringList>

namespace modelgrove {

/// What one object's list of whole numbers means, by the annotations `rowLength`, `legend` and `ownValues`. Any other
/// feature is no grid and has no legend. It holds until the model is edited.
class NumberList
{
public:
    NumberList(const Object &owner, const Feature &list);

    /// Whether the numbers of a list of its container stand for it and its siblings.
    static bool isInLegend(const Object &object);

    /// 0 unless the list is a grid, row by row.
    int rowLength() const { return m_rowLength; }
    std::optional<QPoint> placeOf(int index) const;
    /// -1 for a place that a grid of `count` cells lacks.
    int indexAt(std::optional<QPoint> place, std::int64_t count) const;

    std::span<const Value> legend() const { return m_legend; }
    /// The object that a number stands for, if any.
    Object entryFor(Value number) const;
    /// Its word in `ownValues`, or the name of its entry; else empty.
    QString meaningOf(Value number) const;
    /// Unset if the legend lacks it.
    Value numberOf(ObjectId entry) const;

private:
    Object m_owner;
    int m_rowLength = 0;
    std::span<const Value> m_legend;
    QStringList m_ownValues;
};

} // namespace modelgrove
