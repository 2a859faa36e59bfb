analyst: |
  GET /documents/{document}/events  GET /narratives  GET /narratives/0
  GET /api/documents/{document}/events  POST /api/documents/{document}/events
  GET /api/documents/{document}/events/0  POST /api/documents/{document}/events/0/statements
  POST /api/documents/{document}/events/0/statements/remove
  GET /api/documents/{document}/links  GET /api/documents/{document}/links/0
  GET /api/documents/{document}/links/graph  GET /api/documents/{document}/links/graphml
  POST /api/documents/{document}/links/0/judgement  POST /api/documents/{document}/links/0/cau
  GET /api/narratives  GET /api/narratives/0  GET /api/narratives/0/instances
  POST /api/narratives/0/take-out  POST /api/narratives/0/put-back
