#pragma once

#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QProcess>
#include <QTemporaryDir>

namespace hexmuster::test {

/// A real browser at a phone's size, worked through WebDriver. Elements are named by CSS selectors.
/// A command that fails, fails the test.
class Phone {
public:
    enum class Engine { Chromium, WebKit };
    enum class Scripts { On, Off };

    explicit Phone(Engine engine, Scripts scripts = Scripts::On);
    ~Phone();
    Phone(const Phone &) = delete;
    Phone &operator=(const Phone &) = delete;

    void open(const QUrl &address);
    void reload();
    void back();
    /// It scrolls to the element first, as a finger would.
    void tap(const QString &selector);
    /// Into whatever has the focus.
    void type(const QString &keys);
    /// Empty if it is hidden.
    QString text(const QString &selector);
    QJsonValue property(const QString &selector, const QString &name);
    /// Only to read what no element tells, such as the scroll.
    QJsonValue evaluate(const QString &expression);
    int taps() const { return mTaps; }

private:
    QJsonValue send(const QByteArray &method, const QString &path, const QJsonObject &body = {});
    QString element(const QString &selector);

    QTemporaryDir mHome;
    QProcess mDisplay;
    QProcess mDriver;
    QNetworkAccessManager mNetwork;
    QString mAddress;
    int mTaps = 0;
};

} // namespace hexmuster::test
