#include "manual.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr QSize PreferredSize(900, 760);
constexpr int BesidePictures = 120;

/// As links between Markdown files name a heading.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

class Pages : public QTextBrowser
{
public:
    /// A folder, or a file that is no page, such as an example's source, is shown as a block of code.
    QVariant loadResource(int type, const QUrl &name) override
    {
        QVariant content = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::MarkdownResource || name.path().endsWith(".md"))
            return content;
        const QDir folder(name.toLocalFile());
        const QString text = folder.exists() ? folder.path() + "\n\n" + folder.entryList(QDir::Files).join('\n')
                                             : QString::fromUtf8(content.toByteArray());
        return "    " + QString(text).replace('\n', "\n    ");
    }

protected:
    void doSetSource(const QUrl &name, QTextDocument::ResourceType) override
    {
        QTextBrowser::doSetSource(source().resolved(name), QTextDocument::MarkdownResource);
    }
};

void dressTable(QTextTable &table, const QPalette &palette)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
    QTextTableCellFormat ruled;
    ruled.setBottomBorder(1);
    ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    ruled.setBottomBorderBrush(palette.mid());
    for (int cell = 0; cell < table.rows() * table.columns(); ++cell)
        table.cellAt(cell / table.columns(), cell % table.columns()).setFormat(ruled);
}

/// Qt would scale it without smoothing.
void fitPicture(QTextCharFormat &format, const QTextBrowser &pages, const QUrl &page, int width)
{
    const QUrl file = page.resolved(format.toImageFormat().name());
    QImage picture(file.toLocalFile());
    width = std::min(width, picture.width());
    picture = picture.scaledToWidth(qRound(width * pages.devicePixelRatioF()), Qt::SmoothTransformation);
    pages.document()->addResource(QTextDocument::ImageResource, file, picture);
    format.setProperty(QTextFormat::ImageName, file.toString());
    format.setProperty(QTextFormat::ImageWidth, double(width));
}

void dressBlock(const QTextBlock &block, const QTextBrowser &pages, const QUrl &page)
{
    QTextCursor cursor(block);
    const int columns = cursor.currentTable() ? cursor.currentTable()->columns() : 1;
    const bool isHeading = block.blockFormat().headingLevel() > 0;
    QTextBlockFormat layout;
    layout.setNonBreakableLines(false);
    if (isHeading) {
        layout.setTopMargin(18);
        layout.setBottomMargin(6);
    }
    cursor.mergeBlockFormat(layout);
    for (QTextLayout::FormatRange &range : block.textFormats()) {
        if (range.format.isAnchor())
            range.format.setForeground(pages.palette().link());
        if (isHeading) {
            range.format.setAnchor(true);
            range.format.setAnchorNames({anchorOf(block.text())});
        }
        if (range.format.isImageFormat())
            fitPicture(range.format, pages, page, (pages.window()->width() - BesidePictures) / columns);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(range.format);
    }
}

/// Qt's Markdown has no anchors, and leaves pictures at their full size.
void dress(QTextBrowser &pages, const QUrl &page)
{
    QTextCursor all(pages.document());
    all.beginEditBlock();
    for (QTextFrame *frame : pages.document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            dressTable(*table, pages.palette());
    }
    for (QTextBlock block = pages.document()->begin(); block.isValid(); block = block.next())
        dressBlock(block, pages, page);
    all.endEditBlock();
    if (page.hasFragment())
        pages.scrollToAnchor(page.fragment());
}

} // namespace

Manual::Manual(const QString &folder, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Manual"));
    auto *pages = new Pages;
    pages->setAccessibleName(windowTitle());
    pages->document()->setDocumentMargin(20);
    connect(pages, &QTextBrowser::sourceChanged, pages, [pages](const QUrl &page) { dress(*pages, page); });

    auto *row = new QHBoxLayout;
    const auto addButton = [&](const QString &text, const QKeySequence &keys, void (QTextBrowser::*go)()) {
        auto *button = new QToolButton;
        button->setText(text);
        button->setShortcut(keys);
        connect(button, &QToolButton::clicked, pages, go);
        row->addWidget(button);
        return button;
    };
    QToolButton *back = addButton(tr("Back"), QKeySequence::Back, &QTextBrowser::backward);
    connect(pages, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    addButton(tr("First Page"), Qt::ALT | Qt::Key_Home, &QTextBrowser::home);
    auto *sought = new QLineEdit;
    sought->setPlaceholderText(tr("Find on this page"));
    sought->setAccessibleName(sought->placeholderText());
    connect(addAction({}, QKeySequence::Find), &QAction::triggered, sought, qOverload<>(&QWidget::setFocus));
    connect(sought, &QLineEdit::returnPressed, pages, [pages, sought] {
        if (!pages->find(sought->text())) {
            pages->moveCursor(QTextCursor::Start);
            pages->find(sought->text());
        }
    });
    row->addStretch();
    row->addWidget(sought);

    auto *column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(pages);
    resize(PreferredSize.boundedTo(screen()->availableSize() * 0.9));
    pages->setSource(QUrl::fromLocalFile(QDir::cleanPath(QDir(folder).absoluteFilePath("README.md"))));
    pages->setFocus();
}

} // namespace modelgrove::workbench
