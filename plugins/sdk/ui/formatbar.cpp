#include <modelgrove/ecore-io/format.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/sdk/document.h>
#include <modelgrove/sdk/formatbar.h>

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

#include <algorithm>

namespace modelgrove {

namespace {

constexpr int WidestField = 220;
constexpr int ShownCharacters = 16;

class FormatBar : public QWidget
{
public:
    explicit FormatBar(Document &document) : m_document(document), m_row(new QHBoxLayout(this)), m_status(new QLabel)
    {
        setObjectName("formatBar");
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        m_row->setContentsMargins(8, 4, 8, 4);
        m_status->setObjectName("formatStatus");
        m_status->setProperty("role", "muted");
        m_status->setTextFormat(Qt::PlainText);
        m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_row->addWidget(m_status, 1);
        connect(&document, &Document::replaced, this, &FormatBar::follow);
        connect(&document, &Document::stateChanged, this, &FormatBar::follow);
        follow();
    }

private:
    void follow()
    {
        if (m_shown != m_document.resource().form.foreign)
            rebuild();
        m_fields->setEnabled(!m_document.isModified());
        if (m_document.isModified() && m_shown && !m_shown->choices.empty())
            return say(Tr::tr("Save or undo your edits to change these."));
        say(m_document.loadProblems(), Severity::Warning);
    }

    void rebuild()
    {
        m_shown = m_document.resource().form.foreign;
        if (m_fields) {
            // One of them may be sending the signal that led here.
            m_fields->setParent(nullptr);
            m_fields->deleteLater();
        }
        m_fields = new QWidget;
        m_row->insertWidget(0, m_fields);
        auto *row = new QHBoxLayout(m_fields);
        row->setContentsMargins(0, 0, 0, 0);
        const FormatInfo *format = m_shown ? m_document.models()->formats()->find(m_shown->format) : nullptr;
        if (!format)
            return;
        auto *title = new QLabel(format->name);
        title->setProperty("role", "muted");
        row->addWidget(title);
        for (const FormatChoice &choice : m_shown->choices) {
            const FormatInfo::Option *option = format->option(choice.option);
            if (!option)
                continue;
            QWidget *field = choice.offers.empty() ? textField(choice) : listField(choice);
            field->setObjectName(choice.option);
            field->setAccessibleName(option->name);
            field->setToolTip(option->help);
            field->setMaximumWidth(WidestField);
            auto *label = new QLabel(option->name);
            label->setBuddy(field);
            row->addSpacing(8);
            row->addWidget(label);
            row->addWidget(field);
        }
    }

    QWidget *listField(const FormatChoice &choice)
    {
        auto *list = new QComboBox;
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list->setMinimumContentsLength(ShownCharacters);
        for (const auto &[value, label] : choice.offers)
            list->addItem(label, value);
        list->setCurrentIndex(list->findData(choice.value));
        connect(list, &QComboBox::currentIndexChanged, this, [this, list, choice] {
            if (!reread(choice.option, list->currentData().toString())) {
                const QSignalBlocker quiet(list);
                list->setCurrentIndex(list->findData(choice.value));
            }
        });
        return list;
    }

    QWidget *textField(const FormatChoice &choice)
    {
        auto *line = new QLineEdit(choice.value);
        line->setCursorPosition(0);
        line->setMinimumWidth(std::min(WidestField, line->fontMetrics().horizontalAdvance(choice.value + "MM")));
        connect(line, &QLineEdit::editingFinished, this, [this, line, option = choice.option] {
            if (!line->isModified())
                return;
            line->setModified(false);
            reread(option, line->text());
        });
        return line;
    }

    bool reread(const QString &option, const QString &value)
    {
        if (m_document.isModified() || !m_shown)
            return false;
        FormatOptions options = m_shown->options;
        options[option] = value;
        const std::shared_ptr<ModelSet> models = m_document.models();
        Result<Resource> read = models->load(m_shown->source.path, options);
        if (!read) {
            say(read.diagnostics, Severity::Error);
            return false;
        }
        // The file itself stays as it is, since the model is what it says; this keeps the choice beside it.
        if (!m_document.path().isEmpty()) {
            if (const auto kept = saveModel(*read, m_document.path(), *models, {.keepsOptions = true}); !kept)
                append(read.diagnostics, kept.diagnostics);
        }
        m_document.reset(models, std::move(*read), read.diagnostics, false);
        return true;
    }

    void say(const Diagnostics &problems, Severity least)
    {
        const auto worst = std::ranges::max_element(problems, {}, &Diagnostic::severity);
        say(worst == problems.end() || worst->severity < least ? QString() : worst->message);
    }

    void say(const QString &text)
    {
        m_status->setText(text.left(1).toUpper() + text.mid(1));
        m_status->setToolTip(plainTip(text.isEmpty() ? text : m_status->text()));
    }

    Document &m_document;
    QHBoxLayout *m_row;
    QLabel *m_status;
    QWidget *m_fields = nullptr;
    std::shared_ptr<const ForeignFile> m_shown;
};

} // namespace

QWidget *makeFormatBar(Document &document)
{
    return document.resource().form.foreign ? new FormatBar(document) : nullptr;
}

} // namespace modelgrove
