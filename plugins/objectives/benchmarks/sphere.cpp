// The sphere with a linear projection, of Fontaine and others (2020), as pyribs sets it up.

#include "problems.h"

namespace modelgrove::benchmarks {

namespace {

constexpr double Bound = 5.12;
constexpr double Optimum = 0.4 * Bound;

class OfValues : public Objective
{
public:
    using Function = double (*)(std::span<const Value>);

    OfValues(const Feature &values, Function function) : m_values(values), m_function(function) {}
    double evaluate(const Model &model) const override { return m_function(model.list(model.root(), m_values)); }
    bool isQuick() const override { return true; }

private:
    const Feature &m_values;
    Function m_function;
};

using Pair = double __attribute__((vector_size(2 * sizeof(double))));

/// Works on two values at once, in two sums, so that no addition waits for the last. It takes their bits for doubles,
/// and goes the slow way if that gives NaN, as a whole number does.
template <typename Term>
double sumOf(std::span<const Value> values, Term term)
{
    const auto pairAt = [&](std::size_t index) {
        return Pair{std::bit_cast<double>(values[index]), std::bit_cast<double>(values[index + 1])};
    };
    Pair first{};
    Pair second{};
    std::size_t index = 0;
    for (; index + 4 <= values.size(); index += 4) {
        first += term(pairAt(index));
        second += term(pairAt(index + 2));
    }
    double sum = first[0] + first[1] + second[0] + second[1];
    if (std::isnan(sum)) {
        sum = 0;
        index = 0;
    }
    for (; index < values.size(); ++index)
        sum += term(Pair{values[index].toReal(), 1})[0];
    return sum;
}

double sphere(std::span<const Value> values)
{
    const double sum = sumOf(values, [](Pair x) { return (x - Optimum) * (x - Optimum); });
    return 100 * (1 - sum / (double(values.size()) * (Bound + Optimum) * (Bound + Optimum)));
}

double projection(std::span<const Value> values)
{
    return sumOf(values, [](Pair x) { return ((x > Bound) | (x < -Bound)) ? Bound / x : x; });
}

double firstHalf(std::span<const Value> values)
{
    return projection(values.first(values.size() / 2));
}

double secondHalf(std::span<const Value> values)
{
    return projection(values.subspan(values.size() / 2));
}

} // namespace

Result<std::unique_ptr<Objective>> makeSphere(const QString &id, const Model &seed, const QString &values)
{
    const Feature *list = Object::rootOf(seed).feature(values.toStdString());
    if (!list || !list->dataType || !list->dataType->isNumeric() || list->storage != Feature::Storage::List)
        return failure(Tr::tr("the objective '%1' needs a list of numbers called '%2' in the root").arg(id, values));
    return std::unique_ptr<Objective>(std::make_unique<OfValues>(*list, id == "sphere"              ? sphere
                                                                        : id == "sphere-first-half" ? firstHalf
                                                                                                    : secondHalf));
}

} // namespace modelgrove::benchmarks
