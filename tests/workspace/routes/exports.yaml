analyst: |
  GET /exports  GET /cau/{cau}/report  GET /api/cau/{cau}/export/report.html
  GET /api/exports/claims.csv  GET /api/exports/annotation.schema.json
  GET /api/exports/publisher  POST /api/exports/pictures
admin: |
  PUT /api/exports/publisher
