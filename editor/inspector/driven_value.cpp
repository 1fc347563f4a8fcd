#include <editor/inspector/driven_value.h>

#include <sinew/io/project/object_reader.h>

namespace sinew::editor {
namespace {

io::Json drivenJson(const QString& parameter, double scale) {
    if (scale == 1.0) {
        return parameter.toStdString();
    }
    return {{"parameter", parameter.toStdString()}, {"scale", io::toJson(scale)}};
}

} // namespace

QString DrivenValue::parameter() const {
    return textAt(value(), value().is_object() ? "/parameter" : "");
}

double DrivenValue::factor() const {
    return parameter().isEmpty() ? number() : numberAt(value(), "/scale", 1.0);
}

void DrivenValue::driveBy(const QString& parameter) {
    write("", drivenJson(parameter, factor() == 0.0 ? 1.0 : factor()), step(), ensuringParameter(parameter));
}

void DrivenValue::setFactor(double factor) {
    if (parameter().isEmpty()) {
        setNumber(factor);
    } else {
        drag("", drivenJson(parameter(), factor), step());
    }
}

} // namespace sinew::editor
