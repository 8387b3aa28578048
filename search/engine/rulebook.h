#pragma once

#include "fault.h"
#include "space/language.h"

#include <modelgrove/search/strategy.h>

namespace modelgrove {

/// Decides what keeps a model from being a result: a violation of the metamodel, a constraint or a count of the
/// profile, or a habit. Thread-safe.
class Rulebook
{
public:
    /// The language and the resolver must outlive it.
    Rulebook(const Language &language, LinkResolver &resolver);

    /// The metamodel's violations that this model has are no faults in its descendants.
    void excuse(const Model &seed);
    /// Leaves only what validation reports.
    void dropRules() { m_rules.clear(); }
    /// The habits that this model breaks are no longer kept.
    void dropHabitsBrokenBy(const Model &model);

    /// It must not outlive the model.
    std::unique_ptr<Validator> validatorFor(const Model &model) const;
    /// In an order that is the same for equal models, in every language. The validator must be up to date. `sinceValid`
    /// is all that has changed since the model had no fault, if that is known.
    std::vector<Fault> faultsOf(const Model &model, const Validator &validator, bool withReads = false,
                                const ChangeLog *sinceValid = nullptr) const;

    /// The same for a violation in a model and in its descendants.
    static std::size_t keyOf(const Model &model, const Violation &violation);
    static double shortfallOf(std::span<const Fault> faults);

private:
    void study(const Model &model, Fault &fault, bool withReads) const;

    const Language &m_language;
    LinkResolver &m_resolver;
    std::vector<const Rule *> m_rules;
    std::unordered_map<std::size_t, int> m_excused;
};

} // namespace modelgrove
