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

// Swagger UI leaves some controls with no label, and gives one a label unlike its text.
new MutationObserver(() => {
  for (const field of reference.querySelectorAll(":is(input, select, textarea):not([aria-label], [id])")) {
    field.ariaLabel = field.closest("tr")?.querySelector(".parameter__name")?.textContent ?? "Request body";
  }
  reference.querySelector(".close-modal")?.setAttribute("aria-label", "Close");
  for (const button of reference.querySelectorAll(".auth-btn-wrapper button")) button.ariaLabel = null;
}).observe(reference, { childList: true, subtree: true });
