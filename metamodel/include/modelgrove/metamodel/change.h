#pragma once

#include <modelgrove/metamodel/value.h>

#include <span>
#include <vector>

namespace modelgrove {

/// What a file says about an object besides its features.
enum class Aside : std::uint8_t {
    XmiId,
    UnknownType,       ///< The name of a class that the metamodel lacks; the object stands in for an instance of it.
    UnknownAttributes, ///< XML, written back as it is; so is the next.
    UnknownElements
};
inline constexpr Aside AllAsides[] = {Aside::XmiId, Aside::UnknownType, Aside::UnknownAttributes,
                                      Aside::UnknownElements};

/// One reversible step. An edit that also affects a container or an opposite is logged as several.
struct Change
{
    enum class Kind : std::uint8_t {
        Set,     ///< `before` became `after`, either of which may be Unset; `index` is the feature's slot.
        Replace, ///< `count` attribute values from `index` on; ChangeLog has them.
        Insert,  ///< `after` at `index`.
        Remove,  ///< `before` from `index`.
        Move,    ///< From `index` to `other`.
        Create,  ///< An object of `type` and `identity`, not yet contained; `index` is its source line.
        Destroy, ///< Likewise, after all its features were cleared.
        SetAside ///< `index` is the Aside.
    };

    Kind kind = Kind::Set;
    ObjectId object = ObjectId::None; ///< None for the list of roots.
    const Feature *feature = nullptr; ///< Null for the list of roots.
    Value before;
    Value after;
    std::uint32_t index = 0;
    std::uint32_t other = 0;
    std::uint32_t count = 0;
    const Class *type = nullptr;
    Identity identity = 0;

    /// True if it only gives attribute values that exist other values.
    bool keepsShape() const;
};

/// Changes in the order in which they were made. It applies to the model that it was recorded on and to its copies.
class ChangeLog
{
public:
    std::span<const Change> changes() const { return m_changes; }
    bool isEmpty() const { return m_changes.empty(); }
    /// Keeps the memory, so a log that is used again allocates nothing.
    void clear()
    {
        m_changes.clear();
        m_runs.clear();
    }

    std::span<const Value> valuesBefore(const Change &replace) const { return {&m_runs[replace.other], replace.count}; }
    std::span<const Value> valuesAfter(const Change &replace) const
    {
        return {&m_runs[replace.other + replace.count], replace.count};
    }

private:
    friend class Editor;

    std::vector<Change> m_changes;
    std::vector<Value> m_runs;
};

} // namespace modelgrove
