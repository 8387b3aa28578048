#include "weightslider.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace modelgrove::workbench {

namespace {

constexpr double Step = 0.1;
constexpr int MostSteps = 20;

} // namespace

WeightSlider::WeightSlider(const QString &objective, bool mayBeNegative)
    : m_slider(new QSlider(Qt::Horizontal)), m_value(plainLabel({}, "muted"))
{
    m_slider->setAccessibleName(tr("Weight of %1").arg(objective));
    m_slider->setToolTip(mayBeNegative ? tr("How much it counts: to the left for less of it, to the right for more")
                                       : tr("How much it counts beside the other objectives"));
    m_slider->setRange(mayBeNegative ? -MostSteps : 0, MostSteps);
    m_slider->setPageStep(5);
    m_slider->setTracking(false);
    m_value->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Weight %L1").arg(8.8)));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 0, 2);
    row->addWidget(m_slider, 1);
    row->addWidget(m_value);
    connect(m_slider, &QSlider::sliderMoved, this, [this](int steps) { showValue(steps * Step); });
    connect(m_slider, &QSlider::valueChanged, this, [this](int steps) { Q_EMIT chosen(steps * Step); });
}

void WeightSlider::setWeight(double weight)
{
    if (m_slider->isSliderDown())
        return;
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(qRound(std::clamp<double>(weight / Step, -MostSteps, MostSteps)));
    showValue(weight);
}

void WeightSlider::showValue(double weight)
{
    const QString form = weight < 0 ? tr("Less, %L1") : m_slider->minimum() < 0 ? tr("More, %L1") : tr("Weight %L1");
    m_value->setText(form.arg(std::abs(weight), 0, 'f', 1));
}

} // namespace modelgrove::workbench
