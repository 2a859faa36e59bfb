const reference = document.getElementById("reference");

SwaggerUIBundle({
  domNode: reference,
  url: reference.dataset.schema,
  docExpansion: "none",
  defaultModelsExpandDepth: -1,
  syntaxHighlight: false, // Its colours have too little contrast.
  validatorUrl: null, // By default it sends the schema's address to swagger.io.
  requestInterceptor(request) {
    request.headers["X-CSRFToken"] = reference.dataset.csrf;
    return request;
  },
});

// Swagger UI gives its fields no labels.
new MutationObserver(() => {
  for (const field of reference.querySelectorAll(":is(input, select, textarea):not([aria-label], [id])")) {
    field.ariaLabel = field.closest("tr")?.querySelector(".parameter__name")?.textContent ?? "Request body";
  }
}).observe(reference, { childList: true, subtree: true });
