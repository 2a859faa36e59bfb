analyst: |
  GET /import  GET /import/0  POST /api/imports  GET /api/imports/0  DELETE /api/imports/0
  POST /api/imports/0/files  POST /api/imports/0/preview  POST /api/imports/0/start
admin: |
  POST /api/imports/example
