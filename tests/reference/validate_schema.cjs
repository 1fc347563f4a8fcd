// Prints, for each JSON document on standard input, the list of its faults under the schema in the first argument.
const fs = require("fs");
const Ajv = require("ajv");

const validate = new Ajv({allowUnionTypes: true, strictTypes: false}).compile(JSON.parse(fs.readFileSync(process.argv[2])));
for (const document of JSON.parse(fs.readFileSync(0))) {
    console.log(JSON.stringify(validate(document) ? [] : validate.errors.map(each => `${each.instancePath} ${each.message}`)));
}
