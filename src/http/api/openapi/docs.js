/* global SwaggerUIBundle */
// Under a proxy's prefix, only the browser knows where the routes are.
const root = new URL(".", document.baseURI).href.slice(0, -1);
fetch(`${root}/openapi.json`)
  .then((answer) => answer.json())
  .then((api) => {
    const spec = { ...api, servers: [{ url: root }] };
    // The validator is a site on the internet, and these docs work without one.
    SwaggerUIBundle({ spec, dom_id: "#docs", validatorUrl: null, deepLinking: true });
  });
