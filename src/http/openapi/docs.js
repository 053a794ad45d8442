/* global SwaggerUIBundle */
// The validator is a site on the internet, and these docs work without one.
SwaggerUIBundle({ url: "/openapi.json", dom_id: "#docs", validatorUrl: null, deepLinking: true });
