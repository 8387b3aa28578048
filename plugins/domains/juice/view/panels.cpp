#include "panels.h"

#include "commands.h"
#include "files/squeezer.h"

#include <modelgrove/ecore-io/files.h>
#include <modelgrove/metamodel/paths.h>
#include <modelgrove/render/playback.h>
#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QColorDialog>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QSlider>
#include <QToolButton>

namespace modelgrove::juice {

namespace {

class LibraryPanel : public QWidget
{
public:
    explicit LibraryPanel(const ViewContext &context)
        : m_document(context.document),
          m_tell(context.tell),
          m_folder(QFileInfo(QSettings().fileName()).dir().filePath("juice-library"))
    {
        m_name->setObjectName("savedName");
        m_name->setPlaceholderText(Tr::tr("Name for the selected effects"));
        m_list->setObjectName("library");
        m_list->setAccessibleName(Tr::tr("Saved effects"));
        m_list->setToolTip(plainTip(Tr::tr("The files in %1").arg(m_folder.path())));
        m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        QToolButton *save =
            makeButton("saveEffects", Tr::tr("Save"), Tr::tr("Put the selected effects or group into the library"),
                       [this] { saveSelection(); });
        QToolButton *insert = makeButton("insertEffects", Tr::tr("Insert"),
                                         Tr::tr("Add a copy after the selected effect, or to the selected group"),
                                         [this] { insertChosen(); });
        QToolButton *remove = makeButton("removeEffects", Tr::tr("Remove"), Tr::tr("Take it out of the library"),
                                         [this] { removeChosen(); });
        auto *grid = new QGridLayout(this);
        grid->addWidget(m_name, 0, 0);
        grid->addWidget(m_list, 1, 0, 3, 1);
        for (int row = 0; QToolButton * button : {save, insert, remove}) {
            button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
            grid->addWidget(button, row++, 1);
        }
        const auto enable = [=, this] {
            save->setEnabled(!selectedEffectsOf(m_document).empty());
            insert->setEnabled(m_list->currentItem() && currentGroupOf(m_document));
            remove->setEnabled(m_list->currentItem() != nullptr);
        };
        connect(&m_document, &Document::selectionChanged, this, enable);
        connect(&m_document, &Document::modelChanged, this, enable);
        connect(m_list, &QListWidget::currentRowChanged, this, enable);
        connect(m_list, &QListWidget::itemDoubleClicked, insert, &QToolButton::click);
        connect(m_name, &QLineEdit::returnPressed, save, &QToolButton::click);
        enable();
    }

protected:
    void showEvent(QShowEvent *) override { list({}); }

private:
    QString pathOf(const QString &name) const { return m_folder.filePath(name + ".txt"); }
    QString chosenPath() const { return m_list->currentItem()->data(Qt::UserRole).toString(); }

    void list(const QString &chosen)
    {
        m_list->clear();
        for (const QFileInfo &file :
             QDir(m_folder.path()).entryInfoList({"*.txt"}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
            m_list->addItem(file.completeBaseName());
            m_list->item(m_list->count() - 1)->setData(Qt::UserRole, file.filePath());
            if (m_list->count() == 1 || file.completeBaseName() == chosen)
                m_list->setCurrentRow(m_list->count() - 1);
        }
    }

    bool succeeded(const Diagnostics &problems) const
    {
        for (const Diagnostic &problem : problems)
            m_tell({problem.severity, problem.toString()});
        return !hasErrors(problems);
    }

    void saveSelection()
    {
        static const QRegularExpression unfit(R"(^\.+|[\\/:*?"<>|\x00-\x1f])");
        QString stem = m_name->text().remove(unfit).trimmed().left(60);
        if (stem.isEmpty())
            stem = titleOf(kindOf(selectedEffectsOf(m_document).front().type()));
        QString name = stem;
        for (int number = 2; QFileInfo::exists(pathOf(name)); ++number)
            name = stem + ' ' + QString::number(number);
        m_folder.mkpath(".");
        if (succeeded(writeFile(pathOf(name), recipeOfSelection(m_document, name))))
            m_name->clear();
        list(name);
    }

    void insertChosen()
    {
        const Result<SourceFile> file = readSourceFile(chosenPath());
        const Result<Model> saved =
            file ? readSqueezer(*file, *currentOf(m_document).type().package) : file.diagnostics;
        if (succeeded(saved.diagnostics))
            insertEffects(m_document, *saved, Tr::tr("Insert from the Library"));
    }

    void removeChosen()
    {
        const QString name = m_list->currentItem()->text();
        const QString path = chosenPath();
        const Result<QByteArray> bytes = readFile(path);
        if (!succeeded(bytes.diagnostics))
            return;
        if (!QFile::remove(path))
            return m_tell({Severity::Error, Tr::tr("%1 cannot be removed.").arg(path)});
        list({});
        m_tell({Severity::Note, Tr::tr("'%1' is no longer in the library.").arg(name), Tr::tr("Undo"),
                [this, name, path, content = *bytes] {
                    succeeded(writeFile(path, content));
                    list(name);
                }});
    }

