#include "dimensions.h"

#include "effect/effect.h"

namespace modelgrove::particles {

namespace {

class MeasuredDimension : public Dimension
{
public:
    using Measure = std::function<double(const Model &)>;

    MeasuredDimension(Info info, Measure measure) : Dimension(std::move(info)), m_measure(std::move(measure)) {}
    double measure(const Model &model) const override { return m_measure(model); }

private:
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
    const auto add = [&](Dimension::Info info, MeasuredDimension::Measure measure) {
        all.push_back(std::make_shared<MeasuredDimension>(std::move(info), std::move(measure)));
    };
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
        [](const Model &model) { return double(Shape::read(Object::rootOf(model)).type); });
    add({"emission", Tr::tr("Emission"), Tr::tr("Particles born each second"), Tr::tr("/s"), {0, 10, 30, 80, 200, 500}},
        [](const Model &model) { return Effect::read(model).meanRate(); });
    add({"gravity",
         Tr::tr("Gravity"),
         Tr::tr("How hard particles are pulled down or, below zero, up"),
         Tr::tr("g"),
         {-5, -0.5, -0.05, 0.05, 0.5, 5}},
        startValue("gravityModifier", 0));
    add({"lifetime", Tr::tr("Lifetime"), Tr::tr("How long a particle lives"), Tr::tr("s"), {0, 0.75, 1.5, 3, 6, 10}},
        startValue("startLifetime", 5));
    add({"material",
         Tr::tr("Material"),
         Tr::tr("Each particle's picture, and how it blends"),
         {},
         {0, 1, 3, 6, 9, 12},
         {Tr::tr("Soft circle"), Tr::tr("Bright circle"), Tr::tr("Square"), Tr::tr("Triangle"), Tr::tr("Line")},
         {},
         materialNames()},
        [](const Model &model) {
            const Look look = Look::read(Object::rootOf(model));
            return double(int(look.sprite) * Look::Blends + int(look.blend));
        });
    add({"size", Tr::tr("Size"), Tr::tr("How wide a particle starts"), Tr::tr("m"), {0, 0.25, 0.6, 1.2, 2.5, 5}},
        startValue("startSize", 1));
    add({"speed",
         Tr::tr("Speed"),
         Tr::tr("How fast a particle sets off; below zero, backwards"),
         Tr::tr("m/s"),
         {-5, 0, 2.5, 6, 14, 30}},
        startValue("startSpeed", 5));
    add({"spread", Tr::tr("Spread"), Tr::tr("How far from the centre particles are born"), Tr::tr("m"),
         Dimension::evenEdges({0, 5})},
        [](const Model &model) { return Shape::read(Object::rootOf(model)).spread(); });
    return all;
}

} // namespace modelgrove::particles
