#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace modelgrove {

/// Numbers texts from 0 in the order in which they first come. It keeps them close together, in an open-addressed
/// table, so that a few thousand stay in the processor's cache.
class TextNumbers
{
public:
    static constexpr std::size_t Batch = 32;

    /// For up to a Batch of texts, so that the processor can wait for all their places in memory at once.
    std::array<std::uint32_t, Batch> numbersOf(std::span<const std::string_view> texts);
    std::uint32_t size() const { return std::uint32_t(m_ends.size() - 1); }
    /// Valid until the next text is added.
    std::string_view text(std::uint32_t number) const
    {
        return std::string_view(m_bytes).substr(m_ends[number], m_ends[number + 1] - m_ends[number]);
    }

private:
    static constexpr std::uint32_t Vacant = UINT32_MAX;

    struct Bucket
    {
        std::uint32_t hash = 0;
        std::uint32_t number = Vacant;
    };

    std::uint32_t numberOf(std::string_view text, std::uint32_t hash);
    Bucket &bucketOf(std::string_view wanted, std::uint32_t hash);

    std::string m_bytes;
    std::vector<std::size_t> m_ends{0};
    std::vector<Bucket> m_buckets = std::vector<Bucket>(16);
};

} // namespace modelgrove
