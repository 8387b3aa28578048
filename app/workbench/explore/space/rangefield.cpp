#include "rangefield.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>

#include <cfloat>
#include <cmath>

namespace modelgrove::workbench {

std::optional<double> numberIn(const QString &text)
{
    bool valid = false;
    double number = text.toDouble(&valid);
    QLocale locale;
    locale.setNumberOptions(QLocale::RejectGroupSeparator);
    if (!valid)
        number = locale.toDouble(text, &valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString numberText(double number, int digits)
{
    const bool inFull = number == std::floor(number) || std::abs(number) >= std::pow(10, digits);
    return inFull && std::abs(number) < 1e15 ? QString::number(number, 'f', 0) : QString::number(number, 'g', digits);
}

QString rangeText(const Range &range)
{
    const QString least = numberText(range.minimum);
    return std::isinf(range.maximum) ? RangeField::tr("%1 or more").arg(least)
           : range.span() == 0       ? least
                                     : RangeField::tr("%1 to %2").arg(least, numberText(range.maximum));
}

RangeField::RangeField(const QString &name, const std::optional<Range> &stated, const std::optional<Range> &current)
    : m_fallback(stated ? std::nullopt : current), m_from(new QLineEdit), m_to(new QLineEdit)
{
    for (const auto &[input, end] : {std::pair(m_from, &Range::minimum), std::pair(m_to, &Range::maximum)}) {
        input->setObjectName(name + (input == m_from ? "From" : "To"));
        input->setAccessibleName(input == m_from ? tr("From") : tr("To"));
        input->setText(stated ? numberText((*stated).*end, DBL_DIG) : QString());
        input->setPlaceholderText(!m_fallback                      ? tr("automatic")
                                  : std::isinf((*m_fallback).*end) ? tr("no limit")
                                                                   : numberText((*m_fallback).*end));
        connect(input, &QLineEdit::textChanged, this, &RangeField::edited);
    }
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_from);
    row->addWidget(plainLabel(tr("to"), "muted"));
    row->addWidget(m_to);
    setFocusProxy(m_from);
}

Result<std::optional<Range>> RangeField::range() const
{
    if ((m_from->text() + m_to->text()).trimmed().isEmpty())
        return std::optional<Range>();
    Range typed;
    for (const auto &[input, end] : {std::pair(m_from, &Range::minimum), std::pair(m_to, &Range::maximum)}) {
        const QString text = input->text().trimmed();
        if (text.isEmpty() && (!m_fallback || std::isinf((*m_fallback).*end)))
            return failure(tr("Give both ends of the range."));
        const std::optional<double> number = numberIn(text.isEmpty() ? input->placeholderText() : text);
        if (!number)
            return failure(tr("'%1' is not a number.").arg(text));
        typed.*end = *number;
    }
    if (typed.span() < 0)
        return failure(tr("The smaller number comes first."));
    return std::optional(typed);
}

} // namespace modelgrove::workbench