    Document &m_document;
    std::function<void(const Notice &)> m_tell;
    QDir m_folder;
    QLineEdit *m_name = new QLineEdit;
    QListWidget *m_list = new QListWidget;
};

QToolButton *makeColourButton(Document &document, ObjectId id, const std::string &stem)
{
    const auto object = [&document, id, identity = document.model().identity(id)] {
        return document.model().exists(id) && document.model().identity(id) == identity ? Object(document.model(), id)
                                                                                        : Object();
    };
    const auto colour = [=] {
        const auto part = [&](char letter) {
            return float(std::clamp(object().get(stem + letter).toReal(), 0.0, 1.0));
        };
        return QColor::fromRgbF(part('R'), part('G'), part('B'), part('A'));
    };
    auto *button = new QToolButton;
    button->setText(Tr::tr("%1…").arg(humanised(stem)));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto show = [=] {
        QPixmap swatch(16, 16);
        swatch.fill(QColor(colour().rgb()));
        button->setIcon(swatch);
    };
    show();
    QObject::connect(&document, &Document::modelChanged, button, show);
    QObject::connect(button, &QToolButton::clicked, button, [=, &document] {
        auto *dialog = new QColorDialog(button);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setOption(QColorDialog::ShowAlphaChannel);
        dialog->setCurrentColor(colour());
        QObject::connect(dialog, &QColorDialog::colorSelected, button, [=, &document](const QColor &chosen) {
            const Plan plan{{},
                            {{stem + 'R', chosen.redF()},
                             {stem + 'G', chosen.greenF()},
                             {stem + 'B', chosen.blueF()},
                             {stem + 'A', chosen.alphaF()}}};
            if (object())
                document.edit(Tr::tr("Change Colour"), [&](Editor &editor) { setValues(editor, id, plan); });
        });
        dialog->open();
    });
    return button;
}

} // namespace

QToolButton *makeButton(const char *name, const QString &text, const QString &tip, const std::function<void()> &work)
{
    QToolButton *button = textButton(text, tip, work);
    button->setObjectName(name);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QWidget *makeGeneratorPanel(const ViewContext &context)
{
    Document &document = context.document;
    auto *category = new QComboBox;
    category->setObjectName("generatorCategory");
    for (const CategoryInfo &info : categories()) {
        category->addItem(info.name);
        category->setItemData(category->count() - 1, info.description, Qt::ToolTipRole);
    }
    auto *intensity = new QSlider(Qt::Horizontal);
    intensity->setObjectName("generatorIntensity");
    intensity->setAccessibleName(Tr::tr("Intensity"));
    intensity->setRange(WeakestIntensity, StrongestIntensity);
    intensity->setPageStep(1);
    auto *level = new QLabel(QLocale().toString(WeakestIntensity));
    level->setMinimumWidth(18);
    QObject::connect(intensity, &QSlider::valueChanged, level, qOverload<int>(&QLabel::setNum));
    QToolButton *generate = makeButton(
        "generate", Tr::tr("Generate"), Tr::tr("Replace the selected group's effects, except the locked ones"),
        [=, &document, playback = context.playback] {
            generateCurrentGroup(document, Category(category->currentIndex()), intensity->value());
            playback->seek(0);
        });
    generate->setProperty("role", "primary");

    auto *panel = new QWidget;
    auto *form = new QFormLayout(panel);
    auto *row = new QHBoxLayout;
    row->addWidget(intensity, 1);
    row->addWidget(level);
    form->addRow(Tr::tr("Category"), category);
    form->addRow(Tr::tr("Intensity"), row);
    form->addRow(QString(), generate);
    const auto follow = [=, &document, shown = std::make_shared<Identity>()] {
        const Object group = currentGroupOf(document);
        panel->setEnabled(bool(group));
        if (!group || std::exchange(*shown, group.model().identity(group.id())) == group.model().identity(group.id()))
            return;
        category->setCurrentIndex(int(group.get("category").toInteger()));
        intensity->setValue(intensityAt(group));
    };
    QObject::connect(&document, &Document::selectionChanged, panel, follow);
    QObject::connect(&document, &Document::modelChanged, panel, follow);
    follow();
    return panel;
}

QWidget *makeLibraryPanel(const ViewContext &context)
{
    return new LibraryPanel(context);
}

QWidget *makeColourButtons(Document &document, ObjectId id)
{
    const Object object(document.model(), id);
    if (!object.feature("toR") && !object.feature("colorR"))
        return nullptr;
    auto *buttons = new QWidget;
    auto *row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    for (const std::string stem : {"from", "to", "color"}) {
        if (object.feature(stem + 'R'))
            row->addWidget(makeColourButton(document, id, stem));
    }
    row->addStretch();
    return buttons;
}

} // namespace modelgrove::juice
