#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>

namespace modelgrove {

struct Class;
struct Feature;
class Metamodel;

/// An object's place in one model and its copies. The place of a destroyed object is used again.
enum class ObjectId : std::uint32_t { None = 0xFFFFFFFF };

constexpr std::uint32_t indexOf(ObjectId id)
{
    return std::uint32_t(id);
}

/// What makes an object the same object in all of a model's descendants.
using Identity = std::uint64_t;

/// One value of a feature, in eight bytes: a double, or a tag and payload in the bits of a NaN.
/// Text, proxies and entries point into a ValuePool and are valid while a model with that pool lives.
class Value
{
public:
    enum class Kind : std::uint8_t {
        Real,
        Unset,
        Null,
        Boolean,
        Integer,
        Literal, ///< An enum literal, by position.
        Object,
        Storage, ///< The store's own bookkeeping, which no accessor returns.
        LargeInteger,
        Text,
        Unparsed, ///< Text that is no value of its data type, kept so that saving loses nothing.
        Proxy,    ///< A reference by URI, as it was written.
        Entry     ///< A feature and its value, in a feature map.
    };

    static constexpr std::int64_t LargestInlineInteger = (std::int64_t(1) << 47) - 1;

    constexpr Value() : Value(Kind::Unset, 0) {}
    static constexpr Value null() { return {Kind::Null, 0}; }
    static constexpr Value boolean(bool value) { return {Kind::Boolean, value ? 1U : 0U}; }
    /// For magnitudes up to LargestInlineInteger; ValuePool::integer() takes any.
    static constexpr Value integer(std::int64_t value) { return {Kind::Integer, std::uint64_t(value) & PayloadMask}; }
    static constexpr Value literal(int position) { return {Kind::Literal, std::uint64_t(position)}; }
    static constexpr Value object(ObjectId id)
    {
        return id == ObjectId::None ? null() : Value(Kind::Object, indexOf(id));
    }
    static constexpr Value real(double value)
    {
        Value result;
        result.m_bits = value == value ? std::bit_cast<std::uint64_t>(value) : QuietNaN;
        return result;
    }

    constexpr Kind kind() const { return isReal() ? Kind::Real : Kind((m_bits >> 48) - TagBase); }
    constexpr bool is(Kind kind) const { return kind == Kind::Real ? isReal() : m_bits >> 48 == TagBase + int(kind); }
    constexpr bool isNull() const { return is(Kind::Null); }
    constexpr bool isObject() const { return is(Kind::Object); }
    constexpr bool isProxy() const { return is(Kind::Proxy); }
    constexpr bool isPooled() const { return m_bits >> 48 >= TagBase + int(Kind::LargeInteger); }
    constexpr bool isNumber() const { return isReal() || is(Kind::Integer) || is(Kind::LargeInteger); }

    constexpr bool toBool() const { return m_bits == boolean(true).m_bits; }
    constexpr ObjectId toObject() const { return isObject() ? ObjectId(payload()) : ObjectId::None; }
    /// Integers as they are, literals by position, booleans as 0 or 1; 0 for other kinds.
    std::int64_t toInteger() const
    {
        if (is(Kind::LargeInteger))
            return field<std::int64_t>(0);
        return is(Kind::Integer) || is(Kind::Literal) || is(Kind::Boolean) ? std::int64_t(m_bits << 16) >> 16 : 0;
    }
    /// Reals as they are, anything else as toInteger().
    double toReal() const { return isReal() ? std::bit_cast<double>(m_bits) : double(toInteger()); }
    /// The UTF-8 of Text and Unparsed; empty for other kinds.
    std::string_view toText() const { return is(Kind::Text) || is(Kind::Unparsed) ? bytes() : std::string_view(); }

    std::string_view proxyUri() const { return bytes().substr(PointerSize); }
    const Class &proxyClass() const { return *static_cast<const Class *>(field<const void *>(0)); }
    const Feature &entryFeature() const { return *static_cast<const Feature *>(field<const void *>(0)); }
    Value entryValue() const { return field<Value>(PointerSize); }

    /// As Java's equals(): NaN equals itself, and 0.0 differs from -0.0.
    friend bool operator==(Value a, Value b) { return a.m_bits == b.m_bits || (a.isPooled() && a.samePooled(b)); }
    /// Equal for equal values of one pool.
    constexpr std::uint64_t key() const { return m_bits; }

private:
    friend class ValuePool;
    friend class SlotArena;

    struct Pooled
    {
        std::uint32_t pool;
        std::uint32_t size;
    };

    static constexpr std::uint64_t TagBase = 0xFFF0;
    static constexpr std::uint64_t PayloadMask = (std::uint64_t(1) << 48) - 1;
    static constexpr std::uint64_t QuietNaN = std::uint64_t(0x7FF8) << 48;
    static constexpr std::size_t PointerSize = sizeof(void *);

    constexpr Value(Kind kind, std::uint64_t payload) : m_bits((TagBase + int(kind)) << 48 | payload) {}
    constexpr bool isReal() const { return m_bits >> 48 <= TagBase; }
    constexpr std::uint64_t payload() const { return m_bits & PayloadMask; }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the payload is where the pointer is kept.
    const Pooled *pooled() const { return reinterpret_cast<const Pooled *>(std::uintptr_t(payload())); }
    std::string_view bytes() const { return {reinterpret_cast<const char *>(pooled() + 1), pooled()->size}; }
    bool samePooled(Value other) const;

    template <typename T>
    T field(std::size_t offset) const
    {
        T value;
        std::memcpy(static_cast<void *>(&value), bytes().data() + offset, sizeof value);
        return value;
    }

    std::uint64_t m_bits;
};

/// The immutable values that a model shares with its copies, each stored once. Thread-safe.
class ValuePool
{
public:
    ValuePool();
    ~ValuePool();

    Value text(std::string_view utf8) { return intern(Value::Kind::Text, utf8); }
    Value unparsed(std::string_view utf8) { return intern(Value::Kind::Unparsed, utf8); }
    Value integer(std::int64_t value);
    Value proxy(const Class &type, std::string_view uri);
    Value entry(const Feature &feature, Value value);
    /// `value`, or its copy in this pool if it belongs to another.
    Value adopt(Value value) { return value.isPooled() && value.pooled()->pool != m_id ? copy(value) : value; }
    /// Keeps the metamodel's descriptors alive for as long as this pool.
    void retain(const Metamodel &metamodel);

private:
    struct Table;

    Value intern(Value::Kind kind, std::string_view bytes);
    Value copy(Value foreign);

    std::uint32_t m_id;
    std::unique_ptr<Table> m_table;
};

} // namespace modelgrove
