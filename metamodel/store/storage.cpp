#include <modelgrove/metamodel/storage.h>

#include <bit>

namespace modelgrove {

namespace {

constexpr std::uint32_t ExactSizes = 16;
constexpr std::uint32_t SizeStep = 8;

std::uint32_t roundedSize(std::uint32_t size)
{
    return size <= ExactSizes ? std::max(size, 1U) : (size + SizeStep - 1) / SizeStep * SizeStep;
}

std::size_t sizeClass(std::uint32_t rounded)
{
    return rounded <= ExactSizes ? rounded : ExactSizes + (rounded - ExactSizes) / SizeStep;
}

// A list's first slot holds its length, and above that the power of two that is the size of its run.
std::uint64_t listHeader(std::uint32_t length, std::uint32_t runSize)
{
    return std::uint64_t(std::countr_zero(runSize)) << 32 | length;
}

std::uint32_t runSizeOf(std::uint64_t header)
{
    return 1U << (header >> 32);
}

} // namespace

SlotArena::Address SlotArena::allocate(std::uint32_t size)
{
    size = roundedSize(size);
    if (size <= BlockSize) {
        Value &chain = m_freeRuns[sizeClass(size)];
        if (chain.is(Value::Kind::Storage)) {
            const auto address = Address(chain.payload());
            chain = *read(address);
            std::fill_n(write(address), size, Value());
            return address;
        }
        if (size <= m_room) {
            m_room -= size;
            return std::exchange(m_next, m_next + size);
        }
    }

    if (m_vacantBlocks.empty()) {
        m_vacantBlocks.push_back(std::uint32_t(m_blocks.size()));
        m_blocks.emplace_back();
    }
    const std::uint32_t block = m_vacantBlocks.back();
    m_vacantBlocks.pop_back();
    m_blocks[block] = SharedBlock<Value>(std::max(size, BlockSize));
    if (size < BlockSize && BlockSize - size > m_room) {
        m_next = block * BlockSize + size;
        m_room = BlockSize - size;
    }
    return block * BlockSize;
}

void SlotArena::release(Address address, std::uint32_t size)
{
    size = roundedSize(size);
    if (size > BlockSize) {
        m_blocks[address / BlockSize] = {};
        m_vacantBlocks.push_back(address / BlockSize);
        return;
    }
    *write(address) = std::exchange(m_freeRuns[sizeClass(size)], Value(Value::Kind::Storage, address));
}

std::span<Value> SlotArena::writeItems(Value head)
{
    if (!head.is(Value::Kind::Storage))
        return {};
    Value *run = write(Address(head.payload()));
    return {run + 1, std::uint32_t(run->payload())};
}

Value SlotArena::insert(Value head, std::uint32_t index, Value item)
{
    const auto length = std::uint32_t(items(head).size());
    auto address = Address(head.payload());
    std::uint32_t runSize = length > 0 ? runSizeOf(read(address)->payload()) : 1;
    if (length + 1 == runSize) {
        const Address larger = allocate(runSize * 2);
        Value *destination = write(larger) + 1;
        std::ranges::copy(items(head), destination);
        if (length > 0)
            release(address, runSize);
        address = larger;
        runSize *= 2;
    }
    Value *run = write(address);
    std::copy_backward(run + 1 + index, run + 1 + length, run + 2 + length);
    run[1 + index] = item;
    run[0] = Value(Value::Kind::Storage, listHeader(length + 1, runSize));
    return {Value::Kind::Storage, address};
}

Value SlotArena::remove(Value head, std::uint32_t index, Value whenEmpty)
{
    const auto address = Address(head.payload());
    Value *run = write(address);
    const auto length = std::uint32_t(run->payload());
    const std::uint32_t runSize = runSizeOf(run->payload());
    if (length == 1) {
        release(address, runSize);
        return whenEmpty;
    }
    std::copy(run + 2 + index, run + 1 + length, run + 1 + index);
    run[0] = Value(Value::Kind::Storage, listHeader(length - 1, runSize));
    return head;
}

} // namespace modelgrove
