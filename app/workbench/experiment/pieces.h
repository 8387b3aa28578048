#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace modelgrove::workbench {

/// A rounded panel with a row at its top, of which the setup and the report are made.
class Panel : public QFrame
{
public:
    Panel();

    QHBoxLayout *const header;
    QVBoxLayout *const body;

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// Plain text that wraps and can be copied.
QLabel *paragraph(const QString &text, const char *role = "");
QLabel *heading(const QString &text, int pixels);
/// Centres the content, up to a width that is good to read.
QWidget *centred(QWidget *content, int widest);

} // namespace modelgrove::workbench
