#include <QGenericPlugin>
#include <QGuiApplication>
#include <QTimer>

/// Ends the program once the widget class named in QT_QPA_GENERIC_PLUGINS=quitwhenshown:CLASS has been painted.
class QuitWhenShown : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "quitwhenshown.json")

public:
    QObject *create(const QString &, const QString &className) override
    {
        mClassName = className.toLatin1();
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Paint && QByteArray(watched->metaObject()->className()).endsWith(mClassName))
            QTimer::singleShot(0, [] { std::_Exit(0); });
        return false;
    }

private:
    QByteArray mClassName;
};

#include "quitwhenshown.moc"
