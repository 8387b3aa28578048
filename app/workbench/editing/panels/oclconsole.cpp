#include "oclconsole.h"

#include "style/icons.h"

#include <modelgrove/metamodel/ocl/evaluator.h>
#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace modelgrove::workbench {

namespace {

/// The value, with what it points into.
struct Answer
{
    std::shared_ptr<const Model> model;
    std::shared_ptr<ModelSet> models;
    ocl::Expression expression;
    Result<ocl::Datum> value;
};

} // namespace

OclConsole::OclConsole(Document &document, Workbench &workbench)
    : m_document(document),
      m_context(plainLabel({}, "muted")),
      m_input(new QLineEdit),
      m_results(new ResultList(document, workbench))
{
    m_input->setObjectName("oclInput");
    m_input->setAccessibleName(tr("OCL expression"));
    m_input->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_input->setPlaceholderText(tr("Type OCL, such as self.eAllContents()->size(), and press Return"));
    m_input->installEventFilter(this);
    m_context->setMaximumWidth(320);
    m_results->setObjectName("oclResults");
    m_results->setAccessibleName(tr("Results"));
    auto *row = new QHBoxLayout;
    row->setContentsMargins(10, 2, 10, 4);
    row->setSpacing(8);
    row->addWidget(m_context);
    row->addWidget(m_input, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(m_results);
    setFocusProxy(m_input);

    const auto showContext = [this] {
        const Object object(m_document.model(), self());
        m_context->setText(tr("self is %1").arg(object ? plainLine(describe(object)) : "null"));
    };
    connect(&document, &Document::selectionChanged, this, showContext);
    connect(&document, &Document::modelChanged, this, showContext);
    connect(&document, &Document::replaced, this, [this] { m_background.cancel(); });
    connect(m_input, &QLineEdit::returnPressed, this, &OclConsole::evaluate);
    showContext();
}

ObjectId OclConsole::self() const
{
    return m_document.selection().empty() ? m_document.model().root() : m_document.selection().back();
}

void OclConsole::showFault(const QString &message)
{
    m_results->setEntries({{iconFor(Severity::Error), message}}, 1, {});
}

void OclConsole::evaluate()
{
    const QString text = m_input->text();
    m_history.removeAll(text);
    m_history << text;
    m_recalled = m_history.size() - 1;
    m_background.cancel();
    const Model &model = m_document.model();
    const ocl::Type type =
        self() == ObjectId::None ? ocl::Type{ocl::Type::Kind::Void} : ocl::Type::of(model.classOf(self()));
    const Result<ocl::Expression> expression =
        ocl::Expression::compile(text.toStdString(), {type, {}, ModelSet::packagesOf(model)});
    if (!expression) {
        m_input->setCursorPosition(expression.diagnostics.front().column - 1);
        return showFault(expression.diagnostics.front().message);
    }
    m_results->setEntries({}, 0, tr("Evaluating…"));
    m_background.runLatest(
        [copy = std::make_shared<const Model>(model), models = m_document.models(), compiled = *expression,
         id = self()](const Background::IsStale &) {
            HomeResolver links(*copy, *models);
            return Answer{copy, models, compiled, ocl::Evaluator(*copy, links).evaluate(compiled, Object(*copy, id))};
        },
        [this](const Answer &answer) {
            if (!answer.value || answer.value->isInvalid())
                return showFault(answer.value ? tr("invalid: %1").arg(answer.value->explanation())
                                              : answer.value.diagnostics.front().message);
            const auto items =
                answer.value->is(ocl::Datum::Kind::Collection) ? answer.value->items() : std::span(&*answer.value, 1);
            std::vector<ResultList::Entry> entries;
            for (const ocl::Datum &item : items.first(std::min(items.size(), ResultList::MostEntries)))
                entries.push_back(item.is(ocl::Datum::Kind::Object)
                                      ? m_results->entryFor(item.toObject())
                                      : ResultList::Entry{{}, toQString(item.toString()).left(2000)});
            m_results->setEntries(std::move(entries), items.size(),
                                  tr("The %1 is empty.").arg(toQString(answer.expression.type().name())));
        });
}

bool OclConsole::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    m_recalled = std::clamp<qsizetype>(m_recalled + (key == Qt::Key_Up ? -1 : 1), 0, m_history.size());
    m_input->setText(m_history.value(m_recalled));
    return true;
}

} // namespace modelgrove::workbench
