#include <modelgrove/metamodel/validation.h>
#include <modelgrove/sdk/document.h>

#include <QFileInfo>

namespace modelgrove {

/// Models share their storage, so holding the other one costs little.
class Document::ReplaceModel : public QUndoCommand
{
public:
    ReplaceModel(Document &document, Model model, const QString &action)
        : QUndoCommand(action), m_document(document), m_other(std::move(model))
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        std::swap(m_document.m_resource.model, m_other);
        Q_EMIT m_document.modelChanged();
    }

private:
    Document &m_document;
    Model m_other;
};

Document::Document(std::shared_ptr<ModelSet> models, Resource resource, QString path, Diagnostics loadProblems)
    : m_models(std::move(models)),
      m_resource(std::move(resource)),
      m_path(std::move(path)),
      m_loadProblems(std::move(loadProblems)),
      m_origin(model().location()),
      m_createdHere(m_path.isEmpty())
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::stateChanged);
}

QString Document::name() const
{
    return QFileInfo(m_path.isEmpty() ? m_origin : m_path).fileName();
}

Diagnostics Document::problems() const
{
    Diagnostics all = m_loadProblems;
    append(all, validate(model(), *m_models));
    std::ranges::stable_sort(all, {}, &Diagnostic::line);
    return all;
}

void Document::replaceModel(const Model &model, const QString &action)
{
    m_undoStack.push(new ReplaceModel(*this, model, action));
}

Diagnostics Document::saveAs(const QString &path)
{
    Resource saved = m_resource;
    // A model from another folder may have been kept, and the schemaLocation is not relative to that.
    rebaseSchemaLocations(saved.form, m_origin, saved.model.location());
    Diagnostics problems = m_createdHere ? publishModel(saved, path, *m_models) : saveXmi(saved, path);
    if (problems.empty()) {
        m_path = path;
        m_undoStack.setClean();
        Q_EMIT stateChanged();
    }
    return problems;
}

} // namespace modelgrove
