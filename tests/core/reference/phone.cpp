#include "phone.h"

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

namespace hexmuster::test {

namespace {
constexpr QSize phoneSize(360, 700);
constexpr int longestWait = 60'000;

quint16 freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

QJsonObject capabilitiesOf(Phone::Engine engine, Phone::Scripts scripts)
{
    if (engine == Phone::Engine::WebKit)
        return {};
    const QJsonObject screen{{"width", phoneSize.width()}, {"height", phoneSize.height()}, {"touch", true}};
    QJsonObject options{
        {"args", QJsonArray{"--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                            "--disable-background-networking", "--no-proxy-server"}}};
    // Chromium's emulated touch needs scripts.
    constexpr int blocked = 2;
    if (scripts == Phone::Scripts::Off)
        options.insert("prefs", QJsonObject{{"profile.managed_default_content_settings.javascript", blocked}});
    else
        options.insert("mobileEmulation", QJsonObject{{"deviceMetrics", screen}});
    return {{"goog:chromeOptions", options}};
}
} // namespace

Phone::Phone(Engine engine, Scripts scripts)
{
    mNetwork.setProxy(QNetworkProxy::NoProxy);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", mHome.path());
    if (engine == Engine::WebKit) {
        // WebKit has no mode without a window. The server prints the number of a free display once it is ready.
        mDisplay.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"});
        QVERIFY2(mDisplay.waitForReadyRead(longestWait), "Xvfb did not start.");
        environment.insert("DISPLAY", ':' + mDisplay.readLine().trimmed());
        environment.insert("GDK_BACKEND", "x11");
        environment.insert("NO_AT_BRIDGE", "1");
        environment.insert("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
    }
    const quint16 port = freePort();
    mDriver.setProcessEnvironment(environment);
    mDriver.setStandardOutputFile(QProcess::nullDevice());
    mDriver.setStandardErrorFile(QProcess::nullDevice());
    mDriver.start(engine == Engine::WebKit ? "WebKitWebDriver" : "chromedriver",
                  {"--port=" + QString::number(port)});
    QVERIFY2(mDriver.waitForStarted(), qPrintable(mDriver.program() + " is not installed."));
    QVERIFY(QTest::qWaitFor(
        [&] {
            QTcpSocket socket;
            socket.setProxy(QNetworkProxy::NoProxy);
            socket.connectToHost(QHostAddress::LocalHost, port);
            return socket.waitForConnected();
        },
        longestWait));
    mAddress = "http://127.0.0.1:" + QString::number(port) + "/session";
    const QJsonValue session =
        send("POST", {}, {{"capabilities", QJsonObject{{"alwaysMatch", capabilitiesOf(engine, scripts)}}}});
    mAddress += '/' + session["sessionId"].toString();
    if (engine == Engine::WebKit || scripts == Scripts::Off)
        send("POST", "/window/rect", {{"width", phoneSize.width()}, {"height", phoneSize.height()}});
}

Phone::~Phone()
{
    if (!mAddress.isEmpty())
        send("DELETE", {});
    for (QProcess *process : {&mDriver, &mDisplay}) {
        process->terminate();
        process->waitForFinished();
    }
}

QJsonValue Phone::send(const QByteArray &method, const QString &path, const QJsonObject &body)
{
    // After a failure the rest would only wait in vain.
    if (QTest::currentTestFailed() && method != "DELETE")
        return {};
    QNetworkRequest request{QUrl(mAddress + path)};
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setTransferTimeout(longestWait);
    const std::unique_ptr<QNetworkReply> reply(mNetwork.sendCustomRequest(
        request, method, method == "POST" ? QJsonDocument(body).toJson() : QByteArray()));
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    const QByteArray answer = reply->readAll();
    if (reply->error() != QNetworkReply::NoError)
        QTest::qFail(qPrintable(path + QJsonDocument(body).toJson() + reply->errorString() + answer.left(400)),
                     __FILE__, __LINE__);
    return QJsonDocument::fromJson(answer).object().value("value");
}

QString Phone::element(const QString &selector)
{
    const QJsonObject found =
        send("POST", "/element", {{"using", "css selector"}, {"value", selector}}).toObject();
    return "/element/" + (found.isEmpty() ? QString() : found.begin()->toString());
}

void Phone::open(const QUrl &address)
{
    send("POST", "/url", {{"url", address.toString(QUrl::FullyEncoded)}});
}

void Phone::reload()
{
    send("POST", "/refresh");
}

void Phone::back()
{
    send("POST", "/back");
}

void Phone::tap(const QString &selector)
{
    ++mTaps;
    // The driver would scroll it only to an edge, where the tabs or the headline lie over it.
    send("POST", "/execute/sync",
         {{"script",
           "const target = document.querySelector(arguments[0]);"
           "const box = target.getBoundingClientRect();"
           "if (!target.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))"
           "    target.scrollIntoView({block: 'center'});"},
          {"args", QJsonArray{selector}}});
    send("POST", element(selector) + "/click");
}

void Phone::type(const QString &keys)
{
    QJsonArray strokes;
    for (const QChar key : keys) {
        for (const char *stroke : {"keyDown", "keyUp"})
            strokes.append(QJsonObject{{"type", stroke}, {"value", QString(key)}});
    }
    send("POST", "/actions",
         {{"actions", QJsonArray{QJsonObject{{"type", "key"}, {"id", "keys"}, {"actions", strokes}}}}});
}

QString Phone::text(const QString &selector)
{
    return send("GET", element(selector) + "/text").toString();
}

QJsonValue Phone::property(const QString &selector, const QString &name)
{
    return send("GET", element(selector) + "/property/" + name);
}

QJsonValue Phone::evaluate(const QString &expression)
{
    return send("POST", "/execute/sync", {{"script", "return " + expression}, {"args", QJsonArray()}});
}

} // namespace hexmuster::test
