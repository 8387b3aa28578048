#include "noticebar.h"

#include "style/icons.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr int NoteMilliseconds = 8'000;
constexpr int WidestText = 640;
constexpr int AboveBottom = 110;
constexpr qsizetype MostLines = 6;

QString sentenceOf(const Diagnostic &problem)
{
    const QString place =
        problem.line > 0 ? NoticeBar::tr("%1, line %2").arg(problem.file, QString::number(problem.line)) : problem.file;
    return place.isEmpty() ? problem.message : NoticeBar::tr("%1: %2").arg(place, problem.message);
}

} // namespace

NoticeBar::NoticeBar(QWidget *parent)
    : QFrame(parent), m_icon(new QLabel), m_text(plainLabel()), m_remedy(new QToolButton)
{
    setProperty("role", "notice");
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_remedy->setObjectName("remedy");
    auto *dismiss = new QToolButton;
    dismiss->setProperty("role", "flat");
    dismiss->setIcon(icon("close"));
    dismiss->setToolTip(tr("Dismiss"));
    dismiss->setAccessibleName(dismiss->toolTip());
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(12, 8, 8, 8);
    row->setSpacing(10);
    for (QWidget *part : std::initializer_list<QWidget *>{m_icon, m_text, m_remedy, dismiss})
        row->addWidget(part);

    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_remedy, &QToolButton::clicked, this, [this] {
        hide();
        std::exchange(m_action, [] {})();
    });
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::tell(Severity severity, const QString &message, const Remedy &remedy)
{
    m_icon->setPixmap(iconFor(severity).pixmap(QSize(20, 20), devicePixelRatioF()));
    m_text->setText(message);
    m_remedy->setText(remedy.text);
    m_remedy->setVisible(bool(remedy.action));
    m_action = remedy.action;
    if (severity == Severity::Note)
        m_expiry.start(NoteMilliseconds);
    else
        m_expiry.stop();
    show();
    raise();
    place();
}

void NoticeBar::tell(const Diagnostics &problems, const Remedy &remedy)
{
    if (!problems.empty())
        tell(problems.back().severity, sentenceOf(problems.back()), remedy);
}

void NoticeBar::add(const Diagnostics &problems, const Remedy &remedy)
{
    if (problems.empty() || isHidden() || m_expiry.isActive())
        return tell(problems, remedy);
    QStringList lines = m_text->text().split('\n') << sentenceOf(problems.back());
    if (lines.size() > MostLines)
        lines = QStringList("…") + lines.last(MostLines - 1);
    tell(problems.back().severity, lines.join('\n'), remedy.action ? remedy : Remedy{m_remedy->text(), m_action});
}

QString NoticeBar::message() const
{
    return isVisible() ? m_text->text() : QString();
}

bool NoticeBar::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void NoticeBar::place()
{
    const int width = std::min(WidestText, m_text->fontMetrics().horizontalAdvance(m_text->text()) + 6);
    m_text->setFixedWidth(width);
    layout()->activate();
    resize(layout()->minimumSize().width(), layout()->totalHeightForWidth(layout()->minimumSize().width()));
    move((parentWidget()->width() - this->width()) / 2, parentWidget()->height() - height() - AboveBottom);
}

} // namespace modelgrove::workbench
