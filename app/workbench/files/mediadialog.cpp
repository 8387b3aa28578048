#include "mediadialog.h"

#include "documentfile.h"

#include <modelgrove/render/playback.h>
#include <modelgrove/sdk/background.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/sdk/media.h>
#include <modelgrove/sdk/parametercontrols.h>

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace modelgrove::workbench {

namespace {

constexpr int ProgressSteps = 100;

std::vector<ParameterInfo> withSize(const Medium &medium)
{
    std::vector<ParameterInfo> all = medium.parameters;
    const auto side = [](const char *id, const QString &name, int usual) {
        return ParameterInfo{
            id, name, Tr::tr("In pixels"), ParameterInfo::Type::Integer, {Medium::SmallestSide, Medium::LargestSide},
            {}, usual};
    };
    if (medium.usualSize.isValid())
        all.insert(all.begin(), {side("width", Tr::tr("Width"), medium.usualSize.width()),
                                 side("height", Tr::tr("Height"), medium.usualSize.height())});
    return all;
}

class MediaDialog : public QDialog
{
public:
    MediaDialog(Model model, render::AnimationPointer animation, std::vector<Medium> media, const Document &document,
                const render::Playback &playback, Workbench &workbench, QWidget &parent)
        : QDialog(&parent),
          m_model(std::move(model)),
          m_animation(std::move(animation)),
          m_media(std::move(media)),
          m_document(document),
          m_playback(playback),
          m_workbench(workbench)
    {
        setObjectName("mediaDialog");
        setWindowTitle(Tr::tr("Export Pictures and Media"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_kinds->setObjectName("medium");
        m_kinds->setAccessibleName(Tr::tr("What to export"));
        for (const Medium &medium : m_media)
            m_kinds->addItem(medium.name, medium.id);
        // A whole scene is for showing, not for a sprite sheet.
        if (m_animation && m_animation->isStaged())
            m_kinds->setCurrentIndex(std::max(0, m_kinds->findData("gif")));
        m_description->setWordWrap(true);
        m_description->setFixedWidth(380);
        m_progress->setRange(0, ProgressSteps);
        m_progress->hide();
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_export = buttons->addButton(Tr::tr("&Export…"), QDialogButtonBox::AcceptRole);
        m_export->setObjectName("export");
        auto *column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetFixedSize);
        for (QWidget *part : std::initializer_list<QWidget *>{m_kinds, m_description, m_form, m_progress, buttons})
            column->addWidget(part);
        connect(m_kinds, &QComboBox::currentIndexChanged, this, &MediaDialog::showParameters);
        connect(buttons, &QDialogButtonBox::accepted, this, &MediaDialog::start);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        showParameters();
    }

private:
    const Medium &medium() const { return m_media[std::size_t(m_kinds->currentIndex())]; }

    void showParameters()
    {
        const std::vector<ParameterInfo> parameters = withSize(medium());
        m_values = *resolveParameters(parameters, {}, {});
        m_description->setText(medium().description);
        QWidget *form = formFor(parameters, m_values, [this](const QVariantMap &values) { m_values = values; });
        delete layout()->replaceWidget(m_form, form);
        delete std::exchange(m_form, form);
    }

    void start()
    {
        // A number that is being typed counts once its field loses the focus.
        m_export->setFocus();
        const QString &extension = medium().extension;
        const QString path = askSavePath(*this, windowTitle(), m_document.path(),
                                         QFileInfo(m_document.name()).completeBaseName() + '.' + extension,
                                         medium().name + " (*." + extension + ')');
        if (path.isEmpty())
            return;
        for (QWidget *part : std::initializer_list<QWidget *>{m_kinds, m_form, m_export})
            part->setEnabled(false);
        m_progress->show();
        const auto time =
            m_animation && m_playback.isPaused() ? std::optional(m_playback.momentOf(*m_animation)) : std::nullopt;
        m_background.runLatest(
            [this, path, time, chosen = medium(), values = m_values](const Background::IsStale &isStale) {
                const auto goesOn = [&](double share) {
                    QMetaObject::invokeMethod(
                        m_progress, [this, share] { m_progress->setValue(int(share * ProgressSteps)); },
                        Qt::QueuedConnection);
                    return !isStale();
                };
                return exportMedium(chosen, {m_model,
                                             m_animation,
                                             path,
                                             {values["width"].toInt(), values["height"].toInt()},
                                             time,
                                             values,
                                             goesOn});
            },
            [this, path](const Diagnostics &problems) {
                tellSaved(m_workbench.notices(), path, problems);
                accept();
            });
    }

    Model m_model;
    render::AnimationPointer m_animation;
    std::vector<Medium> m_media;
    const Document &m_document;
    const render::Playback &m_playback;
    Workbench &m_workbench;
    QVariantMap m_values;
    QComboBox *m_kinds = new QComboBox;
    QLabel *m_description = plainLabel({}, "muted");
    QWidget *m_form = new QWidget;
    QProgressBar *m_progress = new QProgressBar;
    QPushButton *m_export;
    Background m_background; ///< Last, so that its work ends before the rest goes.
};

} // namespace

void showMediaDialog(const Model &model, const DomainUiPlugin &domain, const Document &document,
                     const render::Playback &playback, Workbench &workbench, QWidget &parent)
{
    const render::AnimationPointer animation = domain.animate(model, playback.options());
    std::vector<Medium> media = mediaFor(model, &domain, animation.get());
    if (media.empty())
        return workbench.notices().tell(Severity::Note,
                                        Tr::tr("This kind of model has no pictures or media of its own to export."));
    (new MediaDialog(model, animation, std::move(media), document, playback, workbench, parent))->open();
}

} // namespace modelgrove::workbench
