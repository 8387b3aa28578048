#pragma once

#include <modelgrove/metamodel/diagnostic.h>

#include <QFrame>
#include <QTimer>

class QLabel;
class QToolButton;

namespace modelgrove::workbench {

/// One message at a time, floating over its parent. A note goes by itself; the rest wait to be closed.
class NoticeBar : public QFrame
{
    Q_OBJECT

public:
    struct Remedy
    {
        QString text;
        std::function<void()> action;
    };

    explicit NoticeBar(QWidget *parent);

    void tell(Severity severity, const QString &message, const Remedy &remedy = {});
    /// The last of them, which for a failure is its cause.
    void tell(const Diagnostics &problems, const Remedy &remedy = {});
    /// The same, below a warning or an error that is shown.
    void add(const Diagnostics &problems, const Remedy &remedy = {});
    /// Empty while nothing is shown.
    QString message() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void place();

    QLabel *m_icon;
    QLabel *m_text;
    QToolButton *m_remedy;
    std::function<void()> m_action;
    QTimer m_expiry;
};

} // namespace modelgrove::workbench
