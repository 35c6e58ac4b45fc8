#include "model/plan/schema.h"

#include "model/core/json.h"
#include "model/plan/matrix.h"
#include "model/plan/plan_key.h"
#include "model/plan/plan_reader.h"

namespace pairbench {
namespace {

const QString decimalPattern = QStringLiteral(R"([+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)");

Json reference(const std::string& name) {
    return {{"$ref", "#/$defs/" + name}};
}

Json anyOf(std::initializer_list<Json> options) {
    return {{"anyOf", std::vector(options)}};
}

Json listOf(const Json& item) {
    return {{"type", "array"}, {"items", item}};
}

Json namedByUser(const Json& value) {
    return {{"type", "object"}, {"additionalProperties", value}};
}

// A kind of map is called after the first key that holds one.
std::string definitionOf(Scope scope) {
    const QString& name =
        std::ranges::find(planKeys(), scope, [](const PlanKey& key) { return key.type.inner; })->name;
    return name == "*" ? "arm" : name.toStdString();
}

// The program also takes a number in quotes, and YAML 1.1 reads 1e-6 as text. No schema can bound those.
Json rangeOf(const KeyType& type) {
    const bool isWhole = type.kind == KeyType::Kind::Integer;
    const auto bound = [&](double value) { return isWhole ? Json(static_cast<int>(value)) : Json(value); };
    const QStringList spellings =
        QStringList{isWhole ? R"(\d+([eE]\+?\d+)?)" : decimalPattern} + type.choices;
    return {{"type", {isWhole ? "integer" : "number", "string"}},
            {"minimum", bound(type.least)},
            {"maximum", bound(type.most)},
            {"pattern", QString("^(" + spellings.join('|') + ")$")}};
}

Json orAbsent(Json schema) {
    if (schema.contains("enum"))
        schema["enum"].push_back(nullptr);
    else if (schema.contains("type") && schema["type"].is_array())
        schema["type"].push_back("null");
    else
        return anyOf({schema, {{"type", "null"}}});
    return schema;
}

Json schemaOf(const KeyType& type) {
    using enum KeyType::Kind;
    switch (type.kind) {
    case Text:
    case File:
    case Folder:
        return reference("value");
    case Number:
    case Integer:
        return rangeOf(type);
    case Limit:
        return {{"type", {"number", "string"}},
                {"exclusiveMinimum", 0},
                {"exclusiveMaximum", 2},
                {"pattern", QString("^−?" + decimalPattern + " ?[%xX×]?$")}};
    case Switch:
        return {{"type", {"boolean", "string"}},
                {"pattern", "^([Tt]rue|TRUE|[Ff]alse|FALSE|[Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$"}};
    case Choice:
        return {{"enum", toJsonArray(type.choices)}};
    case Command:
    case Words:
    case Files:
    case List:
        return reference("words");
    case ArmCommand:
        return anyOf({reference("words"), namedByUser(reference("words"))});
    case Environment:
        return namedByUser(reference("value"));
    case Variables:
        return namedByUser(reference("words"));
    case Matrix:
        return namedByUser(anyOf({reference("value"), listOf(reference("words"))}));
    case Exclusions:
        return anyOf({namedByUser(reference("words")), listOf(namedByUser(reference("words")))});
    case Map:
        return reference(definitionOf(type.inner));
    case Items:
        return type.isRequired
                   ? Json{{"type", "array"}, {"items", reference(definitionOf(type.inner))}, {"minItems", 1}}
                   : anyOf(
                         {reference(definitionOf(type.inner)), listOf(reference(definitionOf(type.inner)))});
    }
    Q_UNREACHABLE();
}

Json schemaOf(Scope scope) {
    Json schema{{"type", "object"},
                {"properties", Json::object()},
                {"patternProperties", {{"^(x-|\\$schema$)", true}}},
                {"additionalProperties", false}};
    for (const PlanKey* key : keysOf(scope)) {
        // A key with no value is as good as absent, and switches a default off.
        Json own = key->type.isRequired ? schemaOf(key->type) : orAbsent(schemaOf(key->type));
        if (key->name == "id")
            own = {{"type", {"string", "integer", "boolean"}},
                   {"minimum", 0},
                   {"pattern", "^[A-Za-z0-9][A-Za-z0-9_-]*$"},
                   {"maxLength", maxIdLength}};
        if (const QString words =
                Text::join({key->row.label, key->row.help.isEmpty() ? key->row.hint : key->row.help}, ": ")
                    .english();
            !words.isEmpty())
            own["description"] = words;
        (key->name == "*" ? schema["additionalProperties"] : schema["properties"][key->name.toStdString()]) =
            own;
        if (key->type.isRequired)
            schema["required"].push_back(key->name);
    }
    return schema;
}

// One line for each key of a plan.
std::string laidOut(const Json& json, const std::string& indent) {
    const bool holdsKeys = json.is_object() && !json.contains("anyOf") && !json.contains("description") &&
                           json.dump().size() > 200;
    if (!holdsKeys)
        return json.dump();
    std::string text;
    for (const auto& [name, value] : json.items())
        text.append(text.empty() ? "{\n" : ",\n")
            .append(indent + "  " + Json(name).dump() + ": ")
            .append(laidOut(value, indent + "  "));
    return text + '\n' + indent + '}';
}

} // namespace

QByteArray planSchema() {
    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                {"title", "A Pairbench plan, format " + std::to_string(planFormat)}};
    schema.update(schemaOf(Scope::Plan));
    schema["$defs"] = {{"value", {{"type", {"string", "number", "boolean"}}}},
                       {"words", anyOf({reference("value"), listOf(reference("value"))})}};
    for (const PlanKey& key : planKeys()) {
        if (key.type.inner != Scope::None)
            schema["$defs"][definitionOf(key.type.inner)] = schemaOf(key.type.inner);
    }
    return QByteArray::fromStdString(laidOut(schema, {}) + '\n');
}

} // namespace pairbench
