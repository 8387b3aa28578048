#pragma once

#include <QCheckBox>
#include <QSlider>

#include <optional>

namespace modelgrove::levels {

/// A check box that looks like a switch, with its text on the left.
class Switch : public QCheckBox
{
public:
    explicit Switch(const QString &text);

    QSize sizeHint() const override;

protected:
    bool hitButton(const QPoint &point) const override { return rect().contains(point); }
    void paintEvent(QPaintEvent *event) override;
};

/// A check box that takes a click anywhere in its row.
class Tick : public QCheckBox
{
public:
    explicit Tick(const QString &text) : QCheckBox(text) {}

protected:
    bool hitButton(const QPoint &point) const override { return rect().contains(point); }
};

/// A slider that is filled from 0, which may be its middle. It leaves the wheel to the panel that it lies in.
class Fader : public QSlider
{
public:
    Fader(int least, int most);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    QRectF track() const;
};

/// Two scores from 0 to 1: the level's above, and the suggestion's below.
class Meter : public QWidget
{
public:
    Meter();

    void setScores(std::optional<double> level, std::optional<double> suggestion);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<double> m_level;
    std::optional<double> m_suggestion;
};

} // namespace modelgrove::levels
