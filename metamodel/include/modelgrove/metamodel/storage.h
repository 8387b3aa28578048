#pragma once

#include <modelgrove/metamodel/value.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <span>
#include <utility>
#include <vector>

// The containers behind Model. They are here only so that its accessors can be inline: not for use by plugins.

namespace modelgrove {

/// An array that its copies share until one of them writes.
template <typename T>
class SharedBlock
{
public:
    SharedBlock() = default;
    explicit SharedBlock(std::uint32_t size) : m_header(allocate(size))
    {
        std::uninitialized_fill_n(items(), size, T());
    }
    SharedBlock(const SharedBlock &other) : m_header(other.m_header)
    {
        if (m_header)
            m_header->users.fetch_add(1, std::memory_order_relaxed);
    }
    SharedBlock(SharedBlock &&other) noexcept : m_header(std::exchange(other.m_header, nullptr)) {}
    SharedBlock &operator=(SharedBlock other) noexcept
    {
        std::swap(m_header, other.m_header);
        return *this;
    }
    ~SharedBlock()
    {
        if (m_header && m_header->users.fetch_sub(1, std::memory_order_acq_rel) == 1)
            ::operator delete(m_header);
    }

    const T *read() const { return items(); }
    T *write()
    {
        if (m_header->users.load(std::memory_order_acquire) != 1) [[unlikely]]
            detach();
        return items();
    }

private:
    struct Header
    {
        std::atomic<std::uint32_t> users;
        std::uint32_t size;
    };

    static Header *allocate(std::uint32_t size)
    {
        return new (::operator new(sizeof(Header) + size * sizeof(T))) Header{1, size};
    }
    T *items() const { return reinterpret_cast<T *>(m_header + 1); }
    [[gnu::noinline]] void detach()
    {
        SharedBlock own;
        own.m_header = allocate(m_header->size);
        std::uninitialized_copy_n(items(), m_header->size, own.items());
        std::swap(m_header, own.m_header);
    }

    Header *m_header = nullptr;
};

/// A growing array in copy-on-write blocks.
template <typename T>
class SharedArray
{
public:
    std::uint32_t size() const { return m_size; }
    const T &operator[](std::uint32_t index) const { return m_blocks[index / BlockSize].read()[index % BlockSize]; }
    T &write(std::uint32_t index) { return m_blocks[index / BlockSize].write()[index % BlockSize]; }
    void growTo(std::uint32_t size)
    {
        m_size = std::max(m_size, size);
        while (m_blocks.size() * BlockSize < m_size)
            m_blocks.emplace_back(BlockSize);
    }

private:
    static constexpr std::uint32_t BlockSize = 64;
    std::vector<SharedBlock<T>> m_blocks;
    std::uint32_t m_size = 0;
};

/// Runs of values in copy-on-write blocks: the slots of objects and the items of lists.
class SlotArena
{
public:
    using Address = std::uint32_t;

    const Value *read(Address address) const { return m_blocks[address / BlockSize].read() + address % BlockSize; }
    Value *write(Address address) { return m_blocks[address / BlockSize].write() + address % BlockSize; }
    /// A run of unset values.
    Address allocate(std::uint32_t size);
    void release(Address address, std::uint32_t size);

    // A list is known by its head, the value in its owner's slot. Any head that is not storage is an empty list.
    std::span<const Value> items(Value head) const
    {
        if (!head.is(Value::Kind::Storage))
            return {};
        const Value *run = read(Address(head.payload()));
        return {run + 1, std::uint32_t(run->payload())};
    }
    std::span<Value> writeItems(Value head);
    /// Returns the new head.
    Value insert(Value head, std::uint32_t index, Value item);
    /// Returns the new head, which is `whenEmpty` once the last item has gone.
    Value remove(Value head, std::uint32_t index, Value whenEmpty);

private:
    static constexpr std::uint32_t BlockSize = 256;
    static constexpr std::size_t SizeClasses = 48;

    std::vector<SharedBlock<Value>> m_blocks;
    std::vector<std::uint32_t> m_vacantBlocks;
    std::array<Value, SizeClasses> m_freeRuns; ///< Per size class, a chain through the freed runs' first slots.
    Address m_next = 0;
    std::uint32_t m_room = 0;
};

} // namespace modelgrove
