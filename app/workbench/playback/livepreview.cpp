#include "livepreview.h"

#include "documentplayback.h"
#include "timeline.h"

#include <modelgrove/sdk/background.h>
#include <modelgrove/sdk/document.h>
#include <modelgrove/sdk/domainui.h>

#include <QMetaClassInfo>
#include <QPainter>

namespace modelgrove::workbench {

namespace {

class LiveStage : public render::StageWidget
{
public:
    LiveStage(Document &document, const DomainUiPlugin &domain, Timeline &timeline)
        : m_document(document), m_domain(domain), m_timeline(timeline)
    {
        setObjectName("preview");
        setAccessibleName(Tr::tr("Preview"));
        setToolTip(Tr::tr("Drag to orbit, turn the wheel to zoom, and double-click to reset"));
        setMinimumHeight(160);
        setPlayback(playbackOf(document));
        enableOrbit();
        connect(&document, &Document::modelChanged, this, &LiveStage::follow);
        connect(&playback(), &render::Playback::optionsChanged, this, &LiveStage::follow);
        connect(&playback(), &render::Playback::viewChanged, this, &LiveStage::aim);
    }

    QSize sizeHint() const override { return {400, 320}; }

protected:
    void showEvent(QShowEvent *event) override
    {
        StageWidget::showEvent(event);
        follow();
    }

    void resizeEvent(QResizeEvent *event) override
    {
        StageWidget::resizeEvent(event);
        aim();
    }

private:
    void follow()
    {
        if (!isVisible())
            return;
        m_animation = m_domain.animate(m_document.model(), playback().options());
        m_timeline.setAnimation(m_animation);
        aim();
    }

    void aim()
    {
        if (!m_animation)
            return setViewports({});
        render::Camera camera = render::Camera::fitting(m_animation->bounds(), float(width()) / float(height()));
        camera.halfHeight /= playback().viewpoint().zoom;
        setViewports({{rect(), m_animation, camera}});
    }

    Document &m_document;
    const DomainUiPlugin &m_domain;
    Timeline &m_timeline;
    render::AnimationPointer m_animation;
};

class StillPreview : public QWidget
{
public:
    StillPreview(Document &document, const DomainUiPlugin &domain) : m_document(document), m_domain(domain)
    {
        setObjectName("stillPreview");
        setAccessibleName(Tr::tr("Preview"));
        setMinimumHeight(160);
        connect(&document, &Document::modelChanged, this, &StillPreview::follow);
    }

    QSize sizeHint() const override { return {400, 320}; }

protected:
    void showEvent(QShowEvent *) override { follow(); }
    void resizeEvent(QResizeEvent *) override { follow(); }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        QRect place({}, m_picture.size().scaled(size(), Qt::KeepAspectRatio));
        place.moveCenter(rect().center());
        painter.drawImage(place, m_picture);
    }

private:
    /// One picture at a time, and then the newest, so that a drag in the form shows on its way.
    void follow()
    {
        m_isOutdated = true;
        if (!isVisible() || std::exchange(m_isBusy, true))
            return;
        m_isOutdated = false;
        m_background.runLatest([&domain = m_domain, model = m_document.model(), most = size() * devicePixelRatioF()](
                                   const Background::IsStale &) { return domain.picture(model, model, most); },
                               [this](QImage picture) {
                                   m_picture = std::move(picture);
                                   m_isBusy = false;
                                   update();
                                   if (m_isOutdated)
                                       follow();
                               });
    }

    Document &m_document;
    const DomainUiPlugin &m_domain;
    QImage m_picture;
    bool m_isBusy = false;
    bool m_isOutdated = false;
    Background m_background;
};

bool showsStillOf(const Model &model, const DomainUiPlugin &domain)
{
    const auto *plugin = dynamic_cast<const QObject *>(&domain);
    const int entry = plugin ? plugin->metaObject()->indexOfClassInfo("PictureInEditors") : -1;
    const bool declines = entry >= 0 && qstrcmp(plugin->metaObject()->classInfo(entry).value(), "false") == 0;
    return !declines && !domain.picture(model, model, {16, 16}).isNull();
}

} // namespace

QWidget *makeLivePreview(Document &document, const DomainUiPlugin &domain)
{
    if (!domain.animate(document.model()))
        return showsStillOf(document.model(), domain) ? new StillPreview(document, domain) : nullptr;
    auto *timeline = new Timeline(playbackOf(document), domain, false);
    QObject::connect(timeline, &Timeline::trackChosen, &document, [&document](render::TrackKey track) {
        for (const ObjectId id : document.model().allContents()) {
            if (document.model().identity(id) == track)
                return document.select({id});
        }
    });
    return stackedOver(new LiveStage(document, domain, *timeline), timeline);
}

} // namespace modelgrove::workbench
