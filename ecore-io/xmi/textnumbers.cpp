#include "textnumbers.h"

#include <ranges>
#include <utility>

namespace modelgrove {

std::array<std::uint32_t, TextNumbers::Batch> TextNumbers::numbersOf(std::span<const std::string_view> texts)
{
    std::array<std::uint32_t, Batch> hashes{};
    std::array<std::uint32_t, Batch> numbers{};
    const auto each = std::views::iota(std::size_t(0), texts.size());
    for (const std::size_t i : each)
        hashes[i] = std::uint32_t(std::hash<std::string_view>()(texts[i]));
    for (const std::size_t i : each)
        numbers[i] = m_buckets[hashes[i] & (m_buckets.size() - 1)].number;
    for (const std::size_t i : each)
        __builtin_prefetch(m_bytes.data() + m_ends[std::min(numbers[i], size())]);
    for (const std::size_t i : each)
        numbers[i] = numberOf(texts[i], hashes[i]);
    return numbers;
}

std::uint32_t TextNumbers::numberOf(std::string_view text, std::uint32_t hash)
{
    if (m_ends.size() * 2 > m_buckets.size()) {
        for (const Bucket &bucket : std::exchange(m_buckets, std::vector<Bucket>(m_buckets.size() * 2))) {
            if (bucket.number != Vacant)
                bucketOf(this->text(bucket.number), bucket.hash) = bucket;
        }
    }
    Bucket &bucket = bucketOf(text, hash);
    if (bucket.number == Vacant) {
        bucket = {hash, size()};
        m_ends.push_back(m_bytes.append(text).size());
    }
    return bucket.number;
}

TextNumbers::Bucket &TextNumbers::bucketOf(std::string_view wanted, std::uint32_t hash)
{
    for (std::size_t i = hash;; ++i) {
        Bucket &bucket = m_buckets[i & (m_buckets.size() - 1)];
        if (bucket.number == Vacant || (bucket.hash == hash && text(bucket.number) == wanted))
            return bucket;
    }
}

} // namespace modelgrove
