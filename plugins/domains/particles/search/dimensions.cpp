#include "dimensions.h"

#include "effect/effect.h"

namespace modelgrove::particles {

namespace {

constexpr float GreyChroma = 0.3F;

/// The name of the feature that holds an object.
std::string_view placeOf(const Model &model, ObjectId id)
{
    const Feature *feature = model.containingFeature(id);
    return feature ? std::string_view(feature->name) : std::string_view();
}

class MeasuredDimension : public Dimension
{
public:
    using Measure = std::function<double(const Model &)>;

    /// It is set by the `attributes` of the object held by the feature `place`.
    MeasuredDimension(Info info, std::string_view place, std::vector<std::string_view> attributes, Measure measure)
        : Dimension(std::move(info)), m_place(place), m_attributes(std::move(attributes)), m_measure(std::move(measure))
    {
    }

    double measure(const Model &model) const override { return m_measure(model); }
    bool isSetBy(const Model &model, const Gene &gene) const override
    {
        return placeOf(model, gene.object) == m_place && std::ranges::count(m_attributes, gene.feature->name) > 0;
    }

private:
    std::string_view m_place;
    std::vector<std::string_view> m_attributes;
    Measure m_measure;
};

class HueDimension : public Dimension
{
public:
    HueDimension()
        : Dimension({.id = "hue",
                     .name = Tr::tr("Hue"),
                     .description = Tr::tr("The overall colour, as an angle on the colour wheel"),
                     .unit = "°",
                     .edges = evenEdges({0, 360}),
                     .binNames = {Tr::tr("Red to yellow"), Tr::tr("Green"), Tr::tr("Cyan"), Tr::tr("Blue to violet"),
                                  Tr::tr("Pink")},
                     .binColours = {"#ff9a2e", "#56dd3a", "#2ed9e0", "#7160ff", "#f549b0"}})
    {
    }

    double measure(const Model &model) const override { return meanColourOf(Object::rootOf(model)).hue(); }

    bool isSetBy(const Model &, const Gene &gene) const override
    {
        return gene.feature->name == "r" || gene.feature->name == "g" || gene.feature->name == "b";
    }

    /// Turns all colours together, so that a flame stays a flame in blue. What has no hue is given one.
    bool steer(Draft &draft, std::span<const std::uint32_t> positions, Random &random) const override
    {
        const bool grey = meanColourOf(Object::rootOf(draft.model())).chroma() < GreyChroma;
        const auto turn = float(random.between(0, 360));
        const auto saturation = float(random.between(0.5, 0.95));
        const std::span<const Gene> genes = draft.table().genes();
        ObjectId object = ObjectId::None;
        Colour colour;
        for (const std::uint32_t position : positions) {
            const Gene &gene = genes[position];
            if (!draft.table().isActive(draft.model(), gene))
                continue;
            if (std::exchange(object, gene.object) != gene.object) {
                const Colour old = Colour::read(Object(draft.model(), object));
                colour = Colour::fromHue(grey ? turn : old.hue() + turn, old.brightness(),
                                         grey ? old.brightness() * saturation : old.chroma());
            }
            const float part = gene.feature->name == "r" ? colour.r : gene.feature->name == "g" ? colour.g : colour.b;
            draft.set(position, gene.allowed.clamp(std::round(part * 1000.0) / 1000));
        }
        return true;
    }

    double clarity(const Model &model) const override
    {
        constexpr double ClearChroma = 0.55;
        constexpr double ClearOfEdge = 12;
        const Colour colour = meanColourOf(Object::rootOf(model));
        const double fromEdge = std::abs(std::remainder(colour.hue(), 360.0 / DefaultBins));
        return std::lerp(0.3, 1.0, std::min(1.0, colour.chroma() / ClearChroma)) *
               std::lerp(0.8, 1.0, std::min(1.0, fromEdge / ClearOfEdge));
    }
};

MeasuredDimension::Measure startValue(const char *feature, float fallback)
{
    return [=](const Model &model) {
        return MinMaxCurve::read(Object::rootOf(model).object("main").object(feature), fallback).mean();
    };
}

QStringList materialNames()
{
    QStringList names;
    for (const QString &sprite : {Tr::tr("Circle"), Tr::tr("Square"), Tr::tr("Triangle"), Tr::tr("Line")})
        names << Tr::tr("%1, blended").arg(sprite) << Tr::tr("%1, glowing").arg(sprite)
              << Tr::tr("%1, solid").arg(sprite);
    return names;
}

} // namespace

Dimensions particleDimensions()
{
    Dimensions all{std::make_shared<HueDimension>()};
    const auto add = [&](Dimension::Info info, const char *place, std::vector<std::string_view> attributes,
                         MeasuredDimension::Measure measure) {
        all.push_back(
            std::make_shared<MeasuredDimension>(std::move(info), place, std::move(attributes), std::move(measure)));
    };
    const std::vector<std::string_view> constants{"value", "minValue"};
    const QStringList shapes{Tr::tr("Sphere"), Tr::tr("Hemisphere"), Tr::tr("Cone"), Tr::tr("Box"),
                             Tr::tr("Rectangle")};
    add({"shape",
         Tr::tr("Shape"),
         Tr::tr("What the particles come out of"),
         {},
         Dimension::evenEdges({0, 5}),
         shapes,
         {},
         shapes},
        "shape", {"type"}, [](const Model &model) { return double(Shape::read(Object::rootOf(model)).type); });
    add({"emission", Tr::tr("Emission"), Tr::tr("Particles born each second"), Tr::tr("/s"), {0, 10, 30, 80, 200, 500}},
        "rateOverTime", constants, [](const Model &model) { return Effect::read(model).meanRate(); });
    add({"gravity",
         Tr::tr("Gravity"),
         Tr::tr("How hard particles are pulled down or, below zero, up"),
         Tr::tr("g"),
         {-5, -0.5, -0.05, 0.05, 0.5, 5}},
        "gravityModifier", constants, startValue("gravityModifier", 0));
    add({"lifetime", Tr::tr("Lifetime"), Tr::tr("How long a particle lives"), Tr::tr("s"), {0, 0.75, 1.5, 3, 6, 10}},
        "startLifetime", constants, startValue("startLifetime", 5));
    add({"material",
         Tr::tr("Material"),
         Tr::tr("Each particle's picture, and how it blends"),
         {},
         {0, 1, 3, 6, 9, 12},
         {Tr::tr("Soft circle"), Tr::tr("Bright circle"), Tr::tr("Square"), Tr::tr("Triangle"), Tr::tr("Line")},
         {},
         materialNames()},
        "renderer", {"sprite", "blend"}, [](const Model &model) {
            const Look look = Look::read(Object::rootOf(model));
            return double(int(look.sprite) * Look::Blends + int(look.blend));
        });
    add({"size", Tr::tr("Size"), Tr::tr("How wide a particle starts"), Tr::tr("m"), {0, 0.25, 0.6, 1.2, 2.5, 5}},
        "startSize", constants, startValue("startSize", 1));
    add({"speed",
         Tr::tr("Speed"),
         Tr::tr("How fast a particle sets off; below zero, backwards"),
         Tr::tr("m/s"),
         {-5, 0, 2.5, 6, 14, 30}},
        "startSpeed", constants, startValue("startSpeed", 5));
    add({"spread", Tr::tr("Spread"), Tr::tr("How far from the centre particles are born"), Tr::tr("m"),
         Dimension::evenEdges({0, 5})},
        "shape", {"radius", "width", "depth", "height"},
        [](const Model &model) { return Shape::read(Object::rootOf(model)).spread(); });
    return all;
}

} // namespace modelgrove::particles
