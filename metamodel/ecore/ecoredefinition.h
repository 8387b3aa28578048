#pragma once

#include <span>
#include <string_view>

namespace modelgrove {

// The packages that EMF has built in, as tables.

struct DataTypeDefinition
{
    std::string_view name;
    std::string_view instanceClassName;
    std::string_view typeParameters; ///< One letter each.
};

struct ClassDefinition
{
    std::string_view name;
    std::string_view superType;
    bool abstract = false;
};

struct FeatureDefinition
{
    std::string_view owner;
    std::string_view name;
    std::string_view type;
    /// `*` many, `1` required, `c` containment, `t` transient, `d` derived, transient and unchangeable.
    std::string_view flags;
    std::string_view oppositeOrDefault;
};

struct PackageDefinition
{
    std::string_view name;
    std::string_view nsUri;
    std::string_view nsPrefix;
    std::span<const ClassDefinition> classes;
    std::span<const FeatureDefinition> features;
    std::span<const DataTypeDefinition> dataTypes;
};

/// Ecore comes first, and a class after its super type.
std::span<const PackageDefinition> builtInDefinitions();

} // namespace modelgrove
