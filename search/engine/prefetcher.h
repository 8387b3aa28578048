#pragma once

#include "workingcopies.h"

#include <modelgrove/search/strategy.h>

namespace modelgrove {

/// Thousands of parents do not fit the cache, so their genes are fetched while earlier candidates are made.
class Prefetcher
{
public:
    /// Call it for each proposal in turn, before that is carried out.
    void prepare(WorkingCopies &copies, std::span<const Proposal> proposals, std::size_t position);

private:
    static constexpr std::size_t Group = 16;

    void findLists(WorkingCopies &copies, std::span<const Proposal> group);

    /// For each of a group, the parent's first list of genes and then the mate's. They are only hints, and never read.
    std::array<std::span<const Value>, 2 * Group> m_lists;
};

} // namespace modelgrove
