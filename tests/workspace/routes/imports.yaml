admin: |
  POST /api/imports  POST /api/imports/example
