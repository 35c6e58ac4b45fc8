#include "tests/support/sandbox.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <set>

namespace pairbench::test {
namespace {

class Translations : public Sandbox,
                     public testing::WithParamInterface<std::pair<const char*, const char*>> {};

std::set<QString> placeholdersOf(const QString& text) {
    std::set<QString> found;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(%\d|\[\*\])").globalMatch(text))
        found.insert(match.captured());
    return found;
}

// lupdate adds each string of the source that the catalogue lacks, as unfinished.
TEST_P(Translations, CoverEveryStringOfTheSourceAndAreLoaded) {
    const auto& [language, word] = GetParam();
    const QString catalogue = path("catalogue.ts");
    ASSERT_TRUE(QFile::copy(SOURCE_FOLDER "/translations/pairbench_" + QString(language) + ".ts", catalogue));
    ASSERT_EQ(QProcess::execute(SOURCE_FOLDER "/translations/update.sh", {LUPDATE, catalogue}), 0);
    QXmlStreamReader xml(read("catalogue.ts"));
    int strings = 0;
    for (QString source; !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            EXPECT_FALSE(xml.attributes().hasAttribute("type")) << source.toStdString();
            const QString translation = xml.readElementText();
            EXPECT_TRUE(!translation.isEmpty() && placeholdersOf(translation) == placeholdersOf(source))
                << source.toStdString();
            ++strings;
        }
    }
    EXPECT_GT(strings, 1000);

    environment.remove("LC_ALL");
    environment.insert("LANG", QString(language) + ".UTF-8");
    environment.insert("LANGUAGE", language);
    writePlan("pairs: 1", "{id: w, command: 'true', role: info}");
    EXPECT_THAT(pairbench({"run", "plan.yaml"}).out, Says(word));
    EXPECT_THAT(read(campaign() + "/summary.json"),
                testing::AllOf(Says("Measured: w"), testing::Not(Says(word))));

    // The journal tells in English why a run failed.
    writePlan("pairs: 1", "{id: w, command: \"sh -c 'echo no space of mine >&2; exit 7'\"}");
    pairbench({"run", "plan.yaml"});
    EXPECT_THAT(read(campaign() + "/runs.jsonl"), Says("it exited with"));
    EXPECT_THAT(pairbench({"show", "latest"}).out,
                testing::AllOf(Says("no space of mine"), testing::Not(Says("it exited"))));
}

INSTANTIATE_TEST_SUITE_P(Each, Translations,
                         testing::Values(std::pair{"de", "Gemessen"}, std::pair{"zh_CN", "已测量"}),
                         [](const auto& info) { return std::string(info.param.first); });

} // namespace
} // namespace pairbench::test
