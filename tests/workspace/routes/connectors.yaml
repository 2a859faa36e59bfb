analyst: |
  POST /api/pages  POST /api/cau/{cau}/pages
admin: |
  GET /connectors  GET /api/connectors  GET /api/connectors/brave
  PATCH /api/connectors/brave  DELETE /api/connectors/brave
  GET /api/allowed-hosts  POST /api/allowed-hosts  DELETE /api/allowed-hosts/0
  GET /api/feeds  POST /api/feeds  GET /api/feeds/0  PATCH /api/feeds/0  DELETE /api/feeds/0
  POST /api/feeds/0/read
